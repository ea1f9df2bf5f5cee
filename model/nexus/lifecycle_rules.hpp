// Who draws a Nexus card, and when a drawn card is replaced.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

inline constexpr Options kRedrawPolicies{Option::KeepOwn, Option::RedrawOnce, Option::RedrawAlways};

template <class D>
struct NexusChance {
  Bool<D> nexus_held{};
  Int<D> alliances{};
  Bool<D> allied{};
  Bool<D> may_draw{};

  void describe(auto& d) {
    d.given("nexus_held", nexus_held);
    d.given("alliances", alliances, 0, 3);
    d.given("allied", allied);
    d.result("may_draw", may_draw, Stake::Cards);
  }
  Bool<D> possible() const { return implies(allied, alliances > 0); }
};
extern const Rule<NexusChance> kNexusChance;

template <class D>
struct Redraw {
  One<D, Faction> faction{};
  One<D, Faction> card{};
  One<D, Option> policy{};
  Bool<D> redraws{};
  One<D, Option> policy_after{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("card", card, Factions::all());
    d.given("policy", policy, kRedrawPolicies);
    d.result("redraws", redraws, Stake::Cards);
    d.result("policy_after", policy_after, Stake::Working);
  }
};
extern const Rule<Redraw> kRedraw;

}  // namespace truthsayer::model
