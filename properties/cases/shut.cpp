#include "properties/cases/shut.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/turn/openers.hpp"

namespace truthsayer::properties {
namespace {

using model::Role;
using model::Variable;

std::string_view name_of(const Variable& variable, int value) {
  const auto index = static_cast<std::size_t>(value);
  return index < variable.ids.size() ? variable.ids[index] : "none";
}

std::string facts_of(const model::AnyRule& rule, std::span<const int> values) {
  std::vector<std::string> facts;
  for (std::size_t at = 0; const Variable& variable : rule.variables()) {
    const int value = values[at++];
    if (variable.role == Role::Reading && value != 0) facts.emplace_back(id_of(variable.reading));
    if (variable.role != Role::Given) continue;
    const std::string text = variable.boolean       ? (value != 0 ? "yes" : "no")
                             : variable.ids.empty() ? std::to_string(value)
                                                    : std::string(name_of(variable, value));
    facts.push_back(fmt::format("{} {}", variable.name, text));
  }
  return fmt::format("{}", fmt::join(facts, ", "));
}

// The last provision that took back what an earlier one had granted, if any did.
const model::Clause* veto_in(const model::AnyRule& rule, std::vector<int> values,
                             std::size_t result) {
  for (std::size_t at = 0; const Variable& variable : rule.variables()) {
    if (variable.role == Role::Result) values[at] = 0;
    ++at;
  }
  const model::Clause* veto = nullptr;
  for (std::size_t provision = 0; provision < rule.size(); ++provision) {
    if (!rule.guard(provision, std::span<const int>(values))) continue;
    const bool granted = values[result] != 0;
    rule.update(provision, std::span<int>(values));
    if (granted && values[result] == 0) veto = &rule.clause(provision);
  }
  return veto;
}

bool is_about(const model::AnyRule& rule, std::span<const int> values, Faction seat) {
  for (std::size_t at = 0; const Variable& variable : rule.variables()) {
    if (name_of(variable, values[at++]) == id_of(seat)) return true;
  }
  return false;
}

}  // namespace

std::string quoted(const model::Clause& clause) {
  return fmt::format("{}: {}", clause.id(), clause.text());
}

ShutWindows::ShutWindows() : outer_(std::exchange(model::rule_watcher, this)) {}

ShutWindows::~ShutWindows() { model::rule_watcher = outer_; }

bool ShutWindows::watches(const model::AnyRule& rule) const {
  return std::ranges::count(model::all_openers(), rule.id(), &model::Opener::rule) > 0;
}

void ShutWindows::saw(const model::AnyRule& rule, std::vector<int> values, bool /*enacted*/) {
  const std::vector<Variable> variables = rule.variables();
  for (const model::Opener& opener : model::all_openers()) {
    if (opener.rule != rule.id()) continue;
    const auto result = static_cast<std::size_t>(
        std::ranges::find(variables, opener.result, &Variable::name) - variables.begin());
    if (values.at(result) == 0) denials_.push_back({opener.site, &rule, result, values});
  }
}

std::vector<std::string> ShutWindows::explain(Site site, Faction seat) const {
  const Denial* denial = nullptr;
  bool about_seat = false;
  for (const Denial& each : denials_) {
    if (each.site != site) continue;
    const bool names_seat = is_about(*each.rule, each.values, seat);
    if (about_seat && !names_seat) continue;
    denial = &each;
    about_seat = names_seat;
  }
  std::vector<std::string> lines;
  const model::Clause* veto =
      denial != nullptr ? veto_in(*denial->rule, denial->values, denial->result) : nullptr;
  if (veto != nullptr) lines.push_back("It is barred by " + quoted(*veto));
  for (const model::Opener& opener : model::all_openers()) {
    const model::Clause* clause = opener.site == site ? model::find_clause(opener.clause) : nullptr;
    if (clause != nullptr && veto == nullptr)
      lines.push_back("It opens only by " + quoted(*clause));
  }
  if (denial != nullptr) {
    lines.push_back(fmt::format("The rule {} said no to these facts: {}.", denial->rule->id(),
                                facts_of(*denial->rule, denial->values)));
  }
  return lines;
}

}  // namespace truthsayer::properties
