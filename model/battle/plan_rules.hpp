// What a battle plan may contain.
#pragma once

#include "model/battle/permission.hpp"

namespace truthsayer::model {

extern const Clause kBattlePlan;
extern const Clause kBattleLeader;
extern const Clause kIxCardsInBattle;
extern const Clause kKwisatzHaderach;
extern const Clause kEcazSpecial;
extern const Clause kReinforcements;
extern const Clause kHarassAndWithdraw;
extern const Clause kChoamAllySupport;

inline constexpr Cards kWeaponCards =
    (kProjectileWeapons | kPoisonWeapons | kSpecialWeapons).with(Card::Lasgun);
inline constexpr Cards kDefenseCards = kShields | kSnoopers | kSpecialDefenses;
inline constexpr Cards kEitherSlot =
    kWorthlessCards | Cards{Card::Reinforcements, Card::HarassAndWithdraw, Card::None};
inline constexpr Cards kForWeaponSlot = (kWeaponCards | kEitherSlot).with(Card::Chemistry);
inline constexpr Cards kForDefenseSlot = (kDefenseCards | kEitherSlot).with(Card::WeirdingWay);

template <class D>
struct PlanContents {
  Bool<D> led{};  // By a leader or a Cheap Hero.
  Bool<D> could_be_led{};
  One<D, Card> weapon{};
  One<D, Card> defense{};
  Bool<D> ecaz_special{};
  Int<D> reserves{};
  Bool<D> native{};  // The battle is on its own world.
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("led", led);
    d.given("could_be_led", could_be_led);
    d.given("weapon", weapon, Cards::all().with(Card::None));
    d.given("defense", defense, Cards::all().with(Card::None));
    d.given("ecaz_special", ecaz_special);
    d.given("reserves", reserves, 0, kCountersPerFaction);
    d.given("native", native);
    d.result("allowed", allowed, Stake::Cards);
  }
  Bool<D> possible() const {
    return implies(led, could_be_led) && (weapon != defense || weapon == Card::None);
  }

  Bool<D> plays(Card card) const { return weapon == card || defense == card; }
  Bool<D> changes_slot_beside(Cards others) const {
    return (weapon == Card::Chemistry && in_class(defense, others)) ||
           (defense == Card::WeirdingWay && in_class(weapon, others));
  }
  Bool<D> plays_any() const { return weapon != Card::None || defense != Card::None; }
};
extern const Rule<PlanContents> kPlanContents;

// The spice that a planner can put into support.
template <class D>
struct SupportMeans {
  Int<D> spice{};
  Int<D> pledge{};
  One<D, Faction> ally{};
  Bool<D> cancelled{};
  Int<D> means{};

  void describe(auto& d) {
    d.given("spice", spice, 0, 200);
    d.given("pledge", pledge, 0, 200);
    d.given("ally", ally, Factions::all().with(Faction::None));
    d.given("cancelled", cancelled);
    d.result("means", means, Stake::Spice);
  }
  Bool<D> possible() const {
    return implies(ally == Faction::None, pledge == 0) &&
           implies(cancelled, ally == Faction::Choam);
  }
};
extern const Rule<SupportMeans> kSupportMeans;

template <class D>
struct KwisatzJoining {
  One<D, Faction> faction{};
  One<D, Kwisatz> kwisatz{};
  Bool<D> fought_elsewhere{};
  Bool<D> cancelled{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("kwisatz", kwisatz, Set<Kwisatz>::all());
    d.given("fought_elsewhere", fought_elsewhere);
    d.given("cancelled", cancelled);
    d.result("allowed", allowed, Stake::Winner);
  }
};
extern const Rule<KwisatzJoining> kKwisatzJoining;

// Whether leading a battle ties a leader to its territory for the turn.
template <class D>
struct LeaderCommitment {
  Bool<D> won_by_traitor{};
  Bool<D> traitor_frees{};

  Bool<D> has_fought{};

  void describe(auto& d) {
    d.given("won_by_traitor", won_by_traitor);
    d.reading(traitor_frees, Reading::LeaderAfterTraitorFree);
    d.result("has_fought", has_fought, Stake::Winner);
  }
};
extern const Rule<LeaderCommitment> kLeaderCommitment;

template <class D>
struct KwisatzWaking {
  Bool<D> advanced{};
  Int<D> losses{};  // Of the Atreides, in all their battles.
  Bool<D> wakes{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("losses", losses, 0, 200);
    d.result("wakes", wakes, Stake::Winner);
  }
};
extern const Rule<KwisatzWaking> kKwisatzWaking;

}  // namespace truthsayer::model
