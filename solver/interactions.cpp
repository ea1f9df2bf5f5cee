#include "solver/interactions.hpp"

#include "solver/core/query.hpp"
#include "solver/core/unknowns.hpp"

namespace truthsayer::solver {
namespace {

using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

// For each provision and each variable: the provision changes it. Nothing where it never writes it.
using Changes = std::vector<std::vector<std::optional<Formula>>>;

Changes changes_in(const model::AnyRule& rule, std::vector<NodeId> values) {
  const std::vector<model::Variable> variables = rule.variables();
  Changes changes(rule.size(), std::vector<std::optional<Formula>>(values.size()));
  for (std::size_t provision = 0; provision < rule.size(); ++provision) {
    const std::vector<NodeId> before = values;
    rule.apply(provision, values);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == before[i]) continue;
      changes[provision][i] = variables[i].boolean
                                  ? !same(Formula::at(values[i]), Formula::at(before[i]))
                                  : Term::at(values[i]) != Term::at(before[i]);
    }
  }
  return changes;
}

void add_pairs(const model::AnyRule& rule, Pairs& pairs) {
  const std::vector<NodeId> start = unknowns_of(rule, "s");
  const Changes changes = changes_in(rule, start);
  Query query;
  query.assume(premises_of(rule, start, {}));
  for (std::size_t one = 0; one < rule.size(); ++one) {
    for (std::size_t other = one + 1; other < rule.size(); ++other) {
      const std::pair<std::size_t, std::size_t> pair{
          std::min(rule.clause(one).index(), rule.clause(other).index()),
          std::max(rule.clause(one).index(), rule.clause(other).index())};
      std::optional<Formula> both;
      for (std::size_t i = 0; i < start.size(); ++i) {
        if (changes[one][i] && changes[other][i])
          both = both.value_or(false) || (*changes[one][i] && *changes[other][i]);
      }
      if (both && pair.first != pair.second && !pairs.contains(pair) &&
          query.check(*both) != Answer::Unsatisfiable)
        pairs.insert(pair);
    }
  }
}

}  // namespace

Pairs interacting_pairs() {
  Pairs pairs;
  for (const model::AnyRule* rule : model::all_rules()) {
    if (rule->size() > 1) add_pairs(*rule, pairs);
  }
  return pairs;
}

}  // namespace truthsayer::solver
