// Truthtrance: questions of fact, and questions whose answers bind a plan or a shipment.
#include "engine/battle/commitments.hpp"
#include "engine/battle/fight.hpp"
#include "engine/movement/turns.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Options kFacts{Option::HoldsCard, Option::HoldsTraitor, Option::HasSpice};
constexpr Options kPlanQuestions{Option::WillPlay, Option::WillLead, Option::WillDial};

// Any number may be asked about, but only the lower range is worth a question.
constexpr std::array<Range, 2> kNumbers{{{0, 24}, {25, 1000}}};

// ---- The question

bool may_be_asked(const Game& game, Faction target, Option question) {
  const Table& table = game.table;
  if (kFacts.contains(question)) return true;
  if (kPlanQuestions.contains(question)) return is_planner(table, target) && !table.battle.revealed;
  return question == Option::WillShip && table.phase <= Phase::Shipment &&
         may_still_ship(game, target);
}

// Whether the action carries its question's field, and no other.
bool is_well_put(const Action& action) {
  const Option question = action.option;
  const bool of_card = question == Option::HoldsCard || question == Option::WillPlay;
  const bool of_leader = question == Option::HoldsTraitor || question == Option::WillLead;
  return (action.weapon != Card::None) == of_card && (action.leader != Leader::None) == of_leader &&
         (action.territory != Territory::None) == (question == Option::WillShip) &&
         (action.amount == 0 || question == Option::HasSpice) &&
         (action.dial == 0 || question == Option::WillDial);
}

Refusal refuse_question(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_card(game, action.seat, action.card, kTruthtrances)) return why;
  if (!game.table.seats(action.target) || action.target == action.seat) {
    return "put the question to another player";
  }
  if (!may_be_asked(game, action.target, action.option)) return "you cannot ask them that now";
  return is_well_put(action) ? kAllowed : "give exactly what that question asks about";
}

void offer_question(Option question, Offer offer, Offers& offers) {
  offer.fixed.option = question;
  if (question == Option::HasSpice || question == Option::WillDial) {
    for (const Range range : kNumbers) {
      (question == Option::HasSpice ? offer.amount : offer.dial) = range;
      offers.push_back(offer);
    }
    return;
  }
  if (question == Option::HoldsCard || question == Option::WillPlay) {
    offer.weapons = Cards::all();
  } else if (question == Option::WillShip) {
    offer.territories = Territories::all();
  } else {
    offer.leaders = Leaders::all();
  }
  offers.push_back(offer);
}

void offer_questions(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  offer.cards = game.table[seat].hand & kTruthtrances;
  if (offer.cards.empty()) return;
  for (const Option question : (kFacts | kPlanQuestions).with(Option::WillShip)) {
    offer.targets = game.table.seated.without(seat).where(
        [&](Faction target) { return may_be_asked(game, target, question); });
    if (!offer.targets.empty()) offer_question(question, offer, offers);
  }
}

void ask(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  game.agenda.open({Site::Answer, action.target});
}

const VerbEntry kTruthtrance(Verb::Truthtrance, {refuse_question, offer_questions, ask});

// ---- The answer

const Action& pending_question(const Game& game) { return game.declared.back().action; }

Promise promise_for(const Action& question, bool yes) {
  return {question.option, question.weapon, question.leader, question.dial, yes};
}

bool is_fact(const Player& player, const Action& question) {
  if (question.option == Option::HasSpice) return player.spice >= question.amount;
  if (question.option == Option::HoldsTraitor) return player.traitors.contains(question.leader);
  return player.hand.meets(copies_of(question.weapon));
}

bool may_promise_plan(const Game& game, Faction planner, const Promise& promise) {
  const Side& side = side_of(game.table, planner);
  if (side.sealed) return says_yes(side.plan, promise) == promise.yes;
  Terms terms = binding_terms(game, planner);
  terms.promises.push_back(promise);
  return can_keep(game, planner, terms);
}

bool may_promise_shipment(const BattleMemory& memory, Faction seat, Territory there, bool yes) {
  const Territory promised = memory.will_ship[seat];
  if (promised != Territory::None) return yes == (promised == there);
  return !yes || !memory.will_not_ship[seat].contains(there);
}

bool may_answer(const Game& game, bool yes) {
  const Action& question = pending_question(game);
  const Faction seat = question.target;
  if (kFacts.contains(question.option)) return is_fact(game.table[seat], question) == yes;
  if (question.option == Option::WillShip) {
    return may_promise_shipment(game.battle, seat, question.territory, yes);
  }
  return may_promise_plan(game, seat, promise_for(question, yes));
}

Refusal refuse_answer(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.option != Option::Yes && action.option != Option::No) return "answer yes or no";
  return may_answer(game, action.option == Option::Yes) ? kAllowed : "that answer cannot be true";
}

void offer_answers(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.options.assign(Option::Yes, may_answer(game, true));
  offer.options.assign(Option::No, may_answer(game, false));
  offers.push_back(offer);
}

Action plainest_answer(const Game& game, const Window& /*window*/, Faction seat) {
  return {.verb = Verb::Answer,
          .seat = seat,
          .option = may_answer(game, false) ? Option::No : Option::Yes};
}

void answer(Game& game, const Window& /*window*/, const Action& action) {
  const Action& question = pending_question(game);
  const bool yes = action.option == Option::Yes;
  if (question.option == Option::WillShip && yes) {
    game.battle.will_ship[action.seat] = question.territory;
  } else if (question.option == Option::WillShip) {
    game.battle.will_not_ship[action.seat].insert(question.territory);
  } else if (kPlanQuestions.contains(question.option)) {
    memory_of(game, action.seat).promises.push_back(promise_for(question, yes));
  }
}

const VerbEntry kAnswer(Verb::Answer, {refuse_answer, offer_answers, answer});
const SiteEntry kAnswerSite(Site::Answer, {.must = plainest_answer});

}  // namespace
}  // namespace truthsayer::engine
