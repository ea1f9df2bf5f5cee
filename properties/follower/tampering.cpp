#include "properties/follower/tampering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace truthsayer::properties {
namespace {

using model::AnyRule;
using model::Role;
using model::Variable;

constexpr std::size_t kMostUses = 32;

const std::vector<Variable>& variables_of(const AnyRule& rule) {
  static const auto kVariables = [] {
    std::map<const AnyRule*, std::vector<Variable>> variables;
    for (const AnyRule* each : model::all_rules()) variables[each] = each->variables();
    return variables;
  }();
  return kVariables.at(&rule);
}

bool is_about_a_provision(Slip slip) { return slip != Slip::WrongFact && slip != Slip::WrongValue; }

// The use with its results worked out again, by the first `provisions` of them.
RuleValues rerun(const AnyRule& rule, const RuleValues& use, const Tampering* wrong,
                 std::size_t provisions) {
  const std::vector<Variable>& variables = variables_of(rule);
  RuleValues values = use;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (variables[i].role == Role::Result) values[i] = 0;
  }
  const auto is = [&](Slip slip) { return wrong != nullptr && wrong->slip == slip; };
  const auto shift = [&] {
    int& value = values[wrong->index];
    value = variables[wrong->index].boolean ? 1 - value : std::max(0, value + wrong->by);
  };
  const bool shifts = is(Slip::WrongFact) || is(Slip::WrongValue);
  const bool misread = shifts && variables[wrong->index].role == Role::Given;
  const auto run = [&](std::size_t provision) {
    if ((is(Slip::Intrusion) && wrong->index == provision) ||
        rule.guard(provision, std::span<const int>(values)))
      rule.update(provision, std::span<int>(values));
  };
  if (misread) shift();
  for (std::size_t provision = 0; provision < provisions; ++provision) {
    if (!(is(Slip::Omission) || is(Slip::Delay)) || wrong->index != provision) run(provision);
  }
  if (is(Slip::Delay)) run(wrong->index);
  if (misread) values[wrong->index] = use[wrong->index];
  if (shifts && !misread) shift();
  return values;
}

RuleValues tampered(const Tampering& tampering, const RuleValues& use) {
  return rerun(*tampering.of->rule, use, &tampering, tampering.of->rule->size());
}

std::vector<Tampering> conceivable(const RuleUses& of, Slip slip) {
  std::vector<Tampering> all;
  if (is_about_a_provision(slip)) {
    // The first provision lays the ground for the others, so nobody puts it last.
    const std::size_t first = slip == Slip::Delay ? 1 : 0;
    for (std::size_t index = of.rule->size(); index-- > first;) all.push_back({&of, slip, index});
    return all;
  }
  const std::vector<Variable>& variables = variables_of(*of.rule);
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const Variable& variable = variables[index];
    if (variable.role == Role::Reading || !variable.ids.empty()) continue;
    const bool is_fact = variable.boolean && variable.role == Role::Given;
    if (is_fact != (slip == Slip::WrongFact)) continue;
    if (variable.boolean) {
      all.push_back({&of, slip, index});
      continue;
    }
    for (const int by : {1, -1}) all.push_back({&of, slip, index, by});
  }
  return all;
}

}  // namespace

const model::Clause& Tampering::culprit() const {
  const AnyRule& rule = *of->rule;
  if (is_about_a_provision(slip)) return rule.clause(index);
  if (variables_of(rule)[index].role == Role::Result) {  // The last provision that wrote it.
    for (std::size_t count = rule.size(); count > 1; --count) {
      if (rerun(rule, *example, nullptr, count - 1)[index] != (*example)[index])
        return rule.clause(count - 1);
    }
    return rule.clause(0);
  }
  for (std::size_t count = 1; count < rule.size(); ++count) {  // The first that it leads astray.
    if (rerun(rule, *example, this, count) != rerun(rule, *example, nullptr, count))
      return rule.clause(count - 1);
  }
  return rule.clause(rule.size() - 1);
}

std::string Tampering::in_words() const {
  const std::string_view clause = culprit().id();
  if (slip == Slip::Omission) return fmt::format("{} is left out", clause);
  if (slip == Slip::Delay) return fmt::format("{} is applied last", clause);
  if (slip == Slip::Intrusion)
    return fmt::format("{} is applied although its condition does not hold", clause);
  const Variable& variable = variables_of(*of->rule)[index];
  const int value = (*example)[index];
  if (variable.boolean) {
    return fmt::format("the rule {} takes \"{}\" to be {}", of->rule->id(), variable.name,
                       value == 0);
  }
  return fmt::format("the rule {} takes \"{}\" to be {} instead of {}", of->rule->id(),
                     variable.name, value + by, value);
}

std::vector<Tampering> tamperings_of(const RuleUses& of, Slip slip, bool in_one_use) {
  std::vector<Tampering> found;
  for (Tampering tampering : conceivable(of, slip)) {
    std::vector<const RuleValues*> changed;
    for (const RuleValues& use : of.uses) {
      if (tampered(tampering, use) == use) continue;
      changed.push_back(&use);
      if (!in_one_use) break;
    }
    if (in_one_use && changed.size() < 2) continue;
    for (const RuleValues* use : changed) {
      tampering.example = use;
      tampering.only = in_one_use ? use : nullptr;
      found.push_back(tampering);
    }
  }
  return found;
}

void UseRecorder::saw(const AnyRule& rule, RuleValues values, bool /*enacted*/) {
  auto known = std::ranges::find(rules, &rule, &RuleUses::rule);
  if (known == rules.end()) known = rules.insert(known, {&rule, {}, step});
  std::vector<RuleValues>& uses = known->uses;
  if (uses.size() < kMostUses && std::ranges::find(uses, values) == uses.end() &&
      rerun(rule, values, nullptr, rule.size()) == values)
    uses.push_back(std::move(values));
}

void Tamperer::amend(const AnyRule& /*rule*/, RuleValues& values) {
  if (tampering_.only == nullptr || *tampering_.only == values)
    values = tampered(tampering_, values);
}

}  // namespace truthsayer::properties
