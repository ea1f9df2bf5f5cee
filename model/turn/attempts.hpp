// An attempt at a power: the Karama and Betrayal windows that answer it, and what came of them.
#pragma once

#include <source_location>

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kKaramaCancel;

// The panels that `betray` plays. They fire as they are played.
extern const Clause kAtreidesBetrayal;
extern const Clause kBeneGesseritBetrayal;
extern const Clause kEmperorBetrayal;
extern const Clause kFremenBetrayal;
extern const Clause kGuildBetrayal;
extern const Clause kHarkonnenBetrayal;
extern const Clause kIxiansBetrayal;
extern const Clause kTleilaxuBetrayal;
extern const Clause kRicheseBetrayal;

// Each of these starts one attempt, so a power that gets both windows needs the third. Inside a
// scope (a battle, or a `revive`, `ship`, `move` or `place-ambassador` window) a window that the
// power has had is not owed again, and its result stands. Elsewhere the last result is forgotten.
void owe_karama(State& state, Faction owner, Power power);
void owe_betrayal(State& state, Faction owner, Power power);
void owe_karama_and_betrayal(State& state, Faction owner, Power power);

// The result of the latest attempt. All are forgotten as a phase or a scope begins.
inline bool cancelled_by_karama(const State& state, Power power) {
  return state.turn.attempts.cancelled.contains(power) or
         state.turn.cancelled_for_phase.contains(power);
}
inline bool betrayed(const State& state, Power power) {
  return state.turn.attempts.betrayed.contains(power);
}
inline bool cancelled(const State& state, Power power) {
  return cancelled_by_karama(state, power) || betrayed(state, power);
}
// Whether a window of the attempt is still to come, or to close.
inline bool pending(const State& state, Power power) {
  const Attempts& attempts = state.turn.attempts;
  return attempts.awaiting_karama.contains(power) || attempts.awaiting_betrayal.contains(power);
}
Faction betrayer(const State& state, Power power);  // Nobody unless it was betrayed.
// For judging a new declaration: cancelled for the phase, or in a scope that keeps it so.
bool stays_cancelled(const State& state, Power power);
Objection unless_cancelled(const State& state, Power power);
// The same for a verb that could be declared over and over.
Objection may_try_again(const State& state, Verb verb, Power power);

// The Betrayal that answers the power.
const Clause& clause_of_betrayal(Power power);
void forget_attempt(State& state, Power power);
void forget_attempts(State& state);

// Runs once for each attempt at the power, in the step that settles it: at once, if it gets no
// window. Define it at namespace scope.
struct AttemptWatcher {
  AttemptWatcher(Power power, void (*settled)(State&, Faction owner, bool allowed),
                 std::source_location where = std::source_location::current());
};

}  // namespace truthsayer::model
