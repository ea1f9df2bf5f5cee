// The losses that their owner chooses, and the Ixians' exchange of Suboids for Cyborgs.
#include "model/battle/losses.hpp"

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/army.hpp"
#include "model/battle/casualties.hpp"
#include "model/battle/sides.hpp"
#include "model/battle/weapons_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kBystandingLosses{
    "atreides.kwisatz.bystanders", Status::Provisional, Source::FactionSheet,
    "Atreides forces that die in another seat's battle count toward the Kwisatz Haderach."};

void lose_troops(State& state, Faction seat, const Troops& troops) {
  for (const Detachment& part : troops) fall_in_battle(state, seat, part.from, part.forces);
}

Objection may_lose_dialed(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (!has_troops(table, action.seat, action.troops, state.battle.fight.field)) {
    return {kBattleLosses, "those forces are not in the battle"};
  }
  const Plan& plan = side_with(table, action.seat).plan;
  if (!pays_for_dial(combatant(state, action.seat).army, total_of(action.troops), plan.dial,
                     plan.support, table.setup.rulings)) {
    return {kBattleLosses, "those counters do not make the dial with the support paid"};
  }
  const Combatant& own = combatant(state, action.seat);
  if (own.mix_fixed and total_of(action.troops) != own.mix)
    return {kLossMix, "the plan staked other counters"};
  return {};
}

// `staying` are the dialed forces of a winner by traitor, which loses none.
void withdraw(State& state, Faction seat, const Troops& staying) {
  for (const Place place : state.battle.fight.field) {
    Forces undialed = state.table()[seat].forces[place];
    for (const Detachment& part : staying) {
      if (part.from == place) undialed -= part.forces;
    }
    if (undialed.empty()) continue;
    return_to_reserves(state, seat, place, undialed);
    state.fire(kHarassAndWithdraw);
  }
}

void lose_dialed(State& state, const Window& /*window*/, const Action& action) {
  if (traitor_called(state)) return withdraw(state, action.seat, action.troops);
  lose_troops(state, action.seat, action.troops);
  if (!action.troops.empty()) state.fire(kBattleLosses);
  if (losses_open_to(state, side_with(state.table(), action.seat)).mixes > 1)
    state.enact(kLossChoice, {});
  if (action.seat == Faction::Ixians) {
    state.battle.fight.cyborgs_lost = total_of(action.troops).elite;
  }
  if (combatant(state, action.seat).withdraws) withdraw(state, action.seat, {});
}

Objection may_fix_mix(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const Side& side = side_with(table, action.seat);
  const DialedArmy army = army_of(
      state, side, {.no_field = true, .reinforcements = in_plan(side.plan, Card::Reinforcements)});
  if (action.troops.size() == 1 and action.troops.front().from == table.battle.place and
      pays_for_dial(army, total_of(action.troops), side.plan.dial, side.plan.support,
                    table.setup.rulings))
    return {};
  return {kLossMix,
          "it names one group, at the battle's place, that makes the dial with the support"};
}

void fix_mix(State& state, const Window& /*window*/, const Action& action) {
  combatant(state, action.seat).mix = total_of(action.troops);
  state.fire(kLossMix);
}

ExplosionToll<Plain> toll_of(const State& state, Faction native) {
  const Table& table = state.table();
  return {.forces = table[native].forces[table.battle.place].total(),
          .on = battle_world_for(state, native)};
}

Objection may_lose_natives(const State& state, const Window& /*window*/, const Action& action) {
  if (has_troops(state.table(), action.seat, action.troops, state.battle.fight.field) &&
      total_of(action.troops).total() ==
          state.ask(kExplosionToll, toll_of(state, action.seat)).lost) {
    return {};
  }
  return {kBattleExplosion, "the natives lose as many counters as their battle bonus"};
}

void lose_natives(State& state, const Window& /*window*/, const Action& action) {
  state.enact(kExplosionToll, toll_of(state, action.seat));
  lose_troops(state, action.seat, action.troops);
}

Objection must_lose(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kBattleLosses, "the losses must be named"};
}

SuboidExchange<Plain> exchange_of(const State& state) {
  const Fight& fight = state.battle.fight;
  return {.cyborgs_lost = fight.cyborgs_lost,
          .suboids = forces_among(state.table(), Faction::Ixians, fight.ground).normal,
          .cancelled = cancelled(state, Power::IxiansSubstitution)};
}

Objection may_substitute(const State& state, const Window& /*window*/, const Action& action) {
  const Forces given = total_of(action.troops);
  if (has_troops(state.table(), action.seat, action.troops, state.battle.fight.ground) &&
      given.elite == 0 && given.normal > 0 &&
      given.normal <= state.ask(kSuboidExchange, exchange_of(state)).limit) {
    return {};
  }
  return {kSubstitution, "surviving Suboids are given one for one, for Cyborgs lost here"};
}

void declare_substitution(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::IxiansSubstitution);
}

void substitute(State& state, const Window& /*window*/, const Action& action) {
  if (state.ask(kSuboidExchange, exchange_of(state)).limit == 0) return;
  state.fire(kSubstitution);
  for (const Detachment& part : action.troops) {
    state.ledger.move_forces(action.seat, part.from, Place::Tanks, part.forces);
    state.ledger.move_forces(action.seat, Place::Tanks, part.from, {0, part.forces.normal});
  }
}

const SiteEntry kMixSite{Site::FixMix, {.waiting = [](const State& state, const Window&) {
                           return planners_of(state.table());
                         }}};
const VerbEntry kMixVerb{Verb::FixMix, {.eligible = may_fix_mix, .outcome = fix_mix}};
const SiteEntry kDialedSite{Site::Losses, Power::BattleLosses, {.may_pass = must_lose}};
const VerbEntry kDialedVerb{
    Verb::Lose, Power::BattleLosses, {.eligible = may_lose_dialed, .outcome = lose_dialed}};
const SiteEntry kNativesSite{Site::Losses, Power::BattleExplosion, {.may_pass = must_lose}};
const VerbEntry kNativesVerb{
    Verb::Lose, Power::BattleExplosion, {.eligible = may_lose_natives, .outcome = lose_natives}};
const SiteEntry kSubstituteSite{Site::Substitute, {}};
const VerbEntry kSubstituteVerb{
    Verb::Substitute,
    {.eligible = may_substitute, .outcome = declare_substitution, .resolve = substitute}};

}  // namespace

bool mix_is_planned(const State& state) {
  return not state.ask(kLossChoice, {}).chooses_afterwards;
}

void confirm_mix(State& state, const Side& side) {
  if (not mix_is_planned(state)) return;
  Combatant& own = combatant(state, side.faction);
  const Plan& plan = side.plan;
  if (not pays_for_dial(own.army, own.mix, plan.dial, plan.support, state.table().setup.rulings))
    own.mix = losses_open_to(state, side).plainest;
  own.mix_fixed = true;
}

LossSpread losses_open_to(const State& state, const Side& side) {
  if (const Combatant& own = combatant(state, side.faction); own.mix_fixed)
    return {1, own.mix.total(), own.mix.total(), own.mix};
  return spread_of_losses(combatant(state, side.faction).army, side.plan.dial, side.plan.support,
                          state.table().setup.rulings);
}

void fall_in_battle(State& state, Faction seat, Place place, Forces forces) {
  if (forces.empty()) return;
  state.ledger.move_forces(seat, place, Place::Tanks, forces);
  if (seat != Faction::Atreides || state.table().kwisatz != Kwisatz::Dormant) return;
  if (state.table().advanced() && !is_planner(state.table(), seat)) state.fire(kBystandingLosses);
  const int losses = state.battle.atreides_losses += forces.total();
  if (state.enact(kKwisatzWaking, {.advanced = state.table().advanced(), .losses = losses}).wakes) {
    state.markers().kwisatz = Kwisatz::Ready;
  }
}

BattleWorld<Plain> battle_world_for(const State& state, Faction seat) {
  const Table& table = state.table();
  if (!is_world(table.battle.place)) return {};
  const World world = battle_world(table);
  return {.world = world,
          .home = {.homeworlds = true,
                   .population = state.battle.fight.population,
                   .occupied = occupier_of(table, world) != Faction::None},
          .native = battle_native(table) == seat};
}

}  // namespace truthsayer::model
