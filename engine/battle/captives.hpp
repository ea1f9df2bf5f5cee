// What becomes of the Harkonnen's captives when their last own leader is dead.
#pragma once

#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {

// A captured Duke has no faction to go home to, and is set aside. One who was lent stays.
inline void release_captives_if_leaderless(Game& game) {
  if (duke_is_captive(game) &&
      game.table.leaders.tanks.includes(five_leaders_of(Faction::Harkonnen))) {
    set_duke_aside(game);
  }
  return_captives_if_leaderless(game.table);
}

}  // namespace truthsayer::engine
