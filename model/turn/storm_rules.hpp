// How far the storm goes, and what it destroys.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

inline constexpr int kHighestStormCard = 6;

template <class D>
struct StormDial {
  Int<D> turn{};
  Bool<D> weather_control{};
  Int<D> lowest{};
  Int<D> highest{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("weather_control", weather_control);
    d.result("lowest", lowest, Stake::Forces);
    d.result("highest", highest, Stake::Forces);
  }
  Bool<D> possible() const { return implies(weather_control, turn > 1); }
};
extern const Rule<StormDial> kStormDial;

// What moves the storm after turn 1.
template <class D>
struct StormSource {
  Bool<D> advanced{};
  Bool<D> fremen_seated{};
  Bool<D> cards_need_fremen{};
  Bool<D> by_card{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("fremen_seated", fremen_seated);
    d.reading(cards_need_fremen, Reading::StormWithoutFremenDials);
    d.result("by_card", by_card, Stake::Forces);
  }
};
extern const Rule<StormSource> kStormSource;

template <class D>
struct Sweep {
  Int<D> turn{};
  Int<D> distance{};
  Bool<D> first_storm_sweeps{};
  Int<D> sectors{};  // Those that it damages, counted back from where it lands.

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("distance", distance, 0, 40);
    d.reading(first_storm_sweeps, Reading::FirstStormDamageSwept);
    d.result("sectors", sectors, Stake::Forces);
  }
  Bool<D> possible() const { return turn == 1 || distance <= 10; }
};
extern const Rule<Sweep> kSweep;

template <class D>
struct Exposure {
  Bool<D> open_sand{};
  Bool<D> behind_shield_wall{};
  Bool<D> shield_wall_down{};
  Bool<D> damaged{};

  void describe(auto& d) {
    d.given("open_sand", open_sand);
    d.given("behind_shield_wall", behind_shield_wall);
    d.given("shield_wall_down", shield_wall_down);
    d.result("damaged", damaged, Stake::Forces);
  }
  Bool<D> possible() const { return !(open_sand && behind_shield_wall); }
};
extern const Rule<Exposure> kExposure;

// One seat's forces in one damaged location.
template <class D>
struct StormToll {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Int<D> forces{};
  Bool<D> cancelled{};
  Bool<D> cloaked{};
  Int<D> lost{};
  Bool<D> chooses{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("cancelled", cancelled);
    d.given("cloaked", cloaked);
    d.result("lost", lost, Stake::Forces);
    d.result("chooses", chooses, Stake::Working);
  }
};
extern const Rule<StormToll> kStormToll;

}  // namespace truthsayer::model
