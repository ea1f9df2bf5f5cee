// The frame of Mentat Pause.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

void hand_over_bribes(Table& table);
void schedule_mentat_pause(Game& game);
// For the `end-phase` that ends the turn.
void end_game_turn(Game& game);

}  // namespace truthsayer::engine
