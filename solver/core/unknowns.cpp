#include "solver/core/unknowns.hpp"

#include <algorithm>

namespace truthsayer::solver {
namespace {

using model::Role;
using model::Variable;

int position_of(Reading reading) {
  const Ruling ruling = ruling_of(reading);
  const Reading usual = Rulings()[ruling];
  if (reading == usual) return 0;
  const auto earlier = [&](Reading other) { return other < reading; };
  return 1 + readings_of(ruling).without(usual).where(earlier).size();
}

NodeId start_of(const Variable& variable, std::string_view prefix) {
  if (variable.role == Role::Reading) return reading_holds(variable.reading).node();
  if (variable.role == Role::Result) return variable.boolean ? Formula().node() : Term().node();
  const std::string name = std::string(prefix) + "." + std::string(variable.name);
  return variable.boolean ? Formula::unknown(name).node() : Term::unknown(name).node();
}

Formula in_bounds(const Variable& variable, Term value) {
  if (variable.ids.empty()) return value >= variable.least && value <= variable.most;
  const int lowest = variable.values.front();
  const int highest = variable.values.back();
  Formula allowed = value >= lowest && value <= highest;
  for (int id = lowest; id < highest; ++id) {
    if (std::ranges::find(variable.values, id) == variable.values.end())
      allowed = allowed && value != id;
  }
  return allowed;
}

}  // namespace

Term ruling_unknown(Ruling ruling) { return Term::unknown("ruling." + std::string(id_of(ruling))); }

Formula reading_holds(Reading reading) {
  return ruling_unknown(ruling_of(reading)) == position_of(reading);
}

Formula ruling_in_bounds(Ruling ruling, Set<Reading> pinned) {
  const Set<Reading> readings = readings_of(ruling);
  if (readings.meets(pinned)) return reading_holds((readings & pinned).first());
  return ruling_unknown(ruling) >= 0 && ruling_unknown(ruling) < readings.size();
}

Rulings rulings_in(const Witness& witness) {
  Rulings rulings;
  for (const Reading reading : Set<Reading>::all()) {
    if (witness[reading_holds(reading)]) rulings.choose(reading);
  }
  return rulings;
}

std::vector<NodeId> unknowns_of(const model::AnyRule& rule, std::string_view prefix) {
  std::vector<NodeId> values;
  for (const Variable& variable : rule.variables()) values.push_back(start_of(variable, prefix));
  return values;
}

Formula premises_of(const model::AnyRule& rule, std::span<const NodeId> values,
                    Set<Reading> pinned) {
  const std::vector<Variable> variables = rule.variables();
  Formula rulings = true;
  Formula givens = true;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const Variable& variable = variables[i];
    if (variable.role == Role::Reading)
      rulings = rulings && ruling_in_bounds(ruling_of(variable.reading), pinned);
    if (variable.role == Role::Given && !variable.boolean)
      givens = givens && in_bounds(variable, Term::at(values[i]));
  }
  return rulings && givens && rule.possible(values);
}

void run_plainly(const model::AnyRule& rule, std::span<int> values) {
  for (std::size_t provision = 0; provision < rule.size(); ++provision) {
    if (rule.guard(provision, std::span<const int>(values))) rule.update(provision, values);
  }
}

std::string value_text(const Variable& variable, int value) {
  if (variable.boolean) return value != 0 ? "true" : "false";
  if (variable.ids.empty()) return std::to_string(value);
  const auto index = static_cast<std::size_t>(value);
  return index < variable.ids.size() ? std::string(variable.ids[index]) : "none";
}

}  // namespace truthsayer::solver
