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

int ecaz_share(const Game& game, Faction planner) {
  const int odd_one = game.table.reads(Reading::EcazOddShareUp) ? 1 : 0;
  return (memory_of(game, planner).ecaz_forces + odd_one) / 2;
}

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
  int points = ecaz_share(game, planner);
  if (!memory.leader_killed && !clash.artillery) points += leader_strength(table, planner);
  const bool silenced = clash.artillery && table.reads(Reading::ArtilleryKwisatzSilenced);
  if (!memory.leader_killed && plan.kwisatz && !silenced) points += kKwisatzBonus;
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
  const Casualties mixes = dialed_mixes(game, planner);
  const int dialed =
      game.table.reads(Reading::StoneBurnerCountFewest) ? fewest_in(mixes) : most_in(mixes);
  return memory.army.forces().total() - dialed + memory.ecaz_forces - ecaz_share(game, planner);
}

Faction winner_of(const Game& game, const Clash& clash) {
  const FightMemory& fight = game.battle.fight;
  const auto [attacker, defender] = planners_of(game.table);
  if (clash.explosion || (fight.attacker.called_traitor && fight.defender.called_traitor)) {
    return Faction::None;
  }
  if (traitor_called(game)) return fight.attacker.called_traitor ? attacker : defender;
  const int lead = score_of(game, attacker, clash) - score_of(game, defender, clash);
  if (lead == 0) return aggressor_of(game);
  return lead > 0 ? attacker : defender;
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
  const Payment payment = pay_with_aid(table, planner, plan.support, memory_of(game, planner).aid);
  if (planner != Faction::Choam && table.seats(Faction::Choam) && !traitor_called(game) &&
      !cancelled(game, Power::ChoamSupport)) {
    table[Faction::Choam].spice += payment.own / 2;
  }
  if (plays(plan, Card::Reinforcements)) {
    shift(table, planner, reinforcement_cost(table, planner), Place::Tanks);
  }
}

// ---- Forces

// The planners whose undialed forces get away.
Factions withdrawing(const Game& game, const Clash& clash) {
  if (clash.explosion && game.table.reads(Reading::WithdrawalFromExplosionTooLate)) return {};
  const auto [attacker, defender] = planners_of(game.table);
  return Factions{attacker, defender}.where([&](Faction seat) { return withdraws(game, seat); });
}

// An army that withdraws stays where it is until its owner has named the dialed forces.
void wipe_out(Game& game, Faction seat, Places places, Factions leaving) {
  if (leaving.contains(seat)) places -= battle_locations(game.table);
  lose_in_battle(game, seat, troops_at(game.table, seat, places));
}

void explode(Game& game, Factions leaving) {
  Table& table = game.table;
  const Places ground = battle_ground(table);
  const Faction native = native_of_battle(table);
  if (ground.contains(table.no_fields.place)) reveal_no_field(table);
  for (const Faction seat : table.seated.without(native)) wipe_out(game, seat, ground, leaving);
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

Troops ecaz_troops_at_stake(const Game& game, Faction planner) {
  const Troops all = troops_at(game.table, Faction::Ecaz, battle_locations(game.table));
  return first_of(all, ecaz_share(game, planner));
}

void defeat(Game& game, Faction loser, Factions leaving) {
  const Table& table = game.table;
  const Places places = table.reads(Reading::DefeatBeyondStormSpared) ? battle_locations(table)
                                                                      : battle_ground(table);
  for (const Faction seat : Factions{loser, side_of(table, loser).partner}.without(Faction::None))
    wipe_out(game, seat, places, leaving);
}

void remove_forces(Game& game, const Clash& clash) {
  const Faction winner = game.table.battle.winner;
  Factions leaving = withdrawing(game, clash);
  // Beside its ally's dialed army, Ecaz has no losses to choose.
  if (leaving.contains(Faction::Ecaz) && dialed_faction(game, Faction::Ecaz) != Faction::Ecaz) {
    withdraw_all_but(game.table, Faction::Ecaz, ecaz_troops_at_stake(game, Faction::Ecaz));
    leaving.erase(Faction::Ecaz);
  }
  if (clash.explosion) explode(game, leaving);
  if (winner != Faction::None && !traitor_called(game)) {
    lose_in_battle(game, Faction::Ecaz, ecaz_troops_at_stake(game, winner));
    open_losses(game, winner);
  } else if (leaving.contains(winner)) {
    open_losses(game, winner);
  }
  for (const Faction planner : planners_of(game.table)) {
    if (planner == winner) continue;
    if (!clash.explosion) defeat(game, planner, leaving);
    if (leaving.contains(planner)) open_losses(game, planner);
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
  for (const Faction planner : planners_of(table)) {
    if (!won_by_traitor(game, planner)) pay_for_plan(game, planner);
  }
  for (const Faction planner : planners_of(table)) bury_leader(game, planner, clash);
  if (table.reads(Reading::LeaderAfterTraitorFree) && won_by_traitor(game, table.battle.winner))
    game.battle.fought_in[plan_of(table, table.battle.winner).leader] = Place::None;
  remove_forces(game, clash);
  schedule_audit(game);
  schedule_played_cards(game);
  if (table.battle.winner != Faction::None) schedule_aftermath(game);
}

const SiteEntry kResolveBattle(Site::ResolveBattle, {.run = resolve_battle});

}  // namespace
}  // namespace truthsayer::engine
