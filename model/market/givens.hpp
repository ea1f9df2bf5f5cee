// What the situations of several market rules share.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

// The bound on a purse or a price in a theorem. The referee itself takes any amount.
inline constexpr int kLargestSum = 1000;
inline constexpr int kMostCardsInHand = 9;

// The world of a faction that is known, or that is an unknown of the solver.
inline World native_world(Faction faction) { return homeworld_of(faction); }
inline Term native_world(Term faction) {
  Term world = World::None;
  for (const Faction each : Factions::all()) {
    world = pick(faction == each, Term(homeworld_of(each)), world);
  }
  return world;
}

// The same world with another population: at an earlier moment, or after forces have come home.
template <class D>
WorldFacts<D> with_population(WorldFacts<D> world, const Int<D>& population) {
  world.population = population;
  return world;
}

}  // namespace truthsayer::model
