// The Voice.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// A plan must have one of these cards, or none of them. The empty demand allows every plan.
struct Demand {
  Cards cards;
  bool wanted = false;

  bool met_by(Cards played) const { return played.meets(cards) == wanted; }
  bool operator==(const Demand&) const = default;
};

// What the command that the side was given, if any, asks of the cards in its hand.
Demand demand_of_voice(const State& state, const Side& side);

}  // namespace truthsayer::model
