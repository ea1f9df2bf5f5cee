// The strength of an army, the support that it can take, and the counters behind a dial.
#pragma once

#include "model/battle/worth.hpp"
#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

extern const Clause kBattleDial;
extern const Clause kBattleSupport;
extern const Clause kBattleLosses;
extern const Clause kLossMix;
extern const Clause kEmperorCunning;
extern const Clause kIxianCunning;
extern const Clause kSardaukarDemoted;
extern const Clause kEcazOccupyBattle;

inline constexpr int kMostSardaukar = 5;
inline constexpr int kMostFedaykin = 3;
inline constexpr int kMostCyborgs = 7;

template <class D>
Bool<D> army_exists(One<D, Faction> faction, Int<D> normal, Int<D> elite) {
  const Int<D> starred = kMostSardaukar * one_if(faction == Faction::Emperor) +
                         kMostFedaykin * one_if(faction == Faction::Fremen) +
                         kMostCyborgs * one_if(faction == Faction::Ixians);
  return elite <= starred && normal + elite <= kCountersPerFaction;
}

template <class D>
struct ArmyInBattle {
  Bool<D> advanced{};
  One<D, Faction> faction{};
  One<D, Faction> opponent{};
  Int<D> normal{};
  Int<D> elite{};
  Bool<D> cancelled{};          // Karama stopped the advantage of its starred counters.
  Bool<D> support_cancelled{};  // Karama stopped the Fremen's strength without spice.
  Bool<D> demoted{};            // By Emperor Betrayal.
  Bool<D> ixian_cunning{};      // A receipt is active, whoever holds it.
  Bool<D> emperor_cunning{};
  WorldFacts<D> salusa;
  Bool<D> support_survives_occupation{};
  Bool<D> temporary_pay{};
  Bool<D> support_survives_demotion{};
  Worth<D> worth;

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("faction", faction, Factions::all());
    d.given("opponent", opponent, Factions::all());
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostCyborgs);
    d.given("cancelled", cancelled);
    d.given("support_cancelled", support_cancelled);
    d.given("demoted", demoted);
    d.given("ixian_cunning", ixian_cunning);
    d.given("emperor_cunning", emperor_cunning);
    salusa.describe(d);
    d.reading(support_survives_occupation, Reading::OccupiedSalusaSupportKept);
    d.reading(temporary_pay, Reading::TemporarySardaukarSupportPaid);
    d.reading(support_survives_demotion, Reading::DemotedSalusaSupportKept);
    worth.describe_results(d);
  }
  Bool<D> possible() const {
    return faction != opponent && army_exists<D>(faction, normal, elite) && salusa.possible() &&
           salusa.population <= kMostSardaukar &&
           implies(cancelled, advanced or faction == Faction::Ixians) and
           (advanced or not(support_cancelled or demoted or emperor_cunning or salusa.homeworlds));
  }

  Bool<D> imperial() const { return advanced && faction == Faction::Emperor; }
  Bool<D> fremen() const { return advanced && faction == Faction::Fremen; }
  Bool<D> salusa_high() const { return imperial() && salusa.high_effect(World::SalusaSecundus); }
};
extern const Rule<ArmyInBattle> kArmyWorth;

// The most that an army can dial, and the most spice that it can take.
template <class D>
struct ArmyReach {
  Int<D> normal{};
  Int<D> elite{};
  Worth<D> worth;
  Int<D> max_dial{};
  Int<D> max_support{};

  void describe(auto& d) {
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostCyborgs);
    worth.describe_givens(d);
    d.result("max_dial", max_dial, Stake::Winner);
    d.result("max_support", max_support, Stake::Spice);
  }
  Bool<D> possible() const { return worth.fits(normal, elite); }
};
extern const Rule<ArmyReach> kArmyReach;

// Some of an army's counters, each paid for or not. A plan's dial and support are legal exactly
// when some allocation makes them, and the winner loses the counters of one that does.
template <class D>
struct Allocation {
  Int<D> normal{};
  Int<D> elite{};
  Worth<D> worth;
  Int<D> dial{};
  Int<D> support{};
  Int<D> paid_normal{};  // Those without the temporary role.
  Int<D> unpaid_normal{};
  Int<D> paid_temporary{};
  Int<D> unpaid_temporary{};
  Int<D> paid_elite{};
  Int<D> unpaid_elite{};
  Int<D> strength{};
  Int<D> cost{};
  Int<D> lost_normal{};
  Int<D> lost_elite{};
  Bool<D> makes_dial{};

  void describe(auto& d) {
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostCyborgs);
    worth.describe_givens(d);
    d.given("dial", dial, 0, kMostHalves);
    d.given("support", support, 0, kCountersPerFaction);
    d.given("paid_normal", paid_normal, 0, kCountersPerFaction);
    d.given("unpaid_normal", unpaid_normal, 0, kCountersPerFaction);
    d.given("paid_temporary", paid_temporary, 0, kTemporarySardaukar);
    d.given("unpaid_temporary", unpaid_temporary, 0, kTemporarySardaukar);
    d.given("paid_elite", paid_elite, 0, kMostCyborgs);
    d.given("unpaid_elite", unpaid_elite, 0, kMostCyborgs);
    d.result("strength", strength, Stake::Winner);
    d.result("cost", cost, Stake::Spice);
    d.result("lost_normal", lost_normal, Stake::Forces);
    d.result("lost_elite", lost_elite, Stake::Forces);
    d.result("makes_dial", makes_dial, Stake::Forces);
  }
  Bool<D> possible() const { return worth.fits(normal, elite); }

  Int<D> halves() const {
    return worth.of_normal(paid_normal, unpaid_normal) +
           worth.of_temporary(paid_temporary, unpaid_temporary) +
           worth.of_elite(paid_elite, unpaid_elite);
  }
  Int<D> paid() const { return paid_normal + paid_temporary + paid_elite; }
  Int<D> spice() const { return worth.cost_of(paid_normal, paid_temporary, paid_elite); }
  Bool<D> within_army() const {
    return paid_normal + unpaid_normal <= normal - worth.temporary &&
           paid_temporary + unpaid_temporary <= worth.temporary &&
           paid_elite + unpaid_elite <= elite;
  }
};
extern const Rule<Allocation> kAllocation;

// The forces that Ecaz adds to the dial of its ally's, and loses in a victory.
template <class D>
struct EcazContingent {
  Int<D> forces{};
  Bool<D> cancelled{};
  Bool<D> rounds_down{};
  Int<D> share{};

  void describe(auto& d) {
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("cancelled", cancelled);
    d.reading(rounds_down, Reading::EcazOddShareDown);
    d.result("share", share, Stake::Winner);
  }
};
extern const Rule<EcazContingent> kEcazContingent;

// When a side says which counters stand behind its dial.
template <class D>
struct LossChoice {
  Bool<D> fixed_in_plan{};

  Bool<D> chooses_afterwards{};

  void describe(auto& d) {
    d.reading(fixed_in_plan, Reading::CasualtyMixInPlan);
    d.result("chooses_afterwards", chooses_afterwards, Stake::Forces);
  }
};
extern const Rule<LossChoice> kLossChoice;

}  // namespace truthsayer::model
