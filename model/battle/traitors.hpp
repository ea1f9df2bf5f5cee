// Traitor calls.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The seats that could call one, whatever cards they hold.
Factions traitor_callers(const State& state);
void fire_barred_calls(State& state);

}  // namespace truthsayer::model
