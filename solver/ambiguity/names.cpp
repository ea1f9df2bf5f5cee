#include "solver/ambiguity/names.hpp"

#include "model/core/withdrawn.hpp"

#include <algorithm>

namespace truthsayer::solver {

std::size_t rule_named(const Field& name, std::span<const Composition> rules) {
  std::vector<std::string_view> ids(rules.size());
  std::ranges::transform(rules, ids.begin(), &Composition::id);
  const auto found = std::ranges::find(ids, folded(name.text()));
  if (found == ids.end()) name.fail(unknown_choice("rule", name.text(), ids));
  return static_cast<std::size_t>(found - ids.begin());
}

const model::Clause& clause_named(const Field& name) {
  if (const model::Clause* clause = model::find_clause(folded(name.text()))) return *clause;
  if (const model::Clause* clause = model::successor_of(folded(name.text()))) return *clause;
  std::vector<std::string_view> ids(model::all_clauses().size());
  std::ranges::transform(model::all_clauses(), ids.begin(), &model::Clause::id);
  name.fail(unknown_choice("clause", name.text(), ids));
}

const std::string& words_in(const Field& field) {
  if (folded(field.text()).empty()) field.fail("this must not be blank");
  return field.text();
}

}  // namespace truthsayer::solver
