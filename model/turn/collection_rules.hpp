// What Spice Collection pays.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

template <class D>
struct Gathering {
  One<D, Faction> faction{};
  Int<D> normal{};  // Fighters in the location; a hidden No-Field is one.
  Int<D> elite{};
  Bool<D> holds_city{};  // Arrakeen or Carthag.
  Int<D> capacity{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("normal", normal, 0, kCountersPerFaction + 1);
    d.given("elite", elite, 0, 7);
    d.given("holds_city", holds_city);
    d.result("capacity", capacity, Stake::Spice);
  }
};
extern const Rule<Gathering> kGathering;

template <class D>
struct Division {
  Int<D> collected{};
  Bool<D> agreed{};
  Int<D> agreed_share{};
  Int<D> to_ecaz{};
  Int<D> to_ally{};

  void describe(auto& d) {
    d.given("collected", collected, 0, 120);
    d.given("agreed", agreed);
    d.given("agreed_share", agreed_share, 0, 120);
    d.result("to_ecaz", to_ecaz, Stake::Spice);
    d.result("to_ally", to_ally, Stake::Spice);
  }
};
extern const Rule<Division> kDivision;

inline constexpr Territories kCities{Territory::Arrakeen, Territory::Carthag,
                                     Territory::TueksSietch};

// One seat with a fighter in one city.
template <class D>
struct CityDues {
  One<D, Faction> faction{};
  One<D, Territory> city{};
  Bool<D> advanced{};
  Bool<D> ally_there{};
  Bool<D> cancelled{};
  Int<D> income{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("city", city, kCities);
    d.given("advanced", advanced);
    d.given("ally_there", ally_there);
    d.given("cancelled", cancelled);
    d.result("income", income, Stake::Spice);
  }
};
extern const Rule<CityDues> kCityIncome;

template <class D>
struct FremenTake {
  Int<D> collected{};
  Bool<D> occupied{};
  Int<D> to_fremen{};
  Int<D> to_occupier{};

  void describe(auto& d) {
    d.given("collected", collected, 0, 70);
    d.given("occupied", occupied);
    d.result("to_fremen", to_fremen, Stake::Spice);
    d.result("to_occupier", to_occupier, Stake::Spice);
  }
};
extern const Rule<FremenTake> kFremenTake;

template <class D>
struct HarkonnenTake {
  Int<D> collected{};  // From the desert, or as an occupier.
  Bool<D> paid_already{};
  WorldFacts<D> home;
  Int<D> bonus{};

  void describe(auto& d) {
    d.given("collected", collected, 0, 70);
    d.given("paid_already", paid_already);
    home.describe(d);
    d.result("bonus", bonus, Stake::Spice);
  }
  Bool<D> possible() const { return home.possible(); }
};
extern const Rule<HarkonnenTake> kHarkonnenTake;

template <class D>
struct Tribute {
  One<D, World> world{};
  Bool<D> occupied{};
  Int<D> income{};

  void describe(auto& d) {
    d.given("world", world, Worlds::all());
    d.given("occupied", occupied);
    d.result("income", income, Stake::Spice);
  }
};
extern const Rule<Tribute> kTribute;

template <class D>
struct WorthlessSale {
  Bool<D> worthless{};
  Int<D> income{};

  void describe(auto& d) {
    d.given("worthless", worthless);
    d.result("income", income, Stake::Spice);
  }
};
extern const Rule<WorthlessSale> kWorthlessSale;

}  // namespace truthsayer::model
