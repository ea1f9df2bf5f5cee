// Sealing the two Battle Plans, and revealing them.
#include "engine/battle/commitments.hpp"
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Plan plan_in(const Action& action) {
  return {.leader = action.leader,
          .hero = action.card,
          .weapon = action.weapon,
          .defense = action.defense,
          .kwisatz = action.power == Power::AtreidesKwisatz,
          .dial = action.dial,
          .support = action.support};
}

Refusal refuse_sealing(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.power != Power::None && action.power != Power::AtreidesKwisatz) {
    return "only the Kwisatz Haderach can join a plan";
  }
  if (action.aid > support_aid(game, action.seat)) return kNotPledged;
  return refuse_plan(resources_of(game, action.seat), binding_terms(game, action.seat),
                     plan_in(action));
}

// One copy of the offer for each way to lead the plan.
void offer_commanders(const Latitude& latitude, bool kwisatz, Offer offer, Offers& offers) {
  if (latitude.leaderless) offers.push_back(offer);
  for (const Power power : {Power::None, Power::AtreidesKwisatz}) {
    if (power != Power::None && !kwisatz) return;
    offer.fixed.power = power;
    if (!latitude.leaders.empty()) offers.emplace_back(offer).leaders = latitude.leaders;
    if (!latitude.heroes.empty()) offers.emplace_back(offer).cards = latitude.heroes;
  }
}

// An offer for each unbroken run of dials that one amount of support allows.
void offer_plans(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Resources resources = resources_of(game, offer.fixed.seat);
  const Latitude latitude = latitude_of(resources, binding_terms(game, offer.fixed.seat));
  offer.aid = {0, support_aid(game, offer.fixed.seat)};
  offer.weapons = latitude.weapons;
  offer.defenses = latitude.defenses;
  const bool reinforces = resources.cards.contains(Card::Reinforcements);
  const int most = max_support(resources.army);
  for (int support = 0; support <= most && support <= resources.spice; ++support) {
    Dials dials = dials_of(resources.army, support);
    if (reinforces) dials |= dials_of(resources.reinforced_army, support);
    dials &= latitude.dials;
    offer.fixed.support = support;
    for (int dial = 0; dials.any(); ++dial, dials >>= 1) {
      if (!dials.test(0)) continue;
      offer.dial.least = dial;
      for (; dials.test(1); dials >>= 1) ++dial;
      offer.dial.most = dial;
      offer_commanders(latitude, resources.kwisatz, offer, offers);
    }
  }
}

// A planner whose word rests on a Cunning that it still holds has to play that first.
Action plainest_plan(const Game& game, const Window& /*window*/, Faction seat) {
  const std::optional<Plan> plan = find_plan(resources_of(game, seat), binding_terms(game, seat));
  if (!plan) {
    return {.verb = seat == Faction::Ixians ? Verb::IxianCunning : Verb::EmperorCunning,
            .seat = seat,
            .power = playable_cunning(game, seat)};
  }
  return {.verb = Verb::Plan,
          .seat = seat,
          .card = plan->hero,
          .weapon = plan->weapon,
          .defense = plan->defense,
          .leader = plan->leader,
          .dial = plan->dial,
          .support = plan->support};
}

void seal_plan(Game& game, const Window& /*window*/, const Action& action) {
  Side& side = side_of(game.table, action.seat);
  side.plan = plan_in(action);
  side.sealed = true;
  memory_of(game, action.seat).aid = action.aid;
}

const VerbEntry kPlan(Verb::Plan, {refuse_sealing, offer_plans, seal_plan});
const SiteEntry kPlanSite(Site::Plan, {.must = plainest_plan});

// ---- fix-mix

Casualties mixes_for_plan(const Game& game, Faction planner) {
  const Plan& plan = plan_of(game.table, planner);
  const Resources resources = resources_of(game, planner);
  return casualties_of(resources.army_for(plan), plan.dial, plan.support);
}

Refusal refuse_mix(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.troops.size() != 1 || action.troops.front().from != game.table.battle.place)
    return "name one group, from the place of the battle";
  return mixes_for_plan(game, action.seat).contains(total_of(action.troops))
             ? kAllowed
             : "those forces do not make your dial with your support";
}

void offer_mixes(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  for (const Forces mix : mixes_for_plan(game, offer.fixed.seat)) {
    offer.fixed.troops = {{game.table.battle.place, mix}};
    if (!mix.empty()) offers.push_back(offer);
  }
}

void fix_mix(Game& game, const Window& /*window*/, const Action& action) {
  memory_of(game, action.seat).mix = total_of(action.troops);
}

const VerbEntry kFixMix(Verb::FixMix, {refuse_mix, offer_mixes, fix_mix});

// ---- reveal-plans

void commit_army(Game& game, Faction planner) {
  const Table& table = game.table;
  const Side& side = side_of(table, planner);
  SideMemory& memory = memory_of(game, planner);
  Muster muster = muster_of(game, planner);
  if (plays(side.plan, Card::Reinforcements)) {
    muster.forces -= reinforcement_cost_here(table, planner);
  }
  memory.army = army_of(muster);
  if (table.reads(Reading::CasualtyMixInPlan)) {
    const Casualties mixes = casualties_of(memory.army, side.plan.dial, side.plan.support);
    if (!mixes.contains(memory.mix)) memory.mix = mixes.back();
  }
  if (side.partner != Faction::None && !cancelled(game, Power::EcazOccupyBattle)) {
    memory.ecaz_forces = forces_at(table, Faction::Ecaz, battle_locations(table)).total();
  }
}

void commit_leader(Game& game, Faction planner) {
  const Plan& plan = plan_of(game.table, planner);
  const Place here = battle_ground(game.table).first();
  if (plan.leader != Leader::None) game.battle.fought_in[plan.leader] = here;
  if (plan.kwisatz) game.battle.kwisatz_in = here;
}

void reveal_plans(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  Battle& battle = table.battle;
  battle.revealed = true;
  game.battle.wheels = {battle.attacker.faction, battle.defender.faction};
  const Factions fighting =
      game.battle.wheels | Factions{battle.attacker.partner, battle.defender.partner};
  if (fighting.contains(Faction::Richese) && battle_ground(table).contains(table.no_fields.place)) {
    reveal_no_field(table);
  }
  if (is_world(battle.place)) {
    game.battle.fight.native_bonus = native_battle_bonus(table, world_at(battle.place));
  }
  for (const Faction planner : planners_of(table)) {
    commit_army(game, planner);
    commit_leader(game, planner);
  }
  schedule_traitor_calls(game);
  schedule_weapon_choices(game);
  game.agenda.open({.site = Site::ResolveBattle});
}

const SiteEntry kRevealPlans(Site::RevealPlans, {.run = reveal_plans});

}  // namespace

void schedule_plans(Game& game) {
  const Battle& battle = game.table.battle;
  const Factions planners{battle.attacker.faction, battle.defender.faction};
  game.agenda.open_for(planners, {.site = Site::Plan});
  if (game.table.reads(Reading::CasualtyMixInPlan))
    game.agenda.open_for(planners, {.site = Site::FixMix});
  game.agenda.open({.site = Site::RevealPlans});
}

}  // namespace truthsayer::engine
