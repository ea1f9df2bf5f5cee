// A whole game as one flat value.
#pragma once

#include "components/table.hpp"
#include "engine/battle/memory.hpp"
#include "engine/core/agenda.hpp"
#include "engine/market/memory.hpp"
#include "engine/movement/memory.hpp"
#include "engine/turn/memory.hpp"

namespace truthsayer::engine {

struct Game {
  Table table;
  Agenda agenda;
  List<Step, 8> declared;  // Awaiting `resolve`, the innermost last.
  int event = 0;           // Names the current window to players; a request for another is stale.
  TurnMemory turn;
  MarketMemory market;
  MovementMemory movement;
  BattleMemory battle;
  TS_RECORD(Game, table, agenda, declared, event, turn, market, movement, battle)
};

}  // namespace truthsayer::engine
