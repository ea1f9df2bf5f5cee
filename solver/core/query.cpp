#include "solver/core/query.hpp"

#include <z3++.h>

#include <cstdlib>

#include "model/core/expression.hpp"

namespace truthsayer::solver {
namespace {

using model::Expression;
using model::Operator;

// Keeps the names of unknowns apart from the words that other solvers reserve.
constexpr const char* kNamePrefix = "ts.";

bool is_truth(NodeId unknown) { return model::expression_at(unknown).op == Operator::UnknownTruth; }

Formula within(NodeId unknown, int distance) {
  if (is_truth(unknown)) return distance > 0 ? Formula(true) : !Formula::at(unknown);
  return Term::at(unknown) >= -distance && Term::at(unknown) <= distance;
}

Formula fixed_at(NodeId unknown, int value) {
  return is_truth(unknown) ? same(Formula::at(unknown), value != 0) : Term::at(unknown) == value;
}

}  // namespace

// A z3::expr is only ever constructed here, never assigned: its move assignment leaks in 4.8.12.
class Query::Session {
 public:
  explicit Session(unsigned budget) : solver_(context_, z3::solver::simple()) {
    z3::params limits(context_);
    limits.set("rlimit", budget);
    limits.set("ctrl_c", false);
    solver_.set(limits);
  }

  void assume(Formula premise) {
    solver_.add(translate(premise.node()));
    assumed_.push_back(premise.node());
  }

  Answer check(Formula goal) {
    solver_.push();
    solver_.add(translate(goal.node()));
    const z3::check_result result = solver_.check();
    found_.reset();
    if (result == z3::sat) found_.emplace(solver_.get_model());
    solver_.pop();
    goal_ = goal;
    if (result == z3::unknown) return Answer::Unknown;
    return result == z3::sat ? Answer::Satisfiable : Answer::Unsatisfiable;
  }

  Witness witness() {
    std::unordered_map<NodeId, int> values;
    for (const NodeId unknown : unknowns({}, goal_)) {
      const z3::expr value = found_.value().eval(translate(unknown), /*model_completion=*/true);
      values[unknown] = value.is_bool() ? model::one_if(value.is_true()) : value.get_numeral_int();
    }
    return Witness(std::move(values));
  }

  std::optional<Witness> smallest(Formula goal, std::span<const NodeId> first) {
    if (check(goal) != Answer::Satisfiable) return std::nullopt;
    Witness best = witness();
    const auto improve = [&](Formula narrower) {
      const bool met = check(goal && narrower) == Answer::Satisfiable;
      if (met) best = witness();
      return met;
    };
    solver_.push();
    for (const NodeId unknown : unknowns(first, goal)) {
      for (int nearest = 0; nearest < std::abs(best.at(unknown));) {
        const int trial = nearest == 0 ? 0 : (nearest + std::abs(best.at(unknown)) - 1) / 2;
        if (!improve(within(unknown, trial))) nearest = trial + 1;
      }
      if (best.at(unknown) < 0) improve(fixed_at(unknown, -best.at(unknown)));
      solver_.add(translate(fixed_at(unknown, best.at(unknown)).node()));
    }
    solver_.pop();
    return best;
  }

  std::string smt2(Formula goal, Answer status) {
    std::vector<Z3_ast> premises;
    premises.reserve(assumed_.size());
    for (const NodeId premise : assumed_) premises.push_back(translate(premise));
    const z3::expr& last = translate(goal.node());
    return Z3_benchmark_to_smtlib_string(
        context_, "truthsayer", linear_ ? "QF_LIA" : "QF_NIA", std::string(id_of(status)).c_str(),
        "", static_cast<unsigned>(premises.size()), premises.data(), last);
  }

 private:
  std::vector<NodeId> unknowns(std::span<const NodeId> first, Formula goal) const {
    std::vector<NodeId> roots(first.begin(), first.end());
    roots.insert(roots.end(), assumed_.begin(), assumed_.end());
    roots.push_back(goal.node());
    return unknowns_in(roots);
  }

  const z3::expr& translate(NodeId node) {
    if (const auto known = translated_.find(node); known != translated_.end()) return known->second;
    return translated_.emplace(node, build(model::expression_at(node))).first->second;
  }

  z3::expr build(const Expression& e) {
    const auto operand = [&](std::size_t position) -> const z3::expr& {
      return translate(e.operands.at(position));
    };
    switch (e.op) {
      case Operator::Number:
        return context_.int_val(e.value);
      case Operator::Truth:
        return context_.bool_val(e.value != 0);
      case Operator::UnknownNumber:
        return context_.int_const((kNamePrefix + e.name).c_str());
      case Operator::UnknownTruth:
        return context_.bool_const((kNamePrefix + e.name).c_str());
      case Operator::Add:
        return operand(0) + operand(1);
      case Operator::Subtract:
        return operand(0) - operand(1);
      case Operator::Multiply:
        linear_ = linear_ && (operand(0).is_numeral() || operand(1).is_numeral());
        return operand(0) * operand(1);
      case Operator::HalfDown:
        return operand(0) / 2;
      case Operator::Equal:
        return operand(0) == operand(1);
      case Operator::Less:
        return operand(0) < operand(1);
      case Operator::Not:
        return !operand(0);
      case Operator::And:
        return operand(0) && operand(1);
      case Operator::Or:
        return operand(0) || operand(1);
      case Operator::Pick:
        return z3::ite(operand(0), operand(1), operand(2));
    }
    throw std::logic_error("an expression with no operator");
  }

  z3::context context_;
  z3::solver solver_;
  std::unordered_map<NodeId, z3::expr> translated_;
  std::vector<NodeId> assumed_;
  std::optional<z3::model> found_;
  Formula goal_;
  bool linear_ = true;
};

Query::Query(unsigned budget) : session_(std::make_unique<Session>(budget)) {}
Query::~Query() = default;

void Query::assume(Formula premise) { session_->assume(premise); }
Answer Query::check(Formula goal) { return session_->check(goal); }
Witness Query::witness() const { return session_->witness(); }

std::optional<Witness> Query::smallest(Formula goal, std::span<const NodeId> first) {
  return session_->smallest(goal, first);
}

std::string Query::smt2(Formula goal, Answer status) { return session_->smt2(goal, status); }

}  // namespace truthsayer::solver
