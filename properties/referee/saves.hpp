// Saves restore the same game, and a broken one is refused.
#pragma once

#include "properties/referee/match.hpp"

namespace truthsayer::properties {

// Through JSON text and back. The match goes on from the restored game.
void check_round_trip(Match& match);

// Breaks a copy of the game in the way that `damage` selects. If the model then finds an invariant
// broken, the engine must refuse to load it even with a correct checksum.
void check_damaged_save(Match& match, int damage);

}  // namespace truthsayer::properties
