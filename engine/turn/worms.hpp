// A worm's strike, and the Nexus and rides that follow it.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

void schedule_strike(Game& game, Territory territory);
// The `alliances` window, and then the rides that the strikes since the last one have earned.
void schedule_nexus(Game& game);

}  // namespace truthsayer::engine
