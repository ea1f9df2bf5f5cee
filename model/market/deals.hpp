// What a seat can spend on a free action.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Its spice, less what a bid or a plan of its own or of its ally counts on.
int spare_spice(const State& state, const Window& window, Faction seat);

}  // namespace truthsayer::model
