// Sealing and revealing the battle plans.
#include "model/battle/plan.hpp"

#include "model/battle/army_rules.hpp"
#include "model/battle/casualties.hpp"
#include "model/battle/commitments.hpp"
#include "model/battle/losses.hpp"
#include "model/battle/plan_rules.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/movement/no_field.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kPartnersNoField{
    "richese.reveal.beside-ecaz", Status::Provisional, Source::FactionSheet,
    "When Ecaz plans for both, it cannot dial the forces behind a No-Field."};

bool is_elsewhere(const State& state, Place fought_in) {
  return fought_in != Place::None && !state.battle.fight.ground.contains(fought_in);
}

Plan plan_in(const Action& action) {
  return {.leader = action.leader,
          .hero = action.card,
          .weapon = action.weapon,
          .defense = action.defense,
          .kwisatz = action.power == Power::AtreidesKwisatz,
          .dial = action.dial,
          .support = action.support};
}

Objection pieces_held(const State& state, Faction seat, const Plan& plan) {
  const Player& player = state.table()[seat];
  if (!player.hand.includes(cards_in(plan))) return {kBattlePlan, "a card is not in the hand"};
  if (plan.weapon != Card::None && plan.weapon == plan.defense) {
    return {kBattlePlan, "one card cannot fill both slots"};
  }
  if (plan.hero != Card::None &&
      (!kCheapHeroes.contains(plan.hero) || plan.leader != Leader::None)) {
    return {kBattlePlan, "a plan has one leader or one Cheap Hero"};
  }
  if (plan.leader != Leader::None && !player.leaders.contains(plan.leader)) {
    return {kBattlePlan, "that leader does not serve this seat"};
  }
  if (is_elsewhere(state, state.battle.fought_in[plan.leader])) {
    return {kBattleLeader, "that leader has fought in another territory this turn"};
  }
  if (plan.kwisatz && !(is_led(plan) && kwisatz_may_join(state, seat))) {
    return {kKwisatzHaderach, "the Kwisatz Haderach cannot join this plan"};
  }
  return {};
}

Objection dial_legal(const State& state, const Side& side, const Plan& plan) {
  if (plan.support > support_means(state, side.faction)) {
    return {kBattleSupport, "the planner cannot pay that support"};
  }
  const DialedArmy army = army_of(
      state, side, {.no_field = true, .reinforcements = in_plan(plan, Card::Reinforcements)});
  if (can_dial(army, plan.dial, plan.support, state.table().setup.rulings)) return {};
  return {kBattleDial, "no counters of the army make that dial with that support"};
}

Objection may_plan(const State& state, const Window& /*window*/, const Action& action) {
  if (action.power != Power::None && action.power != Power::AtreidesKwisatz) {
    return {kBattlePlan, "only the Kwisatz Haderach joins a plan"};
  }
  const Side& side = side_with(state.table(), action.seat);
  const Plan plan = plan_in(action);
  const bool unarmed = combatant(state, action.seat).ecaz_special;
  if (const Objection objection = pieces_held(state, action.seat, plan)) return objection;
  if (const Objection objection = plan_cards_legal(state, side, plan, unarmed)) return objection;
  if (const Objection objection = dial_legal(state, side, plan)) return objection;
  const int pledge = support_means(state, action.seat) - state.table()[action.seat].spice;
  if (const Objection objection = may_ask_aid(action, pledge)) return objection;
  return keeps_commitments(state, side, plan);
}

// Fires the clauses that have kept something out of the side's plan.
void fire_limits(State& state, const Side& side) {
  const Player& player = state.table()[side.faction];
  if (available_leaders(state, side.faction) != player.leaders) state.fire(kBattleLeader);
  if (side.partner == Faction::Richese && behind_no_field(state, side) > 0)
    state.fire(kPartnersNoField);
  if (player.hand.contains(Card::HarassAndWithdraw) && is_led(side.plan)) {
    const bool unarmed = combatant(state, side.faction).ecaz_special;
    const Plan harassing{
        .leader = side.plan.leader, .hero = side.plan.hero, .weapon = Card::HarassAndWithdraw};
    if (plan_cards_legal(state, side, harassing, unarmed).clause == &kHomeworldReturn)
      state.fire(kHomeworldReturn);
  }
}

void seal_plan(State& state, const Window& /*window*/, const Action& action) {
  Side& side = mark_side(state, action.seat);
  side.plan = plan_in(action);
  combatant(state, action.seat).aid = action.aid;
  fire_limits(state, side);
  fire_releases(state, side);
  side.sealed = true;
  state.fire(kBattlePlan);
}

void reveal_plans(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  BattleMemory& memory = state.battle;
  state.markers().battle.revealed = true;
  memory.wheels = planners_of(table);
  if (stands_on(side_with(table, Faction::Richese), Faction::Richese) &&
      no_field_among(table, memory.fight.ground)) {
    reveal_no_field(state);
  }
  if (is_world(table.battle.place)) {
    memory.fight.population = population_of(table, battle_world(table));
  }
  for (const Side* side : both_sides(table)) {
    commit_army(state, *side);
    confirm_mix(state, *side);

    const Place territory = memory.fight.ground.first();
    if (side->plan.leader != Leader::None) memory.fought_in[side->plan.leader] = territory;
    if (side->plan.kwisatz) memory.kwisatz_in = territory;
  }
}

const VerbEntry kPlanVerb{Verb::Plan, {.eligible = may_plan, .outcome = seal_plan}};
const SiteEntry kPlanSite{
    Site::Plan,
    {.waiting = [](const State& state, const Window&) { return planners_of(state.table()); },
     .may_pass =
         [](const State&, const Window&, Faction) {
           return Objection{kBattlePlan, "each side must make a plan"};
         }}};
const SiteEntry kRevealSite{Site::RevealPlans, {.outcome = reveal_plans}};

}  // namespace

Leaders available_leaders(const State& state, Faction seat) {
  return state.table()[seat].leaders.where(
      [&](Leader leader) { return !is_elsewhere(state, state.battle.fought_in[leader]); });
}

bool kwisatz_may_join(const State& state, Faction planner) {
  return state
      .ask(kKwisatzJoining, {.faction = planner,
                             .kwisatz = state.table().kwisatz,
                             .fought_elsewhere = is_elsewhere(state, state.battle.kwisatz_in),
                             .cancelled = cancelled(state, Power::AtreidesKwisatz)})
      .allowed;
}

int support_means(const State& state, Faction planner) {
  const Table& table = state.table();
  const Faction ally = table[planner].ally;
  return state
      .ask(kSupportMeans, {.spice = table[planner].spice,
                           .pledge = table.pledges[ally],
                           .ally = ally,
                           .cancelled = cancelled(state, Power::ChoamAlly)})
      .means;
}

Objection plan_cards_legal(const State& state, const Side& side, const Plan& plan, bool unarmed) {
  const Table& table = state.table();
  const Faction seat = side.faction;
  PlanContents<Plain> facts{.led = is_led(plan),
                            .could_be_led = is_led(plan) || table[seat].hand.meets(kCheapHeroes) ||
                                            !available_leaders(state, seat).empty(),
                            .weapon = plan.weapon,
                            .defense = plan.defense,
                            .ecaz_special = unarmed,
                            .native = battle_native(table) == seat};
  if (facts.plays(Card::Reinforcements)) {
    facts.reserves = reserves_of(table, seat).total() -
                     (seat == Faction::Richese ? behind_no_field(state, side) : 0);
  }
  if (const Objection objection =
          unless_allowed(state, kPlanContents, facts, "that leader and those cards make no plan")) {
    return objection;
  }
  if (!facts.plays(Card::HarassAndWithdraw)) return {};
  // Which counters will go home is not known yet, so every world that could take one must be open.
  return may_return_home(state, seat, {1, 1});
}

}  // namespace truthsayer::model
