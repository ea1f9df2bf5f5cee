// Residual Poison, Juice of Sapho, and the special Karamas of the Atreides and Ecaz.
#include "model/battle/preparation.hpp"

#include "model/battle/commitments.hpp"
#include "model/battle/plan.hpp"
#include "model/battle/plan_rules.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/market/sapho.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {
namespace {

const Clause kResidualPoison{"card.richese.residual-poison", Status::Printed, Source::TreacheryCard,
                             "Before any plan, Residual Poison kills one of the opponent's "
                             "available leaders at random, for no bounty."};
const Clause kAtreidesSpecial{"atreides.special", Status::Printed, Source::FactionSheet,
                              "With their special Karama, the Atreides see one side's whole plan."};

const Clause kPoisonersBattle{
    "card.richese.residual-poison.own-battle", Status::Provisional, Source::TreacheryCard,
    "Only a planner plays Residual Poison, and only while neither plan is sealed."};
const Clause kExposedFromAfar{"atreides.special.any-battle", Status::Provisional,
                              Source::FactionSheet,
                              "The Atreides need not fight in the battle whose plan they see."};

Objection may_poison(const State& state, const Window& window, const Action& action) {
  const Battle& battle = state.table().battle;
  if (!before_reveal(window) || !is_planner(state.table(), action.seat) || battle.attacker.sealed ||
      battle.defender.sealed) {
    return {kPoisonersBattle, "a planner plays it before either plan is sealed"};
  }
  return card_playable(state, action, Card::ResidualPoison, kResidualPoison);
}

void poison(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  const Faction victim = side_against(state.table(), action.seat).faction;
  if (available_leaders(state, victim).empty()) return;
  state.owe(kResidualPoison, {Site::PickLeader, victim, Power::ResidualPoison});
}

Objection may_succumb(const State& state, const Window& window, const Action& action) {
  if (available_leaders(state, window.subject).contains(action.leader)) return {};
  return {kResidualPoison, "that leader is not available for this battle"};
}

void succumb(State& state, const Window& /*window*/, const Action& action) {
  kill_leader(state, action.leader);
  state.fire(kResidualPoison);
}

Objection may_expose(const State& state, const Window& window, const Action& action) {
  if (!before_reveal(window) || !is_planner(state.table(), action.target) ||
      action.target == Faction::Atreides) {
    return {kAtreidesSpecial, "it shows another seat's plan, before the reveal"};
  }
  return special_eligible(state, action, Faction::Atreides);
}

void expose(State& state, const Window& /*window*/, const Action& action) {
  mark_side(state, action.target).exposed = true;
  state.fire(is_planner(state.table(), action.seat) ? kAtreidesSpecial : kExposedFromAfar);
}

Objection may_go_unarmed(const State& state, const Window& window, const Action& action) {
  const Side& side = side_with(state.table(), action.seat);
  const bool in_time = window.site == Site::Weapons ? is_unarmed(side.plan)
                                                    : before_reveal(window) and not side.sealed;
  if (side.faction != action.seat or not in_time)
    return {kEcazSpecial,
            "Ecaz plays it before its own plan, or after revealing one with no cards"};
  if (const Objection objection = special_eligible(state, action, Faction::Ecaz)) return objection;
  if (side.sealed or answers_survive_unarmed(state, side)) return {};
  return {kEcazSpecial, "Ecaz has bound itself to play a weapon or a defense"};
}

void go_unarmed(State& state, const Window& /*window*/, const Action& action) {
  combatant(state, action.seat).ecaz_special = true;
}

const SiteEntry kPrepareSite{Site::Prepare, {}};
const SiteEntry kTieBreakSite{Site::TieBreak, {}};
const VerbEntry kPoisonVerb{Verb::ResidualPoison, {.eligible = may_poison, .outcome = poison}};
const SiteEntry kPoisonPick{
    Site::PickLeader, Power::ResidualPoison, {.possible = may_succumb, .outcome = succumb}};
const VerbEntry kExposeVerb{Verb::ExposePlan, {.eligible = may_expose, .resolve = expose}};
const VerbEntry kEcazVerb{Verb::EcazSpecial, {.eligible = may_go_unarmed, .resolve = go_unarmed}};

}  // namespace

Faction earlier_planner(const State& state) {
  const Seats order = phase_order(state);
  return order[order.find_if([&](Faction seat) { return is_planner(state.table(), seat); })];
}

bool may_claim_tie_late(const State& state) {
  return state.table().seats(Faction::Richese) and not state.battle.fight.aggression_taken and
         state.ask(kAggressionClaim, {.revealed = true}).allowed;
}

Objection may_take_aggression(const State& state, const Window& window, const Action& action) {
  if (not(before_reveal(window) or window.site == Site::TieBreak) or
      not is_planner(state.table(), action.seat) or action.seat == earlier_planner(state) or
      state.battle.fight.aggression_taken) {
    return {kSaphoAggressor, "the planner that would lose a tie plays it, in that battle"};
  }
  return card_playable(state, action, Card::JuiceOfSapho, kSaphoAggressor);
}

void take_aggression(State& state, const Action& action) {
  discard(state, action.seat, action.card);
  state.enact(kAggressionClaim, {.revealed = state.table().battle.revealed});
  state.battle.fight.aggression_taken = true;
}

}  // namespace truthsayer::model
