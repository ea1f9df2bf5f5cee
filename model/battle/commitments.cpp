// Searches for a plan that keeps a set of commitments.
#include "model/battle/commitments.hpp"

#include "model/battle/casualties.hpp"
#include "model/battle/cunning.hpp"
#include "model/battle/plan.hpp"
#include "model/battle/plan_rules.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/truthtrance.hpp"
#include "model/battle/voice.hpp"

namespace truthsayer::model {
namespace {

const Clause kVoiceYields{
    "battle.voice.leaderless", Status::Provisional, Source::BaseRules,
    "A planner with no leader plays its Cheap Hero even though the Voice forbids it."};
const Clause kPromiseYields{"truthtrance.ask.precedence", Status::Provisional,
                            Source::TreacheryCard,
                            "An answer to Truthtrance gives way to the Voice and to an earlier "
                            "answer, and Prescience gives way to all of them."};

struct Commitments {
  Demand voice;
  List<PlanPromise, 5> promises;
  Options disclosed;
  Plan disclosure;
  bool unarmed = false;

  Commitments with(const PlanPromise& promise) const {
    Commitments more = *this;
    more.promises.push_back(promise);
    return more;
  }
  Commitments with(Options elements, const Plan& answers) const {
    Commitments more = *this;
    more.disclosed |= elements;
    for (const Option element : elements) copy_element(more.disclosure, answers, element);
    return more;
  }
};

Objection broken_by(const Commitments& bound, const Plan& plan, bool dial_chosen = true) {
  if (!bound.voice.met_by(plan)) return {kBattleVoice, "the plan disobeys the Voice"};
  for (const PlanPromise& promise : bound.promises) {
    if ((dial_chosen || promise.question != Option::WillDial) && !keeps_promise(plan, promise)) {
      return {kTruthtrance, "the plan breaks an answer to Truthtrance"};
    }
  }
  for (const Option element : bound.disclosed) {
    if ((dial_chosen || element != Option::Dial) &&
        !same_element(plan, bound.disclosure, element)) {
      return {kBattlePrescience, "the plan differs from what was disclosed"};
    }
  }
  return {};
}

bool has_dial(const State& state, const Side& side, const Commitments& bound, ArmyOutlook outlook) {
  int lowest = 0;
  int highest = kMostHalves;
  if (bound.disclosed.contains(Option::Dial)) lowest = highest = bound.disclosure.dial;
  for (const PlanPromise& promise : bound.promises) {
    if (promise.question != Option::WillDial) continue;
    if (promise.yes) lowest = most(lowest, promise.dial);
    if (!promise.yes) highest = least(highest, promise.dial - 1);
  }
  if (lowest == 0) return highest >= 0;

  const DialedArmy army = army_of(state, side, outlook);
  const ArmyReach<Plain> reach = state.ask(
      kArmyReach, {.normal = army.forces.normal, .elite = army.forces.elite, .worth = army.worth});
  const int affordable = least(reach.max_support, support_means(state, side.faction));
  for (int dial = lowest; dial <= least(highest, reach.max_dial); ++dial) {
    for (int support = 0; support <= affordable; ++support) {
      if (can_dial(army, dial, support, state.table().setup.rulings)) return true;
    }
  }
  return false;
}

// Whether the plan can be filled from `hand` with a weapon and a defense, or with none.
bool can_arm(const State& state, const Side& side, const Commitments& bound, Plan plan,
             Cards hand) {
  for (const Card weapon : hand.with(Card::None) & kForWeaponSlot) {
    for (const Card defense : hand.without(weapon).with(Card::None) & kForDefenseSlot) {
      plan.weapon = weapon;
      plan.defense = defense;
      if (!broken_by(bound, plan, false) && !plan_cards_legal(state, side, plan, bound.unarmed)) {
        return true;
      }
    }
  }
  return false;
}

bool has_plan(const State& state, const Side& side, const Commitments& bound, bool cunning) {
  if (!has_dial(state, side, bound, {.no_field = true, .cunning = cunning})) return false;
  Cards hand = state.table()[side.faction].hand;
  if (hand.contains(Card::Reinforcements) &&
      !has_dial(state, side, bound,
                {.no_field = true, .cunning = cunning, .reinforcements = true})) {
    hand.erase(Card::Reinforcements);
  }
  for (const Leader leader : available_leaders(state, side.faction).with(Leader::None)) {
    if (can_arm(state, side, bound, {.leader = leader}, hand)) return true;
  }
  for (const Card hero : hand& kCheapHeroes) {
    if (can_arm(state, side, bound, {.hero = hero}, hand)) return true;
  }
  return false;
}

bool keepable(const State& state, const Side& side, const Commitments& bound) {
  return has_plan(state, side, bound, false) ||
         (cunning_in_reach(state, side) && has_plan(state, side, bound, true));
}

Commitments voice_if_keepable(const State& state, const Side& side, Commitments bound) {
  bound.voice = compulsion_of_voice(state, side);
  if (bound.voice != Demand{})
    bound.voice = keepable(state, side, bound) ? demand_of_voice(state, side) : Demand{};
  return bound;
}

// The Voice, and then each promise, binds while it can be kept along with those before it.
Commitments voice_and_promises(const State& state, const Side& side) {
  const Combatant& own = combatant(state, side.faction);
  Commitments bound = voice_if_keepable(state, side, {.unarmed = own.ecaz_special});
  for (const PlanPromise& promise : own.promises) {
    if (keepable(state, side, bound.with(promise))) bound.promises.push_back(promise);
  }
  return bound;
}

Commitments all_that_binds(const State& state, const Side& side) {
  return voice_and_promises(state, side).with(side.disclosed, side.disclosure);
}

}  // namespace

bool same_element(const Plan& one, const Plan& other, Option element) {
  Plan changed = one;
  copy_element(changed, other, element);
  return changed == one;
}

void copy_element(Plan& to, const Plan& from, Option element) {
  if (element == Option::Leader) {
    to.leader = from.leader;
    to.hero = from.hero;
  }
  if (element == Option::Weapon) to.weapon = from.weapon;
  if (element == Option::Defense) to.defense = from.defense;
  if (element == Option::Dial) to.dial = from.dial;
}

bool keeps_promise(const Plan& plan, const PlanPromise& promise) {
  switch (promise.question) {
    case Option::WillPlay:
      return cards_in(plan).meets(copies_of(promise.card)) == promise.yes;
    case Option::WillLead:
      return (traitor_in(plan) == promise.leader) == promise.yes;
    default:
      return (plan.dial >= promise.dial) == promise.yes;
  }
}

Objection keeps_commitments(const State& state, const Side& side, const Plan& plan) {
  // A plan that keeps everything needs no search for what still binds.
  Commitments said{.voice = demand_of_voice(state, side),
                   .disclosed = side.disclosed,
                   .disclosure = side.disclosure};
  for (const PlanPromise& promise : combatant(state, side.faction).promises) {
    said.promises.push_back(promise);
  }
  return broken_by(said, plan) ? broken_by(all_that_binds(state, side), plan) : Objection{};
}

void fire_releases(State& state, const Side& side) {
  fire_voiced_cards(state, side);
  if (side.voice.forbidden && side.voice.kind == Option::CheapHero && side.plan.hero != Card::None)
    state.fire(kVoiceYields);
  for (const PlanPromise& promise : combatant(state, side.faction).promises) {
    if (!keeps_promise(side.plan, promise)) state.fire(kPromiseYields);
  }
}

bool can_disclose(const State& state, const Side& side, Option element, const Plan& answer) {
  Commitments bound = voice_and_promises(state, side);
  const Commitments with_other = bound.with(side.disclosed.without(element), side.disclosure);
  if (!with_other.disclosed.empty() && keepable(state, side, with_other)) bound = with_other;
  return keepable(state, side, bound.with({element}, answer));
}

bool can_promise(const State& state, const Side& side, const PlanPromise& promise) {
  return keepable(state, side, all_that_binds(state, side).with(promise));
}

bool answers_survive_cunning(const State& state, const Side& side) {
  return has_plan(state, side, all_that_binds(state, side), true);
}

bool answers_survive_unarmed(const State& state, const Side& side) {
  Commitments bound = all_that_binds(state, side);
  bound.voice = voice_if_keepable(state, side, {.unarmed = true}).voice;
  bound.unarmed = true;
  return keepable(state, side, bound);
}

Option broken_answer(const State& state, const Side& side, Fired* fired) {
  if (side.sealed || side.disclosed.empty()) return Option::None;
  const Commitments bound = voice_and_promises(state, side);
  const auto can_keep = [&](Options elements) {
    return keepable(state, side, bound.with(elements & side.disclosed, side.disclosure));
  };
  if (can_keep(side.disclosed)) return Option::None;
  const List<Option, 2>& asked = combatant(state, side.faction).asked;
  const BrokenAnswers<Plain> verdict = kBrokenAnswers(
      {.earlier_keepable = can_keep({asked.front()}), .later_keepable = can_keep({asked.back()})},
      state.table().setup.rulings, fired);
  watched(kBrokenAnswers, verdict, /*enacted=*/fired != nullptr);
  return verdict.ask_earlier ? asked.front() : asked.back();
}

Objection broken_answer_due(const State& state, const Window& open_window) {
  if (open_window.site != Site::Plan) return {};
  for (const Side* side : both_sides(state.table())) {
    if (broken_answer(state, *side) != Option::None) {
      return {kBattlePrescience, "an answer that cannot be kept was not asked again"};
    }
  }
  return {};
}

Cards reserved_by_plan(const State& state, Faction seat) {
  if (!is_planner(state.table(), seat) || state.battle.fight.plans_discarded) return {};
  const Side& side = side_with(state.table(), seat);
  return cards_in(side.plan) | cards_in(side.disclosure);
}

}  // namespace truthsayer::model
