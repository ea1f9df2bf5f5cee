// How far and how often forces move, and what sharing a territory with the ally costs.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

template <class D>
struct Stride {
  One<D, Faction> faction{};
  Int<D> elite{};          // Starred counters in the group.
  Int<D> city_fighters{};  // The mover's fighters in Arrakeen and Carthag.
  Bool<D> advisors{};
  Bool<D> cancelled{};  // fremen.move or ixians.cyborgs.range, by Karama.
  Bool<D> betrayed{};
  Bool<D> flown{};  // The Ornithopter card was played for this one move.
  Bool<D> kulon{};
  Bool<D> card_leaves_advisors{};

  Int<D> range{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("elite", elite, 0, 7);
    d.given("city_fighters", city_fighters, 0, kCountersPerFaction + 1);
    d.given("advisors", advisors);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    d.given("flown", flown);
    d.given("kulon", kulon);
    d.reading(card_leaves_advisors, Reading::OrnithopterAdvisorsBarred);
    d.result("range", range, Stake::Forces);
  }
  Bool<D> possible() const {
    return implies(kulon, faction == Faction::Choam) and
           implies(advisors, faction == Faction::BeneGesserit) and
           implies(betrayed, faction == Faction::Fremen && !cancelled) &&
           implies(cancelled, faction == Faction::Fremen || faction == Faction::Ixians);
  }
};
extern const Rule<Stride> kStride;

template <class D>
struct MoveAllowance {
  Bool<D> second_shipment{};  // The window follows the shipment of Guild Cunning.
  Bool<D> hajr{};
  Int<D> ornithopter{};  // The groups that the card was played for.
  Int<D> moves{};

  void describe(auto& d) {
    d.given("second_shipment", second_shipment);
    d.given("hajr", hajr);
    d.given("ornithopter", ornithopter, 0, 2);
    d.result("moves", moves, Stake::Forces);
  }
  Bool<D> possible() const { return implies(second_shipment, ornithopter == 0); }
};
extern const Rule<MoveAllowance> kMoveAllowance;

// Hajr, in its player's own turn.
template <class D>
struct HajrMoment {
  Bool<D> at_ship{};
  Bool<D> shipment_used{};
  Bool<D> may_come_first{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("at_ship", at_ship);
    d.given("shipment_used", shipment_used);
    d.reading(may_come_first, Reading::HajrTimingAny);
    d.result("allowed", allowed, Stake::Forces);
  }
};
extern const Rule<HajrMoment> kHajrMoment;

// A power that a low world takes away.
template <class D>
struct HomeBound {
  WorldFacts<D> home;
  Bool<D> allowed{};

  void describe(auto& d) {
    home.describe(d);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const { return home.possible(); }
};
extern const Rule<HomeBound> kNoFieldMove;

template <class D>
struct SpicePeek {
  WorldFacts<D> home;
  Bool<D> allowed{};

  void describe(auto& d) {
    home.describe(d);
    d.result("allowed", allowed, Stake::Information);
  }
  Bool<D> possible() const { return home.possible(); }
};
extern const Rule<SpicePeek> kSpicePeek;

// A territory that a seat shares with its ally as its turn ends.
template <class D>
struct Overlap {
  Bool<D> joined{};  // The seat entered it during this turn.
  Bool<D> ally_has_moved{};
  Bool<D> polar_sink{};
  Bool<D> with_ecaz{};
  Bool<D> advisors{};      // One of the two has only advisors there.
  Bool<D> accompanied{};   // An advisor came there with a shipment in this turn.
  Bool<D> befriended{};    // The seat entered it, and there took Moritani's offer.
  Bool<D> newly_allied{};  // In this turn.
  Bool<D> first_to_end{};
  Bool<D> advisors_exempt{};
  Bool<D> advisors_separated{};
  Bool<D> friend_spared{};
  Bool<D> new_allies_spared{};
  Bool<D> lost{};

  void describe(auto& d) {
    d.given("joined", joined);
    d.given("ally_has_moved", ally_has_moved);
    d.given("polar_sink", polar_sink);
    d.given("with_ecaz", with_ecaz);
    d.given("advisors", advisors);
    d.given("accompanied", accompanied);
    d.given("befriended", befriended);
    d.given("newly_allied", newly_allied);
    d.reading(first_to_end, Reading::OlderOverlapFirstToEnd);
    d.reading(advisors_exempt, Reading::AdvisorsBesideAllyExempt);
    d.reading(advisors_separated, Reading::AdvisorsBesideAllySeparated);
    d.reading(friend_spared, Reading::EnemyAllyOverlapSpared);
    d.reading(new_allies_spared, Reading::AllianceTurnOverlapSpared);
    d.result("lost", lost, Stake::Forces);
  }
  Bool<D> possible() const { return implies(befriended, newly_allied and not with_ecaz); }
};
extern const Rule<Overlap> kOverlap;

template <class D>
struct HmsFlight {
  WorldFacts<D> home;
  Bool<D> special{};
  Int<D> forces{};  // Ixians inside.
  Bool<D> may_double_back{};

  Int<D> range{};
  Bool<D> no_location_twice{};

  void describe(auto& d) {
    home.describe(d);
    d.given("special", special);
    d.given("forces", forces, 0, kCountersPerFaction);
    d.reading(may_double_back, Reading::HmsRevisitAllowed);
    d.result("range", range, Stake::Forces);
    d.result("no_location_twice", no_location_twice, Stake::Spice);
  }
  Bool<D> possible() const { return home.possible(); }
};
extern const Rule<HmsFlight> kHmsFlight;

// One location on the route of the Hidden Mobile Stronghold.
template <class D>
struct HmsHarvest {
  Int<D> forces{};
  Int<D> guests{};  // The fighters of other seats inside.
  Int<D> ground_spice{};
  Bool<D> guests_gather{};
  Int<D> collected{};

  void describe(auto& d) {
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("guests", guests, 0, 2 * kCountersPerFaction);
    d.given("ground_spice", ground_spice, 0, 96);
    d.reading(guests_gather, Reading::HmsPassengersFighters);
    d.result("collected", collected, Stake::Spice);
  }
};
extern const Rule<HmsHarvest> kHmsHarvest;

// Advisors in one territory that would become fighters.
template <class D>
struct Rousing {
  Bool<D> cunning{};
  Bool<D> storm{};
  Bool<D> full{};
  Bool<D> beside_ally{};
  Bool<D> accompanied{};  // One of them came with a shipment this turn.
  Bool<D> stopped{};      // Karama has cancelled a flip there in this turn.
  Bool<D> cunning_barred_by_storm{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("cunning", cunning);
    d.given("storm", storm);
    d.given("full", full);
    d.given("beside_ally", beside_ally);
    d.given("accompanied", accompanied);
    d.given("stopped", stopped);
    d.reading(cunning_barred_by_storm, Reading::AdvisorsUnderStormBarred);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const { return !(cunning && beside_ally); }
};
extern const Rule<Rousing> kRousing;

// How many Bene Gesserit may come along with another seat's shipment.
template <class D>
struct Escort {
  WorldFacts<D> home;
  Bool<D> advanced{};
  Int<D> reserves{};
  Bool<D> fighters_there{};  // Their own, where the shipment landed.
  Bool<D> joins_fighters{};

  Int<D> to_polar_sink{};
  Int<D> to_territory{};

  void describe(auto& d) {
    home.describe(d);
    d.given("advanced", advanced);
    d.given("reserves", reserves, 0, kCountersPerFaction);
    d.given("fighters_there", fighters_there);
    d.reading(joins_fighters, Reading::AccompanyToFightersJoins);
    d.result("to_polar_sink", to_polar_sink, Stake::Forces);
    d.result("to_territory", to_territory, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && implies(home.homeworlds, home.population == reserves);
  }
};
extern const Rule<Escort> kEscort;

// Whether Bene Gesserit in a territory can be advisors at all.
template <class D>
struct Advising {
  Bool<D> polar_sink{};
  Bool<D> even_there{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("polar_sink", polar_sink);
    d.reading(even_there, Reading::PolarAdvisorsAllowed);
    d.result("allowed", allowed, Stake::Forces);
  }
};
extern const Rule<Advising> kAdvising;

template <class D>
struct RecallTiming {
  One<D, Phase> phase{};
  Bool<D> opening{};
  Bool<D> any_earlier{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("phase", phase, Set<Phase>::all().without(Phase::Setup));
    d.given("opening", opening);
    d.reading(any_earlier, Reading::EcazBetrayalTimingAnyEarlier);
    d.result("allowed", allowed, Stake::Forces);
  }
};
extern const Rule<RecallTiming> kRecallTiming;

template <class D>
struct DukeClaim {
  Int<D> battles{};  // Strongholds where Moritani is due to fight and Ecaz is not.
  Bool<D> alive{};
  Bool<D> occupied{};  // Ecaz's world.
  Bool<D> captive{};
  Bool<D> captive_stays{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("battles", battles, 0, 6);
    d.given("alive", alive);
    d.given("occupied", occupied);
    d.given("captive", captive);
    d.reading(captive_stays, Reading::MoritaniDukeCaptiveStays);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const { return implies(captive, alive); }
};
extern const Rule<DukeClaim> kDukeClaim;

}  // namespace truthsayer::model
