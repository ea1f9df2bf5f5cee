// Which two seats may ally.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct Courtship {
  Int<D> garrison{};  // The first seat's forces on the worlds of the second.
  Int<D> partner_garrison{};
  Bool<D> two_seats{};
  Bool<D> needs_three{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("garrison", garrison, 0, kCountersPerFaction + 1);
    d.given("partner_garrison", partner_garrison, 0, kCountersPerFaction + 1);
    d.given("two_seats", two_seats);
    d.reading(needs_three, Reading::TwoSeatAllianceBarred);
    d.result("allowed", allowed, Stake::Winner);
  }
};
extern const Rule<Courtship> kCourtship;

}  // namespace truthsayer::model
