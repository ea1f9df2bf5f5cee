// Where a Terror token may go, how long Moritani Cunning keeps it there, and what it yields.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

// A Homeworld is no territory, so it cannot be named at all.
#define TS_TERROR_GROUNDS(X) \
  X(Stronghold, "printed-stronghold") \
  X(Hms, "hidden-mobile-stronghold") \
  X(Elsewhere, "other-territory")
TS_IDS(TerrorGround, TS_TERROR_GROUNDS)

template <class D>
struct TerrorPlacement {
  One<D, TerrorGround> ground{};
  Int<D> tokens_there{};
  Int<D> tokens_in_strongholds{};  // In the five printed ones.
  Bool<D> relocation{};            // The token lies in another territory, not in the supply.
  Bool<D> collection{};            // The placement is Grumman's, not that of Mentat Pause.
  Bool<D> cunning{};
  Bool<D> cancelled{};
  WorldFacts<D> home;
  Bool<D> cunning_relocates{};
  Bool<D> cunning_reaches_hms{};
  Bool<D> cunning_only_stacks{};
  Bool<D> grumman_always{};
  Bool<D> grumman_never{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("ground", ground, Set<TerrorGround>::all());
    d.given("tokens_there", tokens_there, 0, 5);
    d.given("tokens_in_strongholds", tokens_in_strongholds, 0, 6);
    d.given("relocation", relocation);
    d.given("collection", collection);
    d.given("cunning", cunning);
    d.given("cancelled", cancelled);
    home.describe(d);
    d.reading(cunning_relocates, Reading::TerrorCunningRelocationYes);
    d.reading(cunning_reaches_hms, Reading::TerrorCunningHmsAllowed);
    d.reading(cunning_only_stacks, Reading::TerrorCunningReachStrongholds);
    d.reading(grumman_always, Reading::TerrorCunningGrummanAlways);
    d.reading(grumman_never, Reading::TerrorCunningGrummanNever);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && !(collection && cancelled) && !(grumman_always && grumman_never) &&
           implies(ground == TerrorGround::Stronghold, tokens_there <= tokens_in_strongholds) &&
           implies(!relocation, tokens_in_strongholds <= 5);
  }

  Bool<D> within_cunning_reach() const {
    return ground == TerrorGround::Stronghold ||
           (ground == TerrorGround::Hms && cunning_reaches_hms) ||
           (ground == TerrorGround::Elsewhere && !cunning_only_stacks);
  }
  Bool<D> grumman_adds() const {
    return collection && !relocation && home.high_effect(World::Grumman);
  }
};
extern const Rule<TerrorPlacement> kTerrorPlacement;

// What can happen to one token.
#define TS_TERROR_EVENTS(X) \
  X(CunningPlacement, "cunning-placement") \
  X(OrdinaryPlacement, "ordinary-placement") /* Or relocation. */ \
  X(Revealed, "revealed") \
  X(Returned, "returned") /* Taken off the board unrevealed. */ \
  X(Cancelled, "cancelled-placement") \
  X(Time, "time") /* A phase or turn ends, an alliance changes, a Nexus card is recycled. */
TS_IDS(TerrorEvent, TS_TERROR_EVENTS)

template <class D>
struct TerrorPermit {
  Bool<D> held{};
  One<D, TerrorEvent> event{};
  Bool<D> live{};

  void describe(auto& d) {
    d.given("held", held);
    d.given("event", event, Set<TerrorEvent>::all());
    d.result("live", live, Stake::Forces);
  }
};
extern const Rule<TerrorPermit> kTerrorPermit;

// A token taken off the board unrevealed, by Grumman or by Moritani Betrayal.
template <class D>
struct TerrorRemoval {
  Bool<D> collection{};
  Bool<D> grumman_destroys{};
  Bool<D> picked_at_random{};
  Bool<D> to_supply{};
  Bool<D> chosen{};  // The remover decides which token of a stack goes.

  void describe(auto& d) {
    d.given("collection", collection);
    d.reading(grumman_destroys, Reading::GrummanRemovalOutOfGame);
    d.reading(picked_at_random, Reading::TerrorBetrayalPickRandom);
    d.result("to_supply", to_supply, Stake::Forces);
    d.result("chosen", chosen, Stake::Information);
  }
};
extern const Rule<TerrorRemoval> kTerrorRemoval;

template <class D>
struct GrummanAward {
  WorldFacts<D> home;
  Int<D> income{};

  void describe(auto& d) {
    home.describe(d);
    d.result("income", income, Stake::Spice);
  }
  Bool<D> possible() const { return home.possible(); }
};
extern const Rule<GrummanAward> kGrummanAward;

// An entry into a territory with a token.
template <class D>
struct TerrorTrigger {
  One<D, Faction> faction{};
  Int<D> forces{};
  Bool<D> moritani_ally{};
  Bool<D> stronghold{};  // A printed one.
  Bool<D> permit{};
  Bool<D> richese_secret_ally{};
  Bool<D> with_occupier{};  // The entrant occupies Grumman, or its ally does.
  WorldFacts<D> home;
  Int<D> tokens_there{};
  Bool<D> enters_as_one{};
  Bool<D> whole_stack{};
  Int<D> counted{};
  Bool<D> allowed{};
  Int<D> reveals{};  // The most tokens that the entry may set off.

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("forces", forces, 1, kCountersPerFaction + 1);
    d.given("moritani_ally", moritani_ally);
    d.given("stronghold", stronghold);
    d.given("permit", permit);
    d.given("richese_secret_ally", richese_secret_ally);
    d.given("with_occupier", with_occupier);
    home.describe(d);
    d.given("tokens_there", tokens_there, 1, 6);
    d.reading(enters_as_one, Reading::RicheseAllyEntryOne);
    d.reading(whole_stack, Reading::TerrorStackAny);
    d.result("counted", counted, Stake::Working);
    d.result("allowed", allowed, Stake::Forces);
    d.result("reveals", reveals, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && implies(with_occupier, home.occupied) &&
           implies(moritani_ally, faction != Faction::Moritani) &&
           implies(richese_secret_ally,
                   forces <= 5 && faction != Faction::Richese && !moritani_ally);
  }
};
extern const Rule<TerrorTrigger> kTerrorTrigger;

// An entry in a game with both Ecaz and Moritani.
template <class D>
struct EntryOrder {
  Bool<D> moritani_earlier{};  // In storm order.
  Bool<D> by_storm_order{};

  Bool<D> terror_first{};

  void describe(auto& d) {
    d.given("moritani_earlier", moritani_earlier);
    d.reading(by_storm_order, Reading::EntryOrderStormOrder);
    d.result("terror_first", terror_first, Stake::Forces);
  }
};
extern const Rule<EntryOrder> kEntryOrder;

template <class D>
struct TerrorYield {
  One<D, Terror> face{};
  Int<D> spice{};     // The entrant's.
  Int<D> strength{};  // Of the leader picked.
  Bool<D> zoal{};
  Int<D> from_bank{};
  Int<D> from_victim{};  // What is robbed, or what buys off Extortion.
  Int<D> forces{};       // The most that Sneak Attack lands.

  void describe(auto& d) {
    d.given("face", face, Terrors::all());
    d.given("spice", spice, 0, 100);
    d.given("strength", strength, 0, 7);
    d.given("zoal", zoal);
    d.result("from_bank", from_bank, Stake::Spice);
    d.result("from_victim", from_victim, Stake::Spice);
    d.result("forces", forces, Stake::Forces);
  }
  Bool<D> possible() const { return implies(zoal, strength == 0); }
};
extern const Rule<TerrorYield> kTerrorYield;

}  // namespace truthsayer::model
