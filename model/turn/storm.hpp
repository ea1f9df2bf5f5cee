// What other phases need of the storm.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kFremenStorm;

// Owes `losses` for Fremen who have just landed in the storm at `place`.
void owe_storm_losses(State& state, Place place, Forces arrivals);

}  // namespace truthsayer::model
