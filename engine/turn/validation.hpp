// Whether a loaded game is one that play could have reached. Nothing is ever repaired.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Every piece of this set-up lies in exactly one place, and there are no others.
Refusal check_inventory(const Table& table);
Refusal check_saved_turn(const Game& game);
// The checks of all areas.
Refusal check_saved(const Game& game);

}  // namespace truthsayer::engine
