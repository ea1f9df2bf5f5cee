// Who may do what between the choice of a battle and its plans.
#pragma once

#include "model/battle/army_rules.hpp"
#include "model/battle/permission.hpp"

namespace truthsayer::model {

extern const Clause kBattleWhen;
extern const Clause kBattleVoice;
extern const Clause kBattlePrescience;
extern const Clause kVoicePower;
extern const Clause kVoiceByNexus;
extern const Clause kWallachOccupied;
extern const Clause kPresciencePower;
extern const Clause kAtreidesCunning;
extern const Clause kPrescienceByNexus;
extern const Clause kEcazLow;
extern const Clause kShortArmy;

inline constexpr Options kVoicedKinds{Option::ProjectileWeapon, Option::PoisonWeapon,
                                      Option::Shield,           Option::Snooper,
                                      Option::Worthless,        Option::CheapHero};

// Who chooses the planner where Ecaz and its ally fight together.
template <class D>
struct LeadChoice {
  WorldFacts<D> ecaz;
  Bool<D> by_ecaz{};

  void describe(auto& d) {
    ecaz.describe(d);
    d.result("by_ecaz", by_ecaz, Stake::Winner);
  }
  Bool<D> possible() const { return ecaz.possible(); }
};
extern const Rule<LeadChoice> kLeadChoice;

// When Juice of Sapho can make a planner the aggressor.
template <class D>
struct AggressionClaim {
  Bool<D> revealed{};
  Bool<D> only_before_reveal{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("revealed", revealed);
    d.reading(only_before_reveal, Reading::SaphoAfterRevealBarred);
    d.result("allowed", allowed, Stake::Winner);
  }
};
extern const Rule<AggressionClaim> kAggressionClaim;

// A planner that holds its own Nexus card would play it.
template <class D>
struct CunningPlay {
  Bool<D> advanced{};
  One<D, Faction> faction{};
  Int<D> normal{};
  Int<D> elite{};
  Bool<D> sealed{};
  Bool<D> keeps_commitments{};  // Some plan of the changed army keeps all that binds it.
  Bool<D> short_army_plays{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("faction", faction, Factions::all());
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostCyborgs);
    d.given("sealed", sealed);
    d.given("keeps_commitments", keeps_commitments);
    d.reading(short_army_plays, Reading::ShortSardaukarAll);
    d.result("allowed", allowed, Stake::Winner);
  }
  Bool<D> possible() const { return army_exists<D>(faction, normal, elite); }
};
extern const Rule<CunningPlay> kCunningPlay;

template <class D>
struct VoiceReach {
  One<D, Power> power{};
  Bool<D> occupied{};  // Wallach IX.
  Bool<D> target_sides_with_occupier{};
  Bool<D> cancelled{};
  Bool<D> betrayed{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("power", power, Powers{Power::BeneGesseritVoice, Power::BeneGesseritSecretAlly});
    d.given("occupied", occupied);
    d.given("target_sides_with_occupier", target_sides_with_occupier);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    d.result("allowed", allowed, Stake::Cards);
  }
  Bool<D> possible() const {
    return implies(target_sides_with_occupier, occupied) &&
           implies(occupied || betrayed, power == Power::BeneGesseritVoice);
  }
};
extern const Rule<VoiceReach> kVoiceReach;

// Whether a question about one element of the opposing plan gets an answer.
template <class D>
struct PlanQuestion {
  One<D, Power> power{};
  One<D, Option> element{};
  Bool<D> no_field{};  // The opponent has one there.
  Bool<D> disclosed{};
  Bool<D> first_declared{};
  Bool<D> first_cancelled{};
  Bool<D> cancelled{};
  Bool<D> betrayed{};
  Bool<D> needs_first_answer{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("power", power,
            Powers{Power::AtreidesPrescience, Power::AtreidesCunning, Power::AtreidesSecretAlly});
    d.given("element", element,
            Options{Option::Leader, Option::Weapon, Option::Defense, Option::Dial});
    d.given("no_field", no_field);
    d.given("disclosed", disclosed);
    d.given("first_declared", first_declared);
    d.given("first_cancelled", first_cancelled);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    d.reading(needs_first_answer, Reading::SecondQuestionUnavailable);
    d.result("allowed", allowed, Stake::Information);
  }
  Bool<D> possible() const {
    return implies(disclosed || first_cancelled, first_declared) &&
           !(disclosed && first_cancelled) &&
           implies(first_declared, power == Power::AtreidesCunning) &&
           implies(betrayed, power == Power::AtreidesPrescience);
  }
};
extern const Rule<PlanQuestion> kPlanQuestion;

// Which of two answers to Prescience is asked again.
template <class D>
struct BrokenAnswers {
  Bool<D> earlier_keepable{};
  Bool<D> later_keepable{};
  Bool<D> both_keepable{};
  Bool<D> earlier_gives_way{};
  Bool<D> ask_earlier{};
  Bool<D> ask_later{};

  void describe(auto& d) {
    d.given("earlier_keepable", earlier_keepable);
    d.given("later_keepable", later_keepable);
    d.given("both_keepable", both_keepable);
    d.reading(earlier_gives_way, Reading::ClashingAnswersEarlier);
    d.result("ask_earlier", ask_earlier, Stake::Information);
    d.result("ask_later", ask_later, Stake::Information);
  }
  Bool<D> possible() const { return implies(both_keepable, earlier_keepable && later_keepable); }
};
extern const Rule<BrokenAnswers> kBrokenAnswers;

// Whether a command by Voice is about a card.
template <class D>
struct VoicedCard {
  One<D, Option> kind{};
  One<D, Card> card{};
  Bool<D> named{};       // The command names this card.
  Bool<D> as_defense{};  // The slot that it is played in.
  Bool<D> by_class{};

  Bool<D> meant{};
  Bool<D> compels{};  // A command to play can force it into that slot.

  void describe(auto& d) {
    d.given("kind", kind, kVoicedKinds.with(Option::NamedCard));
    d.given("card", card, Cards::all());
    d.given("named", named);
    d.given("as_defense", as_defense);
    d.reading(by_class, Reading::VoiceSpecialCardsByClass);
    d.result("meant", meant, Stake::Cards);
    d.result("compels", compels, Stake::Cards);
  }
  Bool<D> possible() const { return implies(named, kind == Option::NamedCard); }

  Bool<D> is(Option wanted, Cards members) const {
    return kind == wanted && in_class(card, members);
  }
};
extern const Rule<VoicedCard> kVoicedCard;

// Two unallied factions have fighters that the storm neither covers nor parts.
template <class D>
struct Meeting {
  Bool<D> advanced{};
  Bool<D> partly_in_storm{};  // Either has other fighters in the territory, under the storm.
  Bool<D> storm_halts_all{};

  Bool<D> due{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("partly_in_storm", partly_in_storm);
    d.reading(storm_halts_all, Reading::BattleInPartStormNone);
    d.result("due", due, Stake::Forces);
  }
};
extern const Rule<Meeting> kMeeting;

}  // namespace truthsayer::model
