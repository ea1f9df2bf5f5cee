// Ecaz's Ambassadors.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kEcazEffects;

// Storm damage or an explosion sends the Ambassador in this territory, if any, back to the supply.
void return_ambassador(State& state, Territory territory);

// Owes `ambassador` if the entry calls for it.
void owe_ambassador(State& state, const Entry& entry);

// Starts the effect of this Ambassador for the innermost entry.
void start_envoy_effect(State& state, Faction ambassador, Faction beneficiary);

// Owes the five `draw-ambassador` of set-up or of a renewal.
void owe_ambassador_draws(State& state);

}  // namespace truthsayer::model
