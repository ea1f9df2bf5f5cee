// Which two seats may ally.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct Courtship {
  Int<D> garrison{};  // The first seat's forces on the worlds of the second.
  Int<D> partner_garrison{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("garrison", garrison, 0, kCountersPerFaction + 1);
    d.given("partner_garrison", partner_garrison, 0, kCountersPerFaction + 1);
    d.result("allowed", allowed, Stake::Winner);
  }
};
extern const Rule<Courtship> kCourtship;

}  // namespace truthsayer::model
