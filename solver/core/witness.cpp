#include "solver/core/witness.hpp"

#include <unordered_set>

#include "model/core/expression.hpp"

namespace truthsayer::solver {
namespace {

using model::Expression;
using model::Operator;

int work_out(const Expression& e, const Witness& witness) {
  const auto operand = [&](std::size_t position) { return witness.at(e.operands.at(position)); };
  switch (e.op) {
    case Operator::Number:
    case Operator::Truth:
      return e.value;
    case Operator::UnknownNumber:
    case Operator::UnknownTruth:
      return 0;
    case Operator::Add:
      return operand(0) + operand(1);
    case Operator::Subtract:
      return operand(0) - operand(1);
    case Operator::Multiply:
      return operand(0) * operand(1);
    case Operator::HalfDown:
      return model::half_down(operand(0));
    case Operator::Equal:
      return model::one_if(operand(0) == operand(1));
    case Operator::Less:
      return model::one_if(operand(0) < operand(1));
    case Operator::Not:
      return model::one_if(operand(0) == 0);
    case Operator::And:
      return model::one_if(operand(0) != 0 && operand(1) != 0);
    case Operator::Or:
      return model::one_if(operand(0) != 0 || operand(1) != 0);
    case Operator::Pick:
      return operand(operand(0) != 0 ? 1 : 2);
  }
  return 0;
}

void collect(NodeId node, std::unordered_set<NodeId>& seen, std::vector<NodeId>& unknowns) {
  if (!seen.insert(node).second) return;
  const Expression& e = model::expression_at(node);
  if (e.op == Operator::UnknownNumber || e.op == Operator::UnknownTruth) unknowns.push_back(node);
  for (std::size_t i = 0; i < e.arity(); ++i) collect(e.operands.at(i), seen, unknowns);
}

}  // namespace

int Witness::at(NodeId node) const {
  if (const auto known = values_.find(node); known != values_.end()) return known->second;
  const int value = work_out(model::expression_at(node), *this);
  values_.emplace(node, value);
  return value;
}

std::vector<int> Witness::at(std::span<const NodeId> nodes) const {
  std::vector<int> values;
  values.reserve(nodes.size());
  for (const NodeId node : nodes) values.push_back(at(node));
  return values;
}

std::vector<NodeId> unknowns_in(std::span<const NodeId> nodes) {
  std::unordered_set<NodeId> seen;
  std::vector<NodeId> unknowns;
  for (const NodeId node : nodes) collect(node, seen, unknowns);
  return unknowns;
}

}  // namespace truthsayer::solver
