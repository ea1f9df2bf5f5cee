// How the natives on a Homeworld are counted, and what the count decides.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

template <class D>
struct Census {
  One<D, World> world{};
  Int<D> normal{};  // The natives' own counters: invaders are no part of this situation.
  Int<D> elite{};
  Bool<D> no_field_placed{};
  Bool<D> no_field_counts{};
  Int<D> population{};

  void describe(auto& d) {
    d.given("world", world, Worlds::all());
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, 7);
    d.given("no_field_placed", no_field_placed);
    d.reading(no_field_counts, Reading::NoFieldPopulationOneForce);
    d.result("population", population, Stake::Forces);
  }
  Bool<D> possible() const {
    const Bool<D> imperial = world == World::Kaitain || world == World::SalusaSecundus;
    const Int<D> starred = 5 * one_if(imperial) + 3 * one_if(world == World::SouthernHemisphere) +
                           7 * one_if(world == World::Ix);
    return elite <= starred && normal <= kCountersPerFaction - starred;
  }
};
extern const Rule<Census> kCensus;

template <class D>
struct Facing {
  One<D, World> world{};
  WorldFacts<D> card;
  Bool<D> by_example{};
  Bool<D> high{};
  Bool<D> low{};
  Bool<D> high_effect{};
  Bool<D> low_penalty{};
  Bool<D> low_bonus{};
  Int<D> bonus{};

  void describe(auto& d) {
    d.given("world", world, Worlds::all());
    card.describe(d);
    d.reading(by_example, Reading::CaladanBonusExample);
    d.result("high", high, Stake::Forces);
    d.result("low", low, Stake::Forces);
    d.result("high_effect", high_effect, Stake::Forces);
    d.result("low_penalty", low_penalty, Stake::Forces);
    d.result("low_bonus", low_bonus, Stake::Spice);
    d.result("bonus", bonus, Stake::Forces);
  }
  Bool<D> possible() const {
    return card.homeworlds && implies(world == World::SalusaSecundus, card.population <= 5);
  }
};
extern const Rule<Facing> kFacing;

// The ranges that the two faces print, with no ruling to choose between them.
template <class D>
struct PrintedRanges {
  One<D, World> world{};
  Int<D> population{};
  Bool<D> high{};
  Bool<D> low{};

  void describe(auto& d) {
    d.given("world", world, Worlds::all());
    d.given("population", population, 0, kCountersPerFaction);
    d.result("high", high, Stake::Forces);
    d.result("low", low, Stake::Forces);
  }
};
extern const Rule<PrintedRanges> kPrintedRanges;

Census<Plain> census_of(const Table& table, World world);

}  // namespace truthsayer::model
