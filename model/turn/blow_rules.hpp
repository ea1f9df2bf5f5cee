// How much spice blows, and whom a worm eats or carries.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct SpiceBlow {
  Int<D> printed{};
  Bool<D> in_storm{};
  Bool<D> after_sandtrout{};
  Bool<D> harvested{};
  Bool<D> adds_printed{};
  Int<D> spice{};

  void describe(auto& d) {
    d.given("printed", printed, 6, 12);
    d.given("in_storm", in_storm);
    d.given("after_sandtrout", after_sandtrout);
    d.given("harvested", harvested);
    d.reading(adds_printed, Reading::HarvestedSandtroutThreefold);
    d.result("spice", spice, Stake::Spice);
  }
};
extern const Rule<SpiceBlow> kSpiceBlow;

// A worm or Sandtrout, as it is drawn.
template <class D>
struct Omen {
  Int<D> turn{};
  Bool<D> sandtrout{};
  Bool<D> sandtrout_waits{};
  Bool<D> shuffled_back{};
  Bool<D> acts{};
  Bool<D> returns_to_deck{};
  Bool<D> stopped{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("sandtrout", sandtrout);
    d.given("sandtrout_waits", sandtrout_waits);
    d.reading(shuffled_back, Reading::FirstTurnSandtroutShuffledBack);
    d.result("acts", acts, Stake::Forces);
    d.result("returns_to_deck", returns_to_deck, Stake::Cards);
    d.result("stopped", stopped, Stake::Spice);
  }
  Bool<D> possible() const { return !(sandtrout && sandtrout_waits); }
};
extern const Rule<Omen> kOmen;

// A worm that the Fremen call with their special Karama.
template <class D>
struct CalledWorm {
  Int<D> turn{};
  Bool<D> sandtrout_waits{};
  Bool<D> not_on_turn_one{};
  Bool<D> meets_sandtrout{};
  Bool<D> allowed{};
  Bool<D> strikes{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("sandtrout_waits", sandtrout_waits);
    d.reading(not_on_turn_one, Reading::FirstTurnCalledWormBarred);
    d.reading(meets_sandtrout, Reading::CalledWormSandtroutYes);
    d.result("allowed", allowed, Stake::Cards);
    d.result("strikes", strikes, Stake::Forces);
  }
  Bool<D> possible() const { return implies(sandtrout_waits, turn > 1); }
};
extern const Rule<CalledWorm> kCalledWorm;

// One seat's forces in the territory that a worm strikes.
template <class D>
struct Bite {
  One<D, Faction> faction{};
  Bool<D> cancelled{};  // The Fremen's own immunity.
  Bool<D> shielded{};
  Bool<D> panel_played{};  // Fremen Secret Ally, at this worm.
  Bool<D> panel_played_earlier{};
  Bool<D> whole_phase{};
  Bool<D> eaten{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("cancelled", cancelled);
    d.given("shielded", shielded);
    d.given("panel_played", panel_played);
    d.given("panel_played_earlier", panel_played_earlier);
    d.reading(whole_phase, Reading::FremenAllyWormsWholePhase);
    d.result("eaten", eaten, Stake::Forces);
  }
  Bool<D> possible() const {
    return one_if(faction == Faction::Fremen) + one_if(shielded) +
               one_if(panel_played || panel_played_earlier) <=
           1;
  }
};
extern const Rule<Bite> kBite;

// The Fremen in one territory, after one worm.
template <class D>
struct Riding {
  Bool<D> struck{};
  Bool<D> cunning{};
  Int<D> fremen_at_worm{};
  Int<D> others_at_worm{};
  Bool<D> cancelled{};
  Bool<D> grounded{};
  Bool<D> only_fremen_count{};
  Bool<D> may_ride{};

  void describe(auto& d) {
    d.given("struck", struck);
    d.given("cunning", cunning);
    d.given("fremen_at_worm", fremen_at_worm, 0, kCountersPerFaction);
    d.given("others_at_worm", others_at_worm, 0, 5);
    d.given("cancelled", cancelled);
    d.given("grounded", grounded);
    d.reading(only_fremen_count, Reading::FremenCunningWormNoFremen);
    d.result("may_ride", may_ride, Stake::Forces);
  }
};
extern const Rule<Riding> kRiding;

}  // namespace truthsayer::model
