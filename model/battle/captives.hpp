// The leaders that the Harkonnen hold captive.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Sends them home once all five Harkonnen leaders are dead. A captured Duke goes aside.
void free_captives_if_leaderless(State& state);

}  // namespace truthsayer::model
