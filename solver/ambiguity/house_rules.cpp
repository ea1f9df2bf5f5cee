#include "solver/ambiguity/house_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "solver/ambiguity/candidates.hpp"
#include "solver/ambiguity/finding.hpp"
#include "solver/ambiguity/names.hpp"

namespace truthsayer::solver {
namespace {

constexpr int kLargestNumber = 1000;
constexpr std::size_t kMostHouseRules = 20;
constexpr std::size_t kLongestId = 60;

struct Range {
  std::size_t variable = 0;
  int least = 0;
  int most = 0;
};

// The variable becomes `times` its value, and `plus`.
struct Adjustment {
  std::size_t variable = 0;
  int times = 0;
  int plus = 0;
};

std::size_t variable_named(const Composition& rule, const std::string& name, const Field& place,
                           bool result_only) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < rule.variables.size(); ++i) {
    const model::Variable& variable = rule.variables[i];
    if (variable.role == model::Role::Reading || (result_only && rule.is_given(i))) continue;
    if (variable.name == folded(name)) return i;
    names.push_back(variable.name);
  }
  place.fail(unknown_choice(fmt::format("{} of {}", result_only ? "result" : "variable", rule.id()),
                            name, names));
}

int value_in(const Field& field, const model::Variable& variable) {
  if (variable.boolean) return model::one_if(field.boolean());
  if (variable.ids.empty()) return field.integer(-kLargestNumber, kLargestNumber);
  const auto found = std::ranges::find(variable.ids, folded(field.text()));
  if (found == variable.ids.end() && folded(field.text()) != "none")
    field.fail(unknown_choice(variable.name, field.text(), variable.ids));
  return static_cast<int>(found - variable.ids.begin());
}

int number_or(const Field& object, std::string_view key, int otherwise) {
  const std::optional<Field> number = object.find(key);
  return number ? number->integer(-kLargestNumber, kLargestNumber) : otherwise;
}

Range range_in(const Composition& rule, const std::string& name, const Field& field) {
  const std::size_t variable = variable_named(rule, name, field, /*result_only=*/false);
  if (!rule.is_number(variable) || !field.json().is_object()) {
    const int value = value_in(field, rule.variables[variable]);
    return {variable, value, value};
  }
  field.allow_only({"at_least", "at_most"});
  return {variable, number_or(field, "at_least", -kLargestNumber),
          number_or(field, "at_most", kLargestNumber)};
}

Adjustment adjustment_in(const Composition& rule, const std::string& name, const Field& field) {
  const std::size_t variable = variable_named(rule, name, field, /*result_only=*/true);
  if (!rule.is_number(variable) || !field.json().is_object())
    return {variable, 0, value_in(field, rule.variables[variable])};
  field.allow_only({"times", "plus"});
  constexpr int kLargestFactor = 2;  // So that no chain of house rules overflows.
  const std::optional<Field> times = field.find("times");
  return {variable, times ? times->integer(0, kLargestFactor) : 1, number_or(field, "plus", 0)};
}

template <class D>
Provision::Code<D> code_of(const std::vector<Range>& when, const std::vector<Adjustment>& then) {
  return {[when](const Evaluation<D>& run) {
            model::Bool<D> all = true;
            for (const Range& range : when)
              all = all && run[range.variable] >= range.least && run[range.variable] <= range.most;
            return all;
          },
          [then](Evaluation<D>& run) {
            for (const auto& [variable, times, plus] : then)
              run.set(variable, times == 0 ? model::Int<D>(plus) : times * run[variable] + plus);
          }};
}

bool is_house_id(std::string_view id) {
  constexpr std::string_view kPrefix = "house.";
  return id.starts_with(kPrefix) && id.size() > kPrefix.size() && id.size() <= kLongestId &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string_view::npos;
}

// A house rule that never acts collides with nothing, which would read as a clean bill.
void require_effect(const Composition& rule, const Field& field) {
  const Evaluation<Symbolic> start = unknown_start(rule);
  const Formula acts = finished(start).differs_from(just_before(start, rule.provisions.size() - 1));
  if (RuleQuery(rule).check(acts) == Answer::Unsatisfiable)
    field.fail(fmt::format("this changes no outcome of {} in any situation", rule.id()));
}

}  // namespace

void add_house_rules(const std::filesystem::path& file, std::span<Composition> rules) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-house-rules", 1);
  document.allow_only({"format", "about", "clauses"});
  const auto clauses = document["clauses"].entries();
  if (clauses.empty()) document["clauses"].fail("the file holds no house rule");
  if (clauses.size() > kMostHouseRules)
    document["clauses"].fail(fmt::format("a file holds at most {} house rules", kMostHouseRules));
  for (const auto& [id, field] : clauses) {
    if (!is_house_id(folded(id))) {
      field.fail(fmt::format(
          "an id is 'house.' and then letters, digits, dots and hyphens, {} in all at most",
          kLongestId));
    }
    field.allow_only({"text", "rule", "when", "then"});
    Composition& rule = rules[rule_named(field["rule"], rules)];
    std::vector<Range> when;
    for (const auto& [name, test] : field["when"].entries())
      when.push_back(range_in(rule, name, test));
    std::vector<Adjustment> then;
    for (const auto& [name, change] : field["then"].entries())
      then.push_back(adjustment_in(rule, name, change));
    rule.append({.clause = {folded(id), model::Status::Composed, std::string(kHouseSource),
                            words_in(field["text"])},
                 .code = {code_of<Plain>(when, then), code_of<Symbolic>(when, then)}});
    require_effect(rule, field);
  }
}

}  // namespace truthsayer::solver
