// Ecaz's Ambassadors: the supply, placing them and setting them off.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Five `draw-ambassador`, if Ecaz is seated.
void schedule_ambassador_draws(Game& game);
// The `place-ambassador` window that ends Revival, if Ecaz is seated.
void schedule_ambassador_placement(Game& game);
// The Ambassador in a territory hit by the storm or an explosion, if any, goes back to the supply.
void return_ambassador(Table& table, Territory territory);

// Offers Ecaz the Ambassador that the current entry meets.
void schedule_ambassador(Game& game);

}  // namespace truthsayer::engine
