#include "engine/turn/resume.hpp"

#include "engine/core/hooks.hpp"
#include "engine/core/play.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/terror.hpp"
#include "engine/turn/storm.hpp"

namespace truthsayer::engine {
namespace {

void recall_occupation(Game& game, const Memory& memory) {
  game.turn.duke_patron = memory.duke_patron;
  if (!occupation_is_by_turn(game.table)) return;
  game.turn.qualified = memory.claimants;
  for (const World world : Worlds::all()) {
    const Faction occupier = occupier_of(game.table, world);
    if (occupier != Faction::None && !memory.claimants[world].contains(occupier))
      game.turn.qualified[world].insert(0, occupier);
  }
}

void recall_turn(Game& game, const Memory& memory) {
  TurnMemory& turn = game.turn;
  turn.specials_used = memory.specials_used;
  turn.fallen = memory.killed_before | game.table.leaders.tanks;
  turn.newly_allied = memory.newly_allied;
  turn.flips_stopped = memory.flips_stopped;
  turn.atomics_victims = memory.atomics_victims;
  turn.duke_leaves_with_turn = memory.duke_on_loan;
  turn.last_blow_a = memory.last_blow_a;
  turn.last_blow_b = memory.last_blow_b;
}

void recall_market(MarketMemory& market, const Memory& memory) {
  market.elite_revived = memory.elite_revived;
  market.swap_used = memory.swap_used;
  market.inflation_turned = memory.inflation_turned;
  market.leaderless = memory.leader_revival_open;
  market.questioned = memory.questioned;
}

void recall_battles(BattleMemory& battle, const Memory& memory) {
  battle.wheels = memory.wheels;
  battle.atreides_losses = memory.kwisatz_losses;
  battle.assassinated = memory.assassinated;
  battle.assassination_forfeited = memory.assassination_forfeited;
  battle.harkonnen_replacements = memory.traitors_owed[Faction::Harkonnen];
  battle.moritani_replacements = memory.traitors_owed[Faction::Moritani];
  battle.duke_captured = memory.duke_captive;
  battle.will_not_ship = memory.will_not_ship;
  for (const Faction seat : Factions::all())
    battle.will_ship[seat] = memory.will_ship[seat].first();
}

// A saved receipt is checked against the play that earned it, so that play is recorded too.
void recall_receipts(Game& game, const Memory& memory) {
  const Table& table = game.table;
  if (memory.traitors_owed[Faction::Harkonnen] > 0) {
    const Factions betrayers = table.seated.without(Faction::Harkonnen).where([&](Faction seat) {
      return memory.receipts[seat] == Power::None;
    });
    game.turn.last_plays[betrayers.first()] = {Power::HarkonnenBetrayal, table.turn, Phase::Battle};
  }
  if (memory.receipts[Faction::Ixians] == Power::IxiansCunning) {
    game.turn.last_plays[Faction::Ixians] = {Power::IxiansCunning, table.turn, Phase::Battle};
    game.turn.receipts.push_back(
        {Power::IxiansCunning, Faction::Ixians, Lifetime::Turn, table.turn, Phase::Battle});
  }
  // A Terror token outside the strongholds got there by Cunning.
  for (const TerrorToken& token : table.terror.board) {
    if (!kPrintedStrongholds.contains(token.territory))
      game.movement.permits.push_back({token.label, token.territory});
  }
}

// Turns the clock back, since `begin-phase` moves it on.
void stand_before_phase(Table& table) {
  if (table.phase == Phase::Storm && table.turn > 1) {
    --table.turn;
    table.phase = Phase::Mentat;
  } else {
    table.phase = static_cast<Phase>(index_of(table.phase) - 1);
  }
}

bool lacks_storm_card(const Table& table) {
  const bool storm_to_come = table.phase != Phase::Setup && table.turn < kLastTurn;
  return storm_to_come && uses_storm_cards(table) && table.storm_card == 0;
}

}  // namespace

Game game_at(const Position& position) {
  Game game{.table = position.table};
  recall_turn(game, position.memory);
  recall_occupation(game, position.memory);
  recall_market(game.market, position.memory);
  recall_battles(game.battle, position.memory);
  recall_receipts(game, position.memory);
  settle(game);
  stand_before_phase(game.table);

  schedule_terror_labels(game);
  if (position.ambassadors_undrawn) schedule_ambassador_draws(game);
  if (lacks_storm_card(game.table)) game.agenda.open({.site = Site::DrawStorm});
  game.agenda.open({.site = Site::BeginPhase});
  advance(game);
  return game;
}

}  // namespace truthsayer::engine
