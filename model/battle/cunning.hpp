// The Nexus panels that change what an army is worth.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Whether the planner holds an Ixian or Emperor Cunning that its army could still use.
bool cunning_in_reach(const State& state, const Side& side);

}  // namespace truthsayer::model
