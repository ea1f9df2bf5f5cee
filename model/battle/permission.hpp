// Tools that the battle rules share.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Whether an id that is known, or that is an unknown of the solver, is in a printed class.
template <Id E>
bool in_class(E value, const Set<E>& members) {
  return members.contains(value);
}
template <Id E>
Formula in_class(Term value, const Set<E>& members) {
  Formula found = false;
  for (const E member : members) found = found || value == member;
  return found;
}

// For a rule with the result `allowed`: the objection of the clause that had the last word.
template <template <class> class Situation>
Objection unless_allowed(const State& state, const Rule<Situation>& rule,
                         const Situation<Plain>& facts, const char* reason) {
  if (state.ask(rule, facts).allowed) return {};
  Fired fired;
  rule(facts, state.table().setup.rulings, &fired);
  return {fired.begin() == fired.end() ? rule.clause(0) : **(fired.end() - 1), reason};
}

// Fires the clauses that have taken away what an earlier provision of the rule had allowed.
template <template <class> class Situation>
void fire_refusals(State& state, const Rule<Situation>& rule, const Situation<Plain>& facts) {
  Fired spoken;
  if (rule(facts, state.table().setup.rulings, &spoken).allowed) return;
  // The provision that had allowed it is not among these: its change did not last.
  for (const Clause* clause : spoken) state.fire(*clause);
}

}  // namespace truthsayer::model
