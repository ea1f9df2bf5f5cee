// The order of Mentat Pause, and what ends with the turn.
#include "engine/turn/mentat.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/terror.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {

void hand_over_bribes(Table& table) {
  for (const Faction seat : table.seated) {
    table[seat].spice += table[seat].bribes;
    table[seat].bribes = 0;
  }
}

void schedule_mentat_pause(Game& game) {
  schedule_extortion(game);
  schedule_traitor_replacements(game);
  schedule_dancer_swap(game);
  schedule_terror_placement(game);
  schedule_inflation(game);
}

void end_game_turn(Game& game) {
  expire_receipts(game, Lifetime::Turn);
  if (game.turn.duke_leaves_with_turn) set_duke_aside(game);
  game.turn.newly_allied = {};
  game.turn.flips_stopped = {};
  occupy_at_turn_end(game);
}

}  // namespace truthsayer::engine
