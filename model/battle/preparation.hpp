// The cards and special Karamas that are played before the plans are revealed.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

Faction earlier_planner(const State& state);  // In the order of the phase.

// Whether Juice of Sapho could still decide a tie once the plans are revealed.
bool may_claim_tie_late(const State& state);

// Juice of Sapho with the option `aggressor`. The second discards the card.
Objection may_take_aggression(const State& state, const Window& window, const Action& action);
void take_aggression(State& state, const Action& action);

}  // namespace truthsayer::model
