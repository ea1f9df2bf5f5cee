// The order of the windows in one battle.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Owes the next window that the battle calls for. When that closes, the one after it is owed.
void advance_battle(State& state);

}  // namespace truthsayer::model
