// The `resolve-battle` step: leaders, winner, bounty, support, and the forces lost without choice.
#include "model/battle/army.hpp"

#include "model/battle/losses.hpp"
#include "model/battle/plan_rules.hpp"
#include "model/battle/preparation.hpp"
#include "model/battle/weapons_rules.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/no_field.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kNoFieldInBlast{
    "battle.explosion.no-field", Status::Provisional, Source::BaseRules,
    "An explosion reveals a bystander's No-Field and kills the forces behind it."};
const Clause kSharedDefeat{
    "ecaz.occupy-battle.cancelled-defeat", Status::Provisional, Source::FactionSheet,
    "A defeat destroys both Ecaz and its ally even after Karama has parted their armies."};

struct LeaderFate {
  int strength = 0;
  bool dies = false;
};

const Side& opposite(const State& state, const Side& side) {
  return side_against(state.table(), side.faction);
}

bool weapon_played(const Table& table, Card weapon) {
  return table.battle.attacker.plan.weapon == weapon || table.battle.defender.plan.weapon == weapon;
}

// Once a traitor has decided the battle, what the plans would have done changes nothing.
template <template <class> class Situation>
Situation<Plain> weigh(State& state, const Rule<Situation>& rule, const Situation<Plain>& facts) {
  return traitor_called(state) ? state.ask(rule, facts) : state.enact(rule, facts);
}

LeaderFate fate_of_leader(State& state, const Side& side) {
  Fight& fight = state.battle.fight;
  const Side& enemy = opposite(state, side);
  const WeaponExchange<Plain> exchange = weigh(state, kWeaponExchange,
                                               {.weapon = side.plan.weapon,
                                                .defense = side.plan.defense,
                                                .opposing_weapon = enemy.plan.weapon,
                                                .opposing_defense = enemy.plan.defense,
                                                .tooth_bites = fight.tooth_bites,
                                                .burner_kills = fight.burner == Option::Kill,
                                                .traitor_called = traitor_called(state)});
  fight.exploded = exchange.explodes;
  const LeaderStrength<Plain> leader =
      state.enact(kLeaderStrength, {.printed = disc_of(side.plan.leader).strength,
                                    .zoal = side.plan.leader == Leader::Zoal,
                                    .opposing_printed = disc_of(enemy.plan.leader).strength});
  return {leader.strength, exchange.dies || combatant(state, enemy.faction).calls};
}

int ecaz_share(const State& state, const Side& side) {
  return state
      .ask(kEcazContingent, {.forces = combatant(state, side.faction).ecaz_forces,
                             .cancelled = cancelled(state, Power::EcazOccupyBattle)})
      .share;
}

int undialed_counters(State& state, const Side& side) {
  const Combatant& own = combatant(state, side.faction);
  const LossSpread dialed = losses_open_to(state, side);
  return weigh(state, kUndialed,
               {.forces = own.army.forces.total(),
                .fewest = dialed.fewest,
                .largest = dialed.most,
                .ecaz_forces = own.ecaz_forces,
                .share = ecaz_share(state, side)})
      .undialed;
}

int battle_total(State& state, const Side& side, LeaderFate leader, LeaderFate opposing) {
  const bool stone_burner = weapon_played(state.table(), Card::StoneBurner);
  return weigh(state, kSideTotal,
               {.dial = side.plan.dial,
                .leader = leader.strength,
                .opposing_leader = opposing.strength,
                .dies = leader.dies,
                .kwisatz = side.plan.kwisatz,
                .reinforcements = in_plan(side.plan, Card::Reinforcements),
                .ecaz_special = combatant(state, side.faction).ecaz_special,
                .share = ecaz_share(state, side),
                .artillery = weapon_played(state.table(), Card::ArtilleryStrike),
                .stone_burner = stone_burner,
                .undialed = stone_burner ? undialed_counters(state, side) : 0,
                .on = battle_world_for(state, side.faction)})
      .total;
}

Faction find_winner(State& state, LeaderFate attacking, LeaderFate defending) {
  const Battle& battle = state.table().battle;
  const Fight& fight = state.battle.fight;
  const BattleResult<Plain> result = state.enact(
      kBattleResult, {.attacker_total = battle_total(state, battle.attacker, attacking, defending),
                      .defender_total = battle_total(state, battle.defender, defending, attacking),
                      .defender_earlier = earlier_planner(state) == battle.defender.faction,
                      .sapho = fight.aggression_taken,
                      .explodes = fight.exploded,
                      .attacker_calls = fight.attacker.calls,
                      .defender_calls = fight.defender.calls});
  if (result.attacker_wins) return battle.attacker.faction;
  return result.defender_wins ? battle.defender.faction : Faction::None;
}

void settle_leader(State& state, const Side& side, LeaderFate leader, LeaderFate opposing) {
  if (leader.dies && side.plan.leader != Leader::None) kill_leader(state, side.plan.leader);
  if (side.plan.kwisatz && state.battle.fight.exploded) state.markers().kwisatz = Kwisatz::Dead;
  if (side.faction != state.table().battle.winner) return;
  if (traitor_called(state) and
      not state.enact(kLeaderCommitment, {.won_by_traitor = true}).has_fought)
    state.battle.fought_in[side.plan.leader] = Place::None;
  const BattleBounty<Plain> paid =
      state.enact(kBattleBounty, {.leader = leader.strength,
                                  .opposing_leader = opposing.strength,
                                  .dies = leader.dies,
                                  .opposing_dies = opposing.dies,
                                  .artillery = weapon_played(state.table(), Card::ArtilleryStrike),
                                  .by_traitor = traitor_called(state)});
  gain(state, side.faction, paid.bounty);
}

// Returns what the bank owes CHOAM, which could not have spent it on the same battle.
int pay_support(State& state, const Side& side) {
  if (side.plan.support == 0) return 0;
  const Funding<Plain> funding = funding_of(state.table(), side.faction, side.plan.support,
                                            combatant(state, side.faction).aid);
  const SupportBill<Plain> bill = state.enact(
      kSupportBill, {.faction = side.faction,
                     .support = side.plan.support,
                     .aid = state.ask(kFunding, funding).aid,
                     .calls = combatant(state, side.faction).calls,
                     .opponent_calls = combatant(state, opposite(state, side).faction).calls,
                     .choam_seated = state.table().seats(Faction::Choam),
                     .cancelled = cancelled(state, Power::ChoamSupport)});
  if (bill.paid > 0) pay_with_aid(state, side.faction, bill.paid, funding.asked);
  if (bill.paid > 0 and bill.aid > 0) state.fire(kChoamAllySupport);
  return bill.to_choam;
}

// Ecaz's share stays in the battle, lower places first, and the rest of its army goes home.
void withdraw_beside_ally(State& state, int share) {
  for (const Place place : state.battle.fight.field) {
    const int there = state.table()[Faction::Ecaz].forces[place].normal;
    const int staying = least(share, there);
    share -= staying;
    return_to_reserves(state, Faction::Ecaz, place, {there - staying, 0});
  }
}

// The costs of Reinforcements and the promise of Harass and Withdraw.
void play_ecaz_cards(State& state, const Side& side) {
  const bool won_by_traitor = traitor_called(state) && state.table().battle.winner == side.faction;
  if (in_plan(side.plan, Card::Reinforcements) && !won_by_traitor) {
    take_from_reserves(state, side.faction, Place::Tanks, kReinforcementsCost);
    state.fire(kReinforcements);
  }
  if (!in_plan(side.plan, Card::HarassAndWithdraw)) return;
  Combatant& own = combatant(state, side.faction);
  const Withdrawal<Plain> withdrawal = state.enact(
      kWithdrawal, {.opponent_calls = combatant(state, opposite(state, side).faction).calls,
                    .explodes = state.battle.fight.exploded,
                    .dials_ally = dialed_faction(state, side) != side.faction});
  own.withdraws = withdrawal.withdraws and not withdrawal.beyond_share;
  if (withdrawal.beyond_share) withdraw_beside_ally(state, ecaz_share(state, side));
}

// Forces that Harass and Withdraw may yet save stay until their owner names the dialed ones.
void wipe_out(State& state, Faction seat) {
  const Fight& fight = state.battle.fight;
  const bool withdraws = dialed_faction(state, side_with(state.table(), seat)) == seat &&
                         combatant(state, seat).withdraws;
  for (const Place place : withdraws ? fight.ground - fight.field : fight.ground) {
    const Forces there = state.table()[seat].forces[place];
    if (there.empty()) continue;
    if (fight.exploded || state.enact(kDefeat, {.in_battle = fight.field.contains(place)}).falls)
      fall_in_battle(state, seat, place, there);
  }
}

void explode(State& state) {
  const Table& table = state.table();
  const Places ground = state.battle.fight.ground;
  if (no_field_among(table, ground)) {
    reveal_no_field(state);
    state.fire(kNoFieldInBlast);
  }
  for (const Faction seat : table.seated.without(battle_native(table))) wipe_out(state, seat);
  if (is_world(table.battle.place)) return;
  for (const Place place : ground) state.markers().ground_spice[place] = 0;
  return_ambassador(state, territory_of(table.battle.place));
}

void lose_ecaz_share(State& state, int share) {
  for (const Place place : state.battle.fight.field) {
    const int lost = least(share, state.table()[Faction::Ecaz].forces[place].normal);
    fall_in_battle(state, Faction::Ecaz, place, {lost, 0});
    share -= lost;
  }
}

void lose_forces(State& state, const Side& side) {
  if (side.faction != state.table().battle.winner) {
    state.fire(kBattleLoser);
    wipe_out(state, side.faction);
    if (side.partner == Faction::None) return;
    wipe_out(state, side.partner);
    if (cancelled(state, Power::EcazOccupyBattle)) state.fire(kSharedDefeat);
  } else if (side.partner != Faction::None && !traitor_called(state)) {
    lose_ecaz_share(state, ecaz_share(state, side));
  }
}

void resolve_battle(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  const LeaderFate attacking = fate_of_leader(state, table.battle.attacker);
  const LeaderFate defending = fate_of_leader(state, table.battle.defender);
  state.markers().battle.winner = find_winner(state, attacking, defending);
  if (traitor_called(state)) state.fire(kBattleTraitor);
  int to_choam = 0;
  for (const Side* side : both_sides(table)) to_choam += pay_support(state, *side);
  gain(state, Faction::Choam, to_choam);
  settle_leader(state, table.battle.attacker, attacking, defending);
  settle_leader(state, table.battle.defender, defending, attacking);
  for (const Side* side : both_sides(table)) play_ecaz_cards(state, *side);
  if (state.battle.fight.exploded) return explode(state);
  for (const Side* side : both_sides(table)) lose_forces(state, *side);
}

const SiteEntry kResolveSite{Site::ResolveBattle, {.outcome = resolve_battle}};

}  // namespace
}  // namespace truthsayer::model
