// Turns a rule whose result is `allowed` into an objection that names the deciding clause.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// For a verb that the seat may take whenever its window waits for it.
inline Objection always_eligible(const State& /*state*/, const Window& /*window*/,
                                 const Action& /*action*/) {
  return {};
}

// The last clause that changed a result; null if none did.
template <template <class> class Situation>
const Clause* last_word(const State& state, const Rule<Situation>& rule,
                        const Situation<Plain>& facts) {
  Fired fired;
  rule(facts, state.table().setup.rulings, &fired);
  return fired.begin() == fired.end() ? nullptr : *(fired.end() - 1);
}

// `general` takes the blame when no provision granted anything.
template <template <class> class Situation>
Objection permission(const State& state, const Rule<Situation>& rule, const Situation<Plain>& facts,
                     const Clause& general, const char* reason) {
  if (state.ask(rule, facts).allowed) return {};
  const Clause* decisive = last_word(state, rule, facts);
  return {decisive == nullptr ? general : *decisive, reason};
}

// Whether a choice is offered. A clause that takes it away fires.
template <template <class> class Situation>
bool offered(State& state, const Rule<Situation>& rule, const Situation<Plain>& facts) {
  if (state.ask(rule, facts).allowed) return true;
  if (const Clause* decisive = last_word(state, rule, facts)) state.fire(*decisive);
  return false;
}

}  // namespace truthsayer::model
