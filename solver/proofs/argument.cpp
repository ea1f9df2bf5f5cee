#include "solver/proofs/argument.hpp"

#include <algorithm>

namespace truthsayer::solver::proofs {

using model::Role;
using model::Variable;

Term Argument::integer(const std::string& name) {
  const Term value = Term::unknown(name);
  show({name, value.node()});
  return value;
}

Term Argument::count(const std::string& name) {
  const Term value = integer(name);
  assume(value >= 0);
  return value;
}

Term Argument::number(const std::string& name, int least, int most) {
  const Term value = integer(name);
  assume(value >= least && value <= most);
  return value;
}

Formula Argument::truth(const std::string& name) {
  const Formula value = Formula::unknown(name);
  show({name, value.node(), {.boolean = true}});
  return value;
}

void Argument::claim(std::string text, Formula when, Formula then) {
  made_.claims.push_back({std::move(text), when, then});
}

void Argument::can_happen(std::string text, Formula when) {
  made_.claims.push_back({std::move(text), when, std::nullopt});
}

void Argument::enumerated(std::string text,
                          std::function<std::optional<std::string>()> first_failure) {
  made_.enumerations.push_back({std::move(text), std::move(first_failure)});
}

void Argument::show(Named value) {
  if (std::ranges::find(made_.shown, value.name, &Named::name) == made_.shown.end())
    made_.shown.push_back(std::move(value));
}

std::vector<NodeId> Argument::run_on_unknowns(const model::AnyRule& rule, const std::string& name) {
  const std::vector<NodeId> start = unknowns_of(rule, name);
  const std::vector<Variable> variables = rule.variables();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i].role == Role::Given)
      show({name + "." + std::string(variables[i].name), start[i], variables[i]});
  }
  assume(premises_of(rule, start, pinned_));
  return run_on_givens(rule, name, start);
}

std::vector<NodeId> Argument::run_on_givens(const model::AnyRule& rule, const std::string& name,
                                            std::span<const NodeId> givens) {
  std::vector<NodeId> start = unknowns_of(rule, name);
  const std::vector<Variable> variables = rule.variables();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i].role == Role::Given) start[i] = givens[i];
    if (variables[i].role == Role::Reading)
      assume(ruling_in_bounds(ruling_of(variables[i].reading), pinned_));
  }
  std::vector<NodeId> end = rulebook_.run(rule, start);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i].role == Role::Result)
      show({name + "." + std::string(variables[i].name), end[i], variables[i]});
  }
  made_.runs.push_back({&rule, start, end});
  return end;
}

}  // namespace truthsayer::solver::proofs
