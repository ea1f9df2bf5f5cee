// What a faction starts with.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct Muster {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Bool<D> homeworlds{};
  Int<D> starred{};
  Int<D> deployed{};  // The counters whose place the seat chooses.

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("homeworlds", homeworlds);
    d.result("starred", starred, Stake::Forces);
    d.result("deployed", deployed, Stake::Forces);
  }
};
extern const Rule<Muster> kMuster;

}  // namespace truthsayer::model
