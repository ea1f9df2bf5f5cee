// Questions about the opposing plan, by the Atreides or through their Nexus card, and the answers.
#include "model/battle/commitments.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

constexpr Options kElements{Option::Leader, Option::Weapon, Option::Defense, Option::Dial};

const Side& side_asked_by(const Table& table, Faction seer) {
  return side_against(table, planner_served_by(table, seer));
}

PlanQuestion<Plain> question_in(const State& state, const Action& action) {
  const Side& side = side_asked_by(state.table(), action.seat);
  const Fight& fight = state.battle.fight;
  const bool second = action.power == Power::AtreidesCunning;
  return {
      .power = action.power,
      .element = action.option,
      .no_field = stands_on(side, Faction::Richese) && no_field_among(state.table(), fight.ground),
      .disclosed = side.disclosed.contains(action.option),
      .first_declared = second && fight.foreseen,
      .first_cancelled = second && cancelled_by_karama(state, Power::AtreidesPrescience),
      .cancelled = cancelled_by_karama(state, action.power),
      .betrayed = betrayed(state, action.power)};
}

Objection question_legal(const State& state, const Action& action) {
  if (!kElements.contains(action.option)) {
    return {kBattlePrescience, "Prescience asks for the leader, weapon, defense or dial"};
  }
  return unless_allowed(state, kPlanQuestion, question_in(state, action),
                        "that element cannot be asked for");
}

Objection may_foresee(const State& state, const Window& /*window*/, const Action& action) {
  if (action.seat != Faction::Atreides) {
    if (const Objection objection = panel_eligible(state, action, Power::AtreidesSecretAlly)) {
      return objection;
    }
  } else if (action.power != Power::AtreidesPrescience) {
    return {kPresciencePower, "the Atreides first ask by their own advantage"};
  }
  return question_legal(state, action);
}

Objection may_foresee_again(const State& state, const Window& window, const Action& action) {
  if (window.site != Site::Plan || !window.waiting.contains(action.seat)) {
    return {kAtreidesCunning, "it is played in the holder's own battle, before its plan"};
  }
  if (const Objection objection = panel_eligible(state, action, Power::AtreidesCunning)) {
    return objection;
  }
  return question_legal(state, action);
}

void declare_question(State& state, const Window& /*window*/, const Action& action) {
  state.battle.fight.foreseen = true;
  is_panel(action.power) ? play_panel(state, action.seat, action.power)
                         : owe_karama_and_betrayal(state, action.seat, action.power);
}

// The answer is owed by the order of the battle, except for a question put at `plan`.
void put_question(State& state, const Window& window, const Action& action) {
  const PlanQuestion<Plain> question = question_in(state, action);
  if (!state.ask(kPlanQuestion, question).allowed) return;
  state.enact(kPlanQuestion, question);
  const Faction opponent = side_asked_by(state.table(), action.seat).faction;
  combatant(state, opponent).asked.push_back(action.option);
  if (window.site == Site::Plan) state.owe(kAtreidesCunning, {Site::Disclose, opponent});
}

Option element_wanted(const State& state, const Side& side, Fired* fired = nullptr) {
  for (const Option element : combatant(state, side.faction).asked) {
    if (!side.disclosed.contains(element)) return element;
  }
  return broken_answer(state, side, fired);
}

Plan answer_in(const Action& action) {
  const auto card_as = [&](Option element) {
    return action.option == element ? action.card : Card::None;
  };
  return {.leader = action.leader,
          .hero = card_as(Option::Leader),
          .weapon = card_as(Option::Weapon),
          .defense = card_as(Option::Defense),
          .dial = action.dial};
}

Objection may_disclose(const State& state, const Window& /*window*/, const Action& action) {
  const Side& side = side_with(state.table(), action.seat);
  const Option element = action.option;
  const Plan answer = answer_in(action);
  Plan alone;
  copy_element(alone, answer, element);
  if (element != element_wanted(state, side) || alone != answer ||
      (element == Option::Dial && action.card != Card::None)) {
    return {kBattlePrescience, "the answer gives the element that was asked for, and no other"};
  }
  const bool kept = side.sealed ? same_element(side.plan, answer, element)
                                : can_disclose(state, side, element, answer);
  return kept ? Objection{} : Objection{kBattlePrescience, "no legal plan would keep that answer"};
}

void disclose(State& state, const Window& /*window*/, const Action& action) {
  Side& side = mark_side(state, action.seat);
  element_wanted(state, side, &state.fired);
  side.disclosed.insert(action.option);
  copy_element(side.disclosure, answer_in(action), action.option);
  state.fire(kBattlePrescience);
}

Objection answer_is_broken(const State& state, const Window& window) {
  if (window.power == Power::None && is_planner(state.table(), window.subject) &&
      broken_answer(state, side_with(state.table(), window.subject)) != Option::None) {
    return {};
  }
  return {kBattlePrescience, "this seat has nothing to disclose"};
}

void fire_hidden_dial(State& state, const Window& window) {
  if (window.subject != Faction::Atreides) return;
  const Action about_dial{
      .seat = window.subject, .power = Power::AtreidesPrescience, .option = Option::Dial};
  fire_refusals(state, kPlanQuestion, question_in(state, about_dial));
}

const VerbEntry kForeseeVerb{
    Verb::Foresee, {.eligible = may_foresee, .outcome = declare_question, .resolve = put_question}};
const VerbEntry kForeseeAgainVerb{
    Verb::ForeseeAgain,
    {.eligible = may_foresee_again, .outcome = declare_question, .resolve = put_question}};
const VerbEntry kDiscloseVerb{Verb::Disclose, {.eligible = may_disclose, .outcome = disclose}};
const SiteEntry kPrescienceSite{Site::Prescience, {.closed = fire_hidden_dial}};
const SiteEntry kDiscloseSite{
    Site::Disclose,
    {.warrant = answer_is_broken, .may_pass = [](const State&, const Window&, Faction) {
       return Objection{kBattlePrescience, "the question must be answered"};
     }}};

}  // namespace
}  // namespace truthsayer::model
