// The leaders that the Harkonnen hold captive.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// For the death of one of their five. If it was the last, the captives go home: at once, or in a
// battle as that ends.
void mourn_captor(State& state);

// Sends home those whose captivity is over. A captured Duke goes aside.
void release_captives(State& state);

}  // namespace truthsayer::model
