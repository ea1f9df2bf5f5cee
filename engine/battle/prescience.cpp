// Prescience: the questions, the answers, and asking again when an answer cannot be kept.
#include "engine/battle/battle.hpp"
#include "engine/battle/commitments.hpp"
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

constexpr Options kElements{Option::Leader, Option::Weapon, Option::Defense, Option::Dial};

Faction witness_for(const Table& table, Faction seer) {
  return foe_of(table, planner_for(table, seer));
}

void ask_for(Game& game, Faction planner, Option element) {
  memory_of(game, planner).asked = element;
  game.agenda.open({.site = Site::Disclose, .subject = planner});
}

// ---- The questions

Options open_elements(const Table& table, const Action& action) {
  const Side& side = side_of(table, witness_for(table, action.seat));
  const bool concealed = (side.faction == Faction::Richese || side.partner == Faction::Richese) &&
                         battle_ground(table).contains(table.no_fields.place);
  const Options open = kElements - side.disclosed;
  return concealed && action.seat == Faction::Atreides ? open.without(Option::Dial) : open;
}

Refusal refuse_seer(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (action.verb == Verb::Foresee) {
    return refuse_own_or_borrowed(table, action, Faction::Atreides, Power::AtreidesPrescience);
  }
  if (const Refusal why = refuse_unless_planning(table, window, action.seat)) return why;
  if (!game.battle.fight.prescience_used) return "Prescience has not been used in this battle";
  if (table.reads(Reading::SecondQuestionUnavailable) &&
      cancelled_by_karama(game, Power::AtreidesPrescience)) {
    return "Karama has stopped the first question, so there is no second";
  }
  return refuse_panel(table, action, Power::AtreidesCunning);
}

Refusal refuse_question(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_seer(game, window, action)) return why;
  const bool open = open_elements(game.table, action).contains(action.option);
  return open ? kAllowed : "you cannot ask for that part of the plan";
}

void offer_questions(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  Action& action = offer.fixed;
  action.power = action.verb == Verb::Foresee
                     ? own_or_borrowed(action.seat, Faction::Atreides, Power::AtreidesPrescience)
                     : Power::AtreidesCunning;
  if (refuse_seer(game, window, action) != kAllowed) return;
  offer.options = open_elements(game.table, action);
  offers.push_back(offer);
}

void put_question(Game& game, const Window& /*window*/, const Action& action) {
  game.battle.fight.prescience_used = true;
  if (cancelled(game, action.power)) return;
  ask_for(game, witness_for(game.table, action.seat), action.option);
}

constexpr VerbRules kQuestion{refuse_question, offer_questions, declare_own_or_borrowed,
                              put_question};
const VerbEntry kForesee(Verb::Foresee, kQuestion);
const VerbEntry kForeseeAgain(Verb::ForeseeAgain, kQuestion);

// ---- The answers

Plan answer_in(const Action& action) {
  const Plan any{.leader = action.leader,
                 .hero = action.card,
                 .weapon = action.card,
                 .defense = action.card,
                 .dial = action.dial};
  Plan answer;
  copy_element(action.option, any, answer);
  return answer;
}

Action disclosure_of(Faction seat, Option element, const Plan& plan) {
  Plan answer;
  copy_element(element, plan, answer);
  return {.verb = Verb::Disclose,
          .seat = seat,
          .option = element,
          .card = cards_in(answer).first(),
          .leader = answer.leader,
          .dial = answer.dial};
}

// What a new answer has to fit: the other answer binds unless it is broken itself.
Terms terms_for_answer(const Game& game, Faction planner, Option element) {
  const Side& side = side_of(game.table, planner);
  Terms terms = standing_terms(game, planner);
  for (const Option other : side.disclosed.without(element)) {
    const Terms both = with_answer(terms, other, side.disclosure);
    if (can_keep(game, planner, both)) terms = both;
  }
  return terms;
}

bool fits(const Game& game, const Terms& terms, const Action& action) {
  return can_keep(game, action.seat, with_answer(terms, action.option, answer_in(action)));
}

Refusal refuse_answer(const Game& game, const Window& /*window*/, const Action& action) {
  const Side& side = side_of(game.table, action.seat);
  const Option element = memory_of(game, action.seat).asked;
  if (action != disclosure_of(action.seat, element, answer_in(action)) ||
      (action.leader != Leader::None && action.card != Card::None)) {
    return "disclose just the part of the plan that was asked for";
  }
  if (side.sealed) {
    const bool truthful = action == disclosure_of(action.seat, element, side.plan);
    return truthful ? kAllowed : "your sealed plan says otherwise";
  }
  return fits(game, terms_for_answer(game, action.seat, element), action)
             ? kAllowed
             : "no legal plan would agree with that answer";
}

void offer_answers(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  const Side& side = side_of(game.table, seat);
  const Option element = memory_of(game, seat).asked;
  if (side.sealed) {
    offers.push_back({.fixed = disclosure_of(seat, element, side.plan)});
    return;
  }
  const Terms terms = terms_for_answer(game, seat, element);
  const auto consider = [&](const Plan& plan) {
    offer.fixed = disclosure_of(seat, element, plan);
    if (fits(game, terms, offer.fixed)) offers.push_back(offer);
  };
  const Resources resources = resources_of(game, seat, playable_cunning(game, seat));
  consider({});
  if (element == Option::Dial) {
    for (int dial = 1; dial <= max_dial(resources.army); ++dial) consider({.dial = dial});
    return;
  }
  for (const Card card : resources.cards) consider({.hero = card, .weapon = card, .defense = card});
  if (element != Option::Leader) return;
  for (const Leader leader : resources.leaders) consider({.leader = leader});
}

Action plainest_answer(const Game& game, const Window& /*window*/, Faction seat) {
  const Side& side = side_of(game.table, seat);
  const Option element = memory_of(game, seat).asked;
  if (side.sealed) return disclosure_of(seat, element, side.plan);
  const Terms terms = terms_for_answer(game, seat, element);
  std::optional<Plan> plan = find_plan(resources_of(game, seat), terms);
  if (!plan) plan = find_plan(resources_of(game, seat, playable_cunning(game, seat)), terms);
  return disclosure_of(seat, element, plan.value_or(Plan{}));
}

void disclose(Game& game, const Window& /*window*/, const Action& action) {
  Side& side = side_of(game.table, action.seat);
  SideMemory& memory = memory_of(game, action.seat);
  if (!side.disclosed.contains(action.option)) memory.answered.push_back(action.option);
  memory.asked = Option::None;
  side.disclosed.insert(action.option);
  copy_element(action.option, answer_in(action), side.disclosure);
}

const VerbEntry kDisclose(Verb::Disclose, {refuse_answer, offer_answers, disclose});
const SiteEntry kDiscloseSite(Site::Disclose, {.must = plainest_answer});

Option broken_answer(const Game& game, Faction planner) {
  const Side& side = side_of(game.table, planner);
  if (side.sealed || side.disclosed.empty()) return Option::None;
  if (can_keep(game, planner, binding_terms(game, planner))) return Option::None;
  const Terms terms = standing_terms(game, planner);
  const auto& answered = memory_of(game, planner).answered;
  for (const Option element : answered) {
    if (!can_keep(game, planner, with_answer(terms, element, side.disclosure))) return element;
  }
  return game.table.reads(Reading::ClashingAnswersEarlier) ? answered.front() : answered.back();
}

}  // namespace

void schedule_prescience(Game& game) {
  open_for_owner_or_holders(game, Site::Prescience, Faction::Atreides);
}

void reask_broken_answer(Game& game, const Window& open_window) {
  if (open_window.site != Site::Plan) return;
  for (const Faction planner : planners_of(game.table)) {
    const Option element = broken_answer(game, planner);
    if (element != Option::None) ask_for(game, planner, element);
  }
}

}  // namespace truthsayer::engine
