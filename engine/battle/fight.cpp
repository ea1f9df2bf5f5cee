#include "engine/battle/fight.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/paths.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kLossesThatAwaken = 7;

bool may_fight_here(const Table& table, Place fought_in) {
  return fought_in == Place::None || fought_in == battle_ground(table).first();
}

void add_imperial_effects(const Game& game, Muster& muster) {
  const Table& table = game.table;
  muster.emperor_cunning = is_active(game, Power::EmperorCunning);
  muster.demoted = is_active(game, Power::EmperorBetrayal);
  muster.elite_cancelled = cancelled(game, Power::EmperorSardaukar);
  muster.salusa_high = high_effect_applies(table, World::SalusaSecundus);
  muster.salusa_occupied = is_occupied(table, World::SalusaSecundus);
  muster.occupied_salusa_supports = table.reads(Reading::OccupiedSalusaSupportKept);
  muster.salusa_supports_temporary = table.reads(Reading::TemporarySardaukarSupportFree);
  muster.salusa_supports_demoted = table.reads(Reading::DemotedSalusaSupportKept);
}

// The card may have been spent since the window was planned.
void open_for_holder(Game& game, const Window& window) {
  if (holds_nexus_card(game.table, window.subject)) game.agenda.open(window);
}

const Routine kOpenForHolder("battle.open-for-holder", open_for_holder);

}  // namespace

Faction aggressor_of(const Game& game) {
  const auto [attacker, defender] = planners_of(game.table);
  const Seats order = phase_order(game);
  const bool attacker_first = order.find(attacker) < order.find(defender);
  return attacker_first != game.battle.fight.sapho ? attacker : defender;
}

Refusal refuse_unless_planning(const Table& table, const Window& window, Faction seat) {
  if (!before_reveal(window)) return "that belongs to a battle, before the plans are revealed";
  if (!is_planner(table, seat)) return "you make no plan in this battle";
  return side_of(table, seat).sealed ? "your plan is already sealed" : kAllowed;
}

void open_for_owner_or_holders(Game& game, Site site, Faction owner) {
  const Table& table = game.table;
  if (table.seats(owner)) {
    if (planner_for(table, owner) != Faction::None) game.agenda.open({site, owner});
    return;
  }
  for (const Faction planner : planners_of(table)) {
    if (holds_nexus_card(table, planner)) game.agenda.then(kOpenForHolder, {site, planner});
  }
}

Power own_or_borrowed(Faction seat, Faction owner, Power power) {
  return seat == owner ? power : power_of(owner, Panel::SecretAlly);
}

Refusal refuse_own_or_borrowed(const Table& table, const Action& action, Faction owner,
                               Power power) {
  if (action.seat != owner) return refuse_panel(table, action, power_of(owner, Panel::SecretAlly));
  return action.power == power ? kAllowed : "that is not the power that you use here";
}

void declare_own_or_borrowed(Game& game, const Window& /*window*/, const Action& action) {
  if (is_panel(action.power)) {
    play_panel(game, action.seat, action.power);
  } else {
    attempt(game, action.seat, action.power, Answers::Both);
  }
}

Places battle_locations(const Table& table) {
  return connected_locations(table, table.battle.place);
}

Places battle_ground(const Table& table) {
  const Place place = table.battle.place;
  return is_world(place) ? Places{place} : locations_of(territory_of(place));
}

Forces forces_at(const Table& table, Faction seat, Places places) {
  Forces forces;
  for (const Place place : places) forces += table[seat].forces[place];
  return forces;
}

Faction dialed_faction(const Game& game, Faction planner) {
  const Faction partner = side_of(game.table, planner).partner;
  const bool lends_army = planner == Faction::Ecaz && partner != Faction::None &&
                          !cancelled(game, Power::EcazOccupyBattle);
  return lends_army ? partner : planner;
}

Muster muster_of(const Game& game, Faction planner) {
  const Table& table = game.table;
  Muster muster{.advanced = table.advanced(),
                .faction = dialed_faction(game, planner),
                .opponent = dialed_faction(game, foe_of(table, planner))};
  muster.forces = forces_at(table, muster.faction, battle_locations(table));
  if (muster.faction == Faction::Emperor) {
    add_imperial_effects(game, muster);
  } else if (muster.faction == Faction::Fremen) {
    muster.elite_cancelled = cancelled(game, Power::FremenBattleFedaykin);
    muster.free_support_cancelled = cancelled(game, Power::FremenBattleSupport);
  } else if (muster.faction == Faction::Ixians) {
    muster.elite_cancelled = cancelled(game, Power::IxiansCyborgsStrength);
    muster.ixian_cunning = is_active(game, Power::IxiansCunning);
  }
  return muster;
}

Casualties dialed_mixes(const Game& game, Faction planner) {
  const SideMemory& memory = memory_of(game, planner);
  if (game.table.reads(Reading::CasualtyMixInPlan)) return {memory.mix};
  const Plan& plan = plan_of(game.table, planner);
  return casualties_of(memory.army, plan.dial, plan.support);
}

Troops reinforcement_cost(const Table& table, Faction planner) {
  return first_of(reserve_troops(table, planner), kReinforcementsCost);
}

Forces reinforcement_cost_here(const Table& table, Faction planner) {
  for (const Detachment& part : reinforcement_cost(table, planner)) {
    if (part.from == table.battle.place) return part.forces;
  }
  return {};
}

Leaders available_leaders(const Game& game, Faction seat) {
  return game.table[seat].leaders.where(
      [&](Leader leader) { return may_fight_here(game.table, game.battle.fought_in[leader]); });
}

bool kwisatz_could_join(const Game& game) {
  return game.table.kwisatz == Kwisatz::Ready && is_planner(game.table, Faction::Atreides) &&
         may_fight_here(game.table, game.battle.kwisatz_in);
}

void lose_in_battle(Game& game, Faction seat, const Troops& troops) {
  Table& table = game.table;
  shift(table, seat, troops, Place::Tanks);
  if (seat != Faction::Atreides || !table.advanced() || table.kwisatz != Kwisatz::Dormant) return;
  game.battle.atreides_losses += total_of(troops).total();
  if (game.battle.atreides_losses >= kLossesThatAwaken) table.kwisatz = Kwisatz::Ready;
}

void withdraw_all_but(Table& table, Faction seat, const Troops& staying) {
  for (Detachment part : troops_at(table, seat, battle_locations(table))) {
    for (const Detachment& kept : staying) {
      if (kept.from == part.from) part.forces -= kept.forces;
    }
    return_to_reserves(table, seat, part.from, part.forces);
  }
}

ArmyProfile public_profile(const Game& game, const Side& side) {
  if (side.faction == Faction::None) return {};
  const Army army = army_of(muster_of(game, side.faction));
  return {max_dial(army), max_support(army), army.temporary.count};
}

Cards reserved_by_plan(const Game& game, Faction seat) {
  if (!is_planner(game.table, seat) || game.battle.fight.cards_put_away) return {};
  const Side& side = side_of(game.table, seat);
  return cards_in(side.plan) | cards_in(side.disclosure);
}

}  // namespace truthsayer::engine
