// Whether a loaded game is one that play could have reached. Nothing is ever repaired.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Every piece of this set-up lies in exactly one place, and there are no others.
Refusal check_inventory(const Table& table);
// The lasting effects of Nexus panels are exactly those that the recorded plays have earned.
Refusal check_saved_receipts(const Game& game);
Refusal check_saved_turn(const Game& game);
// The checks of all areas.
Refusal check_saved(const Game& game);

// Plays a copy of a game that passes those checks on by defaults, through every task that its
// agenda holds. It refuses one that gets stuck or falls apart on the way.
Refusal rehearse(Game game);

int windows_at(const Game& game, Site site);  // How many the agenda holds.

}  // namespace truthsayer::engine
