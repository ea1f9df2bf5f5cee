// What each kind of counter in an army is worth. All strengths are in halves.
#pragma once

#include "components/factions.hpp"
#include "model/core/situation.hpp"

namespace truthsayer::model {

inline constexpr int kTemporarySardaukar = 5;
inline constexpr int kMostHalves = 4 * kCountersPerFaction;

// A counter is worth 2 halves when it is paid for or free, and 1 otherwise. Temporary Sardaukar are
// a role that some of the normal counters take, so they are never counted among the elite.
template <class D>
struct Worth {
  Bool<D> normal_halved{};
  Bool<D> normal_free{};
  Bool<D> elite_doubled{};
  Bool<D> elite_free{};
  Int<D> temporary{};
  Bool<D> temporary_doubled{};
  Bool<D> temporary_free{};

  void describe_results(auto& d) {
    d.result("normal_halved", normal_halved, Stake::Winner);
    d.result("normal_free", normal_free, Stake::Spice);
    d.result("elite_doubled", elite_doubled, Stake::Winner);
    d.result("elite_free", elite_free, Stake::Spice);
    d.result("temporary", temporary, Stake::Winner);
    d.result("temporary_doubled", temporary_doubled, Stake::Winner);
    d.result("temporary_free", temporary_free, Stake::Spice);
  }
  void describe_givens(auto& d) {
    d.given("normal_halved", normal_halved);
    d.given("normal_free", normal_free);
    d.given("elite_doubled", elite_doubled);
    d.given("elite_free", elite_free);
    d.given("temporary", temporary, 0, kTemporarySardaukar);
    d.given("temporary_doubled", temporary_doubled);
    d.given("temporary_free", temporary_free);
  }
  Bool<D> fits(Int<D> normal, Int<D> elite) const {
    return temporary <= normal && normal + elite <= kCountersPerFaction &&
           implies(normal_halved, normal_free);
  }

  Int<D> of_normal(Int<D> paid, Int<D> unpaid) const {
    return pick(normal_halved, paid + unpaid, of_group(paid, unpaid, normal_free, false));
  }
  Int<D> of_elite(Int<D> paid, Int<D> unpaid) const {
    return of_group(paid, unpaid, elite_free, elite_doubled);
  }
  Int<D> of_temporary(Int<D> paid, Int<D> unpaid) const {
    return of_group(paid, unpaid, temporary_free, temporary_doubled);
  }
  // The spice that brings so many of each kind to full strength.
  Int<D> cost_of(Int<D> normal, Int<D> promoted, Int<D> elite) const {
    const Int<D> none = 0;
    return pick(normal_free, none, normal) + pick(temporary_free, none, promoted) +
           pick(elite_free, none, elite);
  }

 private:
  static Int<D> of_group(Int<D> paid, Int<D> unpaid, Bool<D> free, Bool<D> doubled) {
    const Int<D> halves = 2 * paid + pick(free, 2 * unpaid, unpaid);
    return pick(doubled, 2 * halves, halves);
  }
};

// The counters that a side dials, and what they are worth.
struct DialedArmy {
  Forces forces;
  Worth<Plain> worth;
};

}  // namespace truthsayer::model
