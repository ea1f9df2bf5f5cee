// Truthtrance: typed questions, true answers, and the promises that they leave.
#include "model/battle/truthtrance.hpp"

#include "model/battle/commitments.hpp"
#include "model/battle/sides.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {

const Clause kTruthtrance{"truthtrance.ask", Status::Printed, Source::TreacheryCard,
                          "Truthtrance gets a true yes or no from another seat, and an answer "
                          "about its plan binds it while a legal plan can keep it."};
const Clause kTruthtranceShipment{"truthtrance.ask.shipment", Status::Composed, Source::Faq,
                                  "An answer about where a seat will ship binds it for the turn, "
                                  "while it can be kept."};

namespace {

const Clause kTypedQuestions{"truthtrance.ask.typed", Status::Provisional, Source::TreacheryCard,
                             "A question is about another seat's card, traitor or spice, its plan "
                             "in this battle, or where it will ship this turn."};

constexpr Options kAboutPlans{Option::WillPlay, Option::WillLead, Option::WillDial};
constexpr Options kAboutFacts{Option::HoldsCard, Option::HoldsTraitor, Option::HasSpice};

bool carries_own_field_only(const Action& question) {
  const Option kind = question.option;
  const bool of_card = kind == Option::HoldsCard || kind == Option::WillPlay;
  const bool of_leader = kind == Option::HoldsTraitor || kind == Option::WillLead;
  return (question.weapon != Card::None) == of_card &&
         (question.leader != Leader::None) == of_leader &&
         (question.territory != Territory::None) == (kind == Option::WillShip) &&
         (question.amount == 0 || kind == Option::HasSpice) &&
         (question.dial == 0 || kind == Option::WillDial);
}

bool has_yet_to_ship(const State& state, Faction seat) {
  const Phase phase = state.table().phase;
  return phase < Phase::Shipment ||
         (phase == Phase::Shipment && !state.movement.phase.shipped.contains(seat));
}

bool can_be_asked(const State& state, const Action& question) {
  if (kAboutPlans.contains(question.option)) return is_planner(state.table(), question.target);
  if (question.option == Option::WillShip) return has_yet_to_ship(state, question.target);
  return kAboutFacts.contains(question.option);
}

Objection may_ask(const State& state, const Window& /*window*/, const Action& action) {
  if (const Objection objection = card_playable(state, action, Card::Truthtrance1, kTruthtrance)) {
    return objection;
  }
  if (action.target == action.seat || !state.table().seats(action.target)) {
    return {kTruthtrance, "the question is put to another seat"};
  }
  if (!carries_own_field_only(action) || !can_be_asked(state, action)) {
    return {kTypedQuestions, "that seat cannot be asked that now"};
  }
  return {};
}

void ask(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  state.owe(kTruthtrance, {Site::Answer, action.target});
}

bool is_fact(const Player& player, const Action& question) {
  if (question.option == Option::HoldsCard) return player.hand.meets(copies_of(question.weapon));
  if (question.option == Option::HoldsTraitor) return player.traitors.contains(question.leader);
  return player.spice >= question.amount;
}

PlanPromise promise_to(const Action& question, bool yes) {
  return {question.option, question.weapon, question.leader, question.dial, yes};
}

bool is_truthful(const State& state, const Action& question, bool yes) {
  const Faction seat = question.target;
  if (kAboutFacts.contains(question.option)) return is_fact(state.table()[seat], question) == yes;
  if (question.option == Option::WillShip) {
    const Territories promised = promised_shipments(state, seat);
    if (!yes) return !promised.contains(question.territory);
    return promised.without(question.territory).empty() &&
           !forsworn_shipments(state, seat).contains(question.territory);
  }
  const Side& side = side_with(state.table(), seat);
  const PlanPromise promise = promise_to(question, yes);
  return side.sealed ? keeps_promise(side.plan, promise) : can_promise(state, side, promise);
}

Objection may_answer(const State& state, const Window& /*window*/, const Action& action) {
  if (action.option != Option::Yes && action.option != Option::No) {
    return {kTruthtrance, "the answer is yes or no"};
  }
  if (is_truthful(state, state.declared.back().action, action.option == Option::Yes)) return {};
  return {kTruthtrance, "that answer is untrue, or could not be kept"};
}

void answer(State& state, const Window& /*window*/, const Action& action) {
  const Action& question = state.declared.back().action;
  const bool yes = action.option == Option::Yes;
  state.fire(kTruthtrance);
  if (question.option == Option::WillShip) {
    (yes ? state.battle.will_ship : state.battle.will_not_ship)[action.seat].insert(
        question.territory);
  } else if (kAboutPlans.contains(question.option)) {
    combatant(state, action.seat).promises.push_back(promise_to(question, yes));
  }
}

const VerbEntry kAskVerb{Verb::Truthtrance, {.eligible = may_ask, .outcome = ask}};
const VerbEntry kAnswerVerb{Verb::Answer, {.eligible = may_answer, .outcome = answer}};
const SiteEntry kAnswerSite{Site::Answer, {.may_pass = [](const State&, const Window&, Faction) {
                              return Objection{kTruthtrance, "the question must be answered"};
                            }}};

const Watcher kPromisesEnd{Watcher::When::Closes, Site::EndPhase, [](State& state, const Window&) {
                             if (state.table().phase != Phase::Shipment) return;
                             state.battle.will_ship = {};
                             state.battle.will_not_ship = {};
                           }};

}  // namespace

Territories promised_shipments(const State& state, Faction seat) {
  return state.battle.will_ship[seat];
}

Territories forsworn_shipments(const State& state, Faction seat) {
  return state.battle.will_not_ship[seat];
}

}  // namespace truthsayer::model
