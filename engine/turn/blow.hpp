// The Spice Blow and Nexus phase.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

void schedule_blows(Game& game);
// A waiting Sandtrout, if there is one, voids the worm that has just appeared.
bool sandtrout_stops_worm(Game& game);

// For `end-phase`: the cards set aside on turn 1 go back into the deck.
void end_blow_phase(Game& game);

}  // namespace truthsayer::engine
