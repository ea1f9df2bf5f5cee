// What becomes of the Harkonnen's captives when their last own leader is dead.
#pragma once

#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {

// A captured Duke has no faction to go home to, and is set aside. One who was lent stays.
inline void release_captives_if_leaderless(Game& game) {
  const Table& table = game.table;
  if (game.battle.duke_captured &&
      table[Faction::Harkonnen].leaders.contains(Leader::DukePradVidal) &&
      table.leaders.tanks.includes(five_leaders_of(Faction::Harkonnen))) {
    set_duke_aside(game);
  }
  return_captives_if_leaderless(game.table);
}

}  // namespace truthsayer::engine
