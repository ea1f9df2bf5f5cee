// How Nexus cards are drawn and given up.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The draws that end Spice Blow and Nexus. It tests its conditions when its turn comes.
void schedule_nexus_draws(Game& game);

void discard_nexus_card(Table& table, Faction seat);

}  // namespace truthsayer::engine
