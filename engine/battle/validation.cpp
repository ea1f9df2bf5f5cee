// Whether a loaded game's battle memory agrees with its table.
#include "engine/battle/battle.hpp"
#include "engine/battle/casualties.hpp"
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"

namespace truthsayer::engine {
namespace {

bool is_scheduled(const Game& game, Site site, Faction subject, Power power = Power::None) {
  for (const Task& task : game.agenda.tasks()) {
    const Window& window = task.window;
    if (window.site == site && window.subject == subject && window.power == power) return true;
  }
  return false;
}

Refusal check_lasting_memory(const Game& game) {
  const Table& table = game.table;
  const BattleMemory& memory = game.battle;
  const BattleMemory fresh;
  if (!table.seated.includes(memory.wheels | memory.assassinated) ||
      (!memory.wheels.empty() && memory.wheels.size() != 2)) {
    return "the record of past battles does not fit the seats";
  }
  if (table.phase != Phase::Battle &&
      (memory.fought_in != fresh.fought_in || memory.kwisatz_in != Place::None)) {
    return "a leader is tied to a battle outside the Battle phase";
  }
  if (table.phase > Phase::Battle &&
      (memory.will_ship != fresh.will_ship || memory.will_not_ship != fresh.will_not_ship)) {
    return "a promise about a shipment has outlived its turn";
  }
  const auto owed_rightly = [&](int owed, Faction seat) {
    return owed == 0 || (owed > 0 && owed <= static_cast<int>(kMostSeats) && table.seats(seat) &&
                         table.phase >= Phase::Battle);
  };
  if (!owed_rightly(memory.harkonnen_replacements, Faction::Harkonnen) ||
      !owed_rightly(memory.moritani_replacements, Faction::Moritani)) {
    return "a Traitor card is owed that no battle of this turn can explain";
  }
  return kAllowed;
}

Refusal check_receipts(const Game& game) {
  const Table& table = game.table;
  if (is_active(game, Power::IxiansCunning) &&
      (!is_active(game, Power::IxiansCunning, Faction::Ixians) || table.phase < Phase::Battle)) {
    return "the receipt of Ixian Cunning belongs to no battle of this turn";
  }
  if (is_active(game, Power::EmperorCunning) &&
      !(is_active(game, Power::EmperorCunning, Faction::Emperor) && table.advanced() &&
        is_planner(table, Faction::Emperor))) {
    return "the receipt of Emperor Cunning has no battle";
  }
  if (is_active(game, Power::EmperorBetrayal) &&
      planner_for(table, Faction::Emperor) == Faction::None) {
    return "the receipt of Emperor Betrayal has no battle";
  }
  return kAllowed;
}

// Salusa Secundus may have changed since the reveal; nothing else that sets a worth can.
bool could_have_mustered(const Game& game, Faction planner, const Army& army) {
  Muster muster = muster_of(game, planner);
  muster.forces = army.forces();
  if (!muster.forces.covers({}) || muster.forces.total() > kCountersPerFaction) return false;
  for (const bool high : {false, true}) {
    for (const bool occupied : {false, true}) {
      muster.salusa_high = high && game.table.uses(Module::Homeworlds);
      muster.salusa_occupied = occupied && game.table.uses(Module::Homeworlds);
      if (army_of(muster) == army) return true;
    }
  }
  return false;
}

Refusal check_committed_army(const Game& game, Faction planner) {
  const Table& table = game.table;
  const Plan& plan = plan_of(table, planner);
  const Army& army = memory_of(game, planner).army;
  if (!table.battle.revealed) return army == Army{} ? kAllowed : "an army is committed too early";
  if (!could_have_mustered(game, planner, army) || !can_dial(army, plan.dial, plan.support)) {
    return "the committed army does not fit its plan and receipts";
  }
  const Faction dialed = dialed_faction(game, planner);
  Forces standing = forces_at(table, dialed, battle_locations(table));
  if (game.battle.fight.resolved) {
    if (!is_scheduled(game, Site::Losses, dialed, Power::BattleLosses)) return kAllowed;
  } else if (plays(plan, Card::Reinforcements)) {
    standing -= reinforcement_cost_here(table, planner);
  }
  return standing == army.forces() ? kAllowed : "the committed army is not the one on the board";
}

Refusal check_side(const Game& game, Faction planner) {
  const Table& table = game.table;
  const Side& side = side_of(table, planner);
  const SideMemory& memory = memory_of(game, planner);
  if (!table.seats(planner) ||
      (side.partner != Faction::None && side.partner != table[planner].ally)) {
    return "a side of the battle does not fit the seats";
  }
  if (side.sealed
          ? !game.battle.fight.cards_put_away && !table[planner].hand.includes(cards_in(side.plan))
          : table.battle.revealed || side.plan != Plan{}) {
    return "a plan does not fit its planner's hand or the stage of the battle";
  }
  Options answered;
  for (const Option element : memory.answered) answered.insert(element);
  if (answered != side.disclosed ||
      (memory.asked != Option::None) != is_scheduled(game, Site::Disclose, planner)) {
    return "the record of Prescience does not fit the disclosures";
  }
  if (memory.aid < 0) return "a plan names less than no aid";
  if (!cards_in(side.plan).includes(memory.keeps)) return "a kept card was never played";
  return check_committed_army(game, planner);
}

Refusal check_fight(const Game& game) {
  const Table& table = game.table;
  const Battle& battle = table.battle;
  const FightMemory& fight = game.battle.fight;
  if (in_battle(table) != is_scheduled(game, Site::EndBattle, Faction::None)) {
    return "the battle and the agenda disagree";
  }
  if (!in_battle(table)) {
    return battle == Battle{} && fight == FightMemory{} ? kAllowed
                                                        : "a finished battle left traces";
  }
  if (table.phase != Phase::Battle || battle.place >= Place::Reserves ||
      battle.attacker.faction == battle.defender.faction) {
    return "the battle is not one that could be fought";
  }
  if ((fight.resolved && !battle.revealed) ||
      (battle.winner != Faction::None && !(fight.resolved && is_planner(table, battle.winner)))) {
    return "the battle's result does not fit its stage";
  }
  for (const Faction planner : planners_of(table)) {
    if (const Refusal why = check_side(game, planner)) return why;
  }
  return kAllowed;
}

}  // namespace

Refusal check_saved_battle(const Game& game) {
  if (const Refusal why = check_lasting_memory(game)) return why;
  if (const Refusal why = check_receipts(game)) return why;
  return check_fight(game);
}

}  // namespace truthsayer::engine
