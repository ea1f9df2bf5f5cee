// Juice of Sapho, and the order of a phase that it can change.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Storm order, with the player of Juice of Sapho moved to the place that it chose for this phase.
Seats phase_order(const State& state);

// Whether Juice of Sapho has made the seat `first`, or `last`, in this phase.
inline bool placed_by_sapho(const State& state, Faction seat, Option place) {
  return state.market.phase.sapho_seat == seat and state.market.phase.sapho_place == place;
}

}  // namespace truthsayer::model
