#include "model/core/domain.hpp"

#include <map>
#include <mutex>
#include <vector>

#include "model/core/expression.hpp"

namespace truthsayer::model {
namespace {

class Nodes {
 public:
  NodeId intern(Expression expression) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, added] =
        ids_.try_emplace(std::move(expression), static_cast<NodeId>(by_id_.size()));
    if (added) by_id_.push_back(&entry->first);
    return entry->second;
  }
  const Expression& at(NodeId node) {
    const std::scoped_lock lock(mutex_);
    return *by_id_.at(node);
  }

 private:
  std::mutex mutex_;
  std::map<Expression, NodeId> ids_;
  std::vector<const Expression*> by_id_;
};

Nodes& nodes() {
  static Nodes store;
  return store;
}

NodeId make(Operator op, NodeId first, NodeId second = 0, NodeId third = 0) {
  return nodes().intern({.op = op, .operands = {first, second, third}});
}

// Constants are folded so that a provision that cannot apply leaves its results the same nodes.
std::optional<int> constant_at(NodeId node) {
  const Expression& expression = nodes().at(node);
  if (expression.op != Operator::Number && expression.op != Operator::Truth) return std::nullopt;
  return expression.value;
}

bool is_choice_of_constants(NodeId node) {
  const Expression& e = nodes().at(node);
  if (e.op != Operator::Pick) return e.op == Operator::Number;
  return is_choice_of_constants(e.operands[1]) && is_choice_of_constants(e.operands[2]);
}

template <class Result, class Fold>
Result combine(Operator op, Term left, Term right, Fold fold) {
  const std::optional<int> a = constant_at(left.node());
  const std::optional<int> b = constant_at(right.node());
  return a && b ? Result(fold(*a, *b)) : Result::at(make(op, left.node(), right.node()));
}

// `absorbing` is the truth that decides the whole: false for "and", true for "or".
Formula connect(Operator op, bool absorbing, Formula left, Formula right) {
  if (const auto value = constant_at(left.node())) return (*value != 0) == absorbing ? left : right;
  if (const auto value = constant_at(right.node()))
    return (*value != 0) == absorbing ? right : left;
  return Formula::at(make(op, left.node(), right.node()));
}

NodeId pick_node(Formula condition, NodeId yes, NodeId no) {
  if (const auto value = constant_at(condition.node())) return *value != 0 ? yes : no;
  return yes == no ? yes : make(Operator::Pick, condition.node(), yes, no);
}

}  // namespace

std::size_t Expression::arity() const {
  if (op <= Operator::UnknownTruth) return 0;
  if (op == Operator::HalfDown || op == Operator::Not) return 1;
  return op == Operator::Pick ? 3 : 2;
}

const Expression& expression_at(NodeId node) { return nodes().at(node); }

NodeId Formula::constant(bool value) {
  return nodes().intern({.op = Operator::Truth, .value = value ? 1 : 0});
}

Formula Formula::at(NodeId node) {
  Formula formula;
  formula.node_ = node;
  return formula;
}

Formula Formula::unknown(std::string_view name) {
  return at(nodes().intern({.op = Operator::UnknownTruth, .name = std::string(name)}));
}

Term::Term(int value) : node_(nodes().intern({.op = Operator::Number, .value = value})) {}

Term Term::at(NodeId node) {
  Term term;
  term.node_ = node;
  return term;
}

Term Term::unknown(std::string_view name) {
  return at(nodes().intern({.op = Operator::UnknownNumber, .name = std::string(name)}));
}

Term operator+(Term left, Term right) {
  return combine<Term>(Operator::Add, left, right, std::plus{});
}
Term operator-(Term left, Term right) {
  return combine<Term>(Operator::Subtract, left, right, std::minus{});
}

// A product with a choice is a choice of products, which keeps the arithmetic linear.
Term operator*(Term left, Term right) {
  if (!constant_at(left.node()) && !constant_at(right.node())) {
    for (const auto& [choice, factor] : {std::pair{right, left}, std::pair{left, right}}) {
      const Expression& e = expression_at(choice.node());
      if (!is_choice_of_constants(choice.node())) continue;
      return pick(Formula::at(e.operands[0]), factor * Term::at(e.operands[1]),
                  factor * Term::at(e.operands[2]));
    }
  }
  return combine<Term>(Operator::Multiply, left, right, std::multiplies{});
}

Formula operator==(Term left, Term right) {
  return combine<Formula>(Operator::Equal, left, right, std::equal_to{});
}
Formula operator!=(Term left, Term right) { return !(left == right); }
Formula operator<(Term left, Term right) {
  return combine<Formula>(Operator::Less, left, right, std::less{});
}
Formula operator<=(Term left, Term right) { return !(right < left); }

Formula operator!(Formula operand) {
  if (const auto value = constant_at(operand.node())) return *value == 0;
  return Formula::at(make(Operator::Not, operand.node()));
}

Formula operator&&(Formula left, Formula right) {
  return connect(Operator::And, false, left, right);
}
Formula operator||(Formula left, Formula right) { return connect(Operator::Or, true, left, right); }

Term pick(Formula condition, Term yes, Term no) {
  return Term::at(pick_node(condition, yes.node(), no.node()));
}

Formula pick_truth(Formula condition, Formula yes, Formula no) {
  return Formula::at(pick_node(condition, yes.node(), no.node()));
}

Term half_down(Term value) {
  if (const auto number = constant_at(value.node())) return half_down(*number);
  return Term::at(make(Operator::HalfDown, value.node()));
}

}  // namespace truthsayer::model
