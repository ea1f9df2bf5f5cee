// The leaders that the Harkonnen hold captive.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Sends home those whose captivity is over, as one of the five Harkonnen leaders dies or else as a
// battle ends. A captured Duke goes aside.
void release_captives(State& state, bool at_death);

}  // namespace truthsayer::model
