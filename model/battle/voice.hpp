// The Voice.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// A plan must have one of these cards in its slot, or none of them. The empty demand allows every
// plan.
struct Demand {
  Cards weapons;  // Cheap Heroes too.
  Cards defenses;
  bool wanted = false;

  bool met_by(const Plan& plan) const {
    return (weapons.meets({plan.weapon, plan.hero}) or defenses.contains(plan.defense)) == wanted;
  }
  bool operator==(const Demand&) const = default;
};

// What the command that the side was given, if any, asks of the cards in its hand. The second has
// only the ways to obey that can be forced on it.
Demand demand_of_voice(const State& state, const Side& side);
Demand compulsion_of_voice(const State& state, const Side& side);

// For a sealed plan: fires the clauses by which the command is about its cards.
void fire_voiced_cards(State& state, const Side& side);

}  // namespace truthsayer::model
