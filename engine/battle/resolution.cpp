// `resolve-battle`: who wins, who dies, who pays, and the forces that fall without a choice.
#include "engine/battle/casualties.hpp"
#include "engine/battle/fight.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kKwisatzBonus = 2;
constexpr int kReinforcementsBonus = 2;

int ecaz_share(const SideMemory& memory) { return (memory.ecaz_forces + 1) / 2; }

int leader_strength(const Table& table, Faction planner) {
  return strength_against(plan_of(table, planner).leader,
                          plan_of(table, foe_of(table, planner)).leader);
}

Arms arms_of(const Game& game, Faction planner) {
  const Plan& plan = plan_of(game.table, planner);
  const SideMemory& memory = memory_of(game, planner);
  return {plan.weapon, plan.defense, memory.tooth_used, memory.burner};
}

// A traitor dies before any weapon is used.
Clash fate_of_leaders(const Game& game) {
  const FightMemory& fight = game.battle.fight;
  if (traitor_called(game)) {
    return {.attacker_dies = fight.defender.called_traitor,
            .defender_dies = fight.attacker.called_traitor};
  }
  const auto [attacker, defender] = planners_of(game.table);
  return clash_of(arms_of(game, attacker), arms_of(game, defender));
}

// ---- The winner

int bonuses_of(const Game& game, Faction planner, const Clash& clash) {
  const Table& table = game.table;
  const Plan& plan = plan_of(table, planner);
  const SideMemory& memory = memory_of(game, planner);
  int points = ecaz_share(memory);
  if (!memory.leader_killed && !clash.artillery) points += leader_strength(table, planner);
  if (!memory.leader_killed && plan.kwisatz) points += kKwisatzBonus;
  if (plays(plan, Card::Reinforcements)) points += kReinforcementsBonus;
  if (planner == native_of_battle(table)) points += game.battle.fight.native_bonus;
  if (memory.ecaz_special) {
    const int gap =
        leader_strength(table, planner) - leader_strength(table, foe_of(table, planner));
    points += gap < 0 ? -gap : gap;
  }
  return points;
}

int score_of(const Game& game, Faction planner, const Clash& clash) {
  const Plan& plan = plan_of(game.table, planner);
  const SideMemory& memory = memory_of(game, planner);
  if (!clash.stone_burner) return plan.dial + kHalves * bonuses_of(game, planner, clash);
  return most_undialed(memory.army, plan.dial, plan.support) + memory.ecaz_forces -
         ecaz_share(memory);
}

Faction winner_of(const Game& game, const Clash& clash) {
  const FightMemory& fight = game.battle.fight;
  const auto [attacker, defender] = planners_of(game.table);
  if (clash.explosion || (fight.attacker.called_traitor && fight.defender.called_traitor)) {
    return Faction::None;
  }
  if (traitor_called(game)) return fight.attacker.called_traitor ? attacker : defender;
  const int lead = score_of(game, attacker, clash) - score_of(game, defender, clash);
  return lead > 0 || (lead == 0 && !fight.sapho) ? attacker : defender;
}

// ---- Leaders and spice

void bury_leader(Game& game, Faction planner, const Clash& clash) {
  Table& table = game.table;
  const Plan& plan = plan_of(table, planner);
  if (clash.explosion && plan.kwisatz) table.kwisatz = Kwisatz::Dead;
  if (!memory_of(game, planner).leader_killed || plan.leader == Leader::None) return;
  kill_leader(game, plan.leader);
  if (table.battle.winner != Faction::None && !clash.artillery) {
    table[table.battle.winner].spice += leader_strength(table, planner);
  }
}

void pay_for_plan(Game& game, Faction planner) {
  Table& table = game.table;
  const Plan& plan = plan_of(table, planner);
  pay_with_aid(table, planner, plan.support);
  if (planner != Faction::Choam && table.seats(Faction::Choam) && !traitor_called(game) &&
      !cancelled(game, Power::ChoamSupport)) {
    table[Faction::Choam].spice += plan.support / 2;
  }
  if (plays(plan, Card::Reinforcements)) {
    shift(table, planner, reinforcement_cost(table, planner), Place::Tanks);
  }
}

// ---- Forces

// An army that withdraws stays where it is until its owner has named the dialed forces.
void wipe_out(Game& game, Faction seat) {
  const Table& table = game.table;
  Places places = battle_ground(table);
  for (const Faction planner : planners_of(table)) {
    if (withdraws(game, planner) && dialed_faction(game, planner) == seat) {
      places -= battle_locations(table);
    }
  }
  lose_in_battle(game, seat, troops_at(table, seat, places));
}

void explode(Game& game) {
  Table& table = game.table;
  const Places ground = battle_ground(table);
  const Faction native = native_of_battle(table);
  if (ground.contains(table.no_fields.place)) reveal_no_field(table);
  for (const Faction seat : table.seated.without(native)) wipe_out(game, seat);
  if (native != Faction::None) {
    game.agenda.open({.site = Site::Losses, .subject = native, .power = Power::BattleExplosion});
    return;
  }
  for (const Place place : ground) table.ground_spice[place] = 0;
  return_ambassador(table, territory_of(table.battle.place));
}

void open_losses(Game& game, Faction planner) {
  game.agenda.open({.site = Site::Losses,
                    .subject = dialed_faction(game, planner),
                    .power = Power::BattleLosses});
}

void charge_winner(Game& game, Faction winner) {
  if (const int share = ecaz_share(memory_of(game, winner)); share > 0) {
    const Troops ecaz = troops_at(game.table, Faction::Ecaz, battle_locations(game.table));
    lose_in_battle(game, Faction::Ecaz, first_of(ecaz, share));
  }
  open_losses(game, winner);
}

void defeat(Game& game, Faction loser) {
  const Faction partner = side_of(game.table, loser).partner;
  wipe_out(game, loser);
  if (partner != Faction::None) wipe_out(game, partner);
}

void remove_forces(Game& game, const Clash& clash) {
  const Faction winner = game.table.battle.winner;
  if (clash.explosion) explode(game);
  if (winner != Faction::None && !traitor_called(game)) charge_winner(game, winner);
  for (const Faction planner : planners_of(game.table)) {
    if (planner == winner) continue;
    if (!clash.explosion) defeat(game, planner);
    if (withdraws(game, planner)) open_losses(game, planner);
  }
}

void resolve_battle(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  FightMemory& fight = game.battle.fight;
  const Clash clash = fate_of_leaders(game);
  fight.attacker.leader_killed = clash.attacker_dies;
  fight.defender.leader_killed = clash.defender_dies;
  fight.resolved = true;
  table.battle.winner = winner_of(game, clash);
  for (const Faction planner : planners_of(table)) bury_leader(game, planner, clash);
  for (const Faction planner : planners_of(table)) {
    if (planner != table.battle.winner || !traitor_called(game)) pay_for_plan(game, planner);
  }
  remove_forces(game, clash);
  schedule_audit(game);
  schedule_played_cards(game);
  if (table.battle.winner != Faction::None) schedule_aftermath(game);
}

const SiteEntry kResolveBattle(Site::ResolveBattle, {.run = resolve_battle});

}  // namespace
}  // namespace truthsayer::engine
