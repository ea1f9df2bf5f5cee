// How the blows, the worms and the Nexus hand over to one another.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kBlowWorm;
extern const Clause kBlowSandtrout;

inline SpiceCardAt current_pile(const State& state) {
  return state.turn.blow.pile == 0 ? SpiceCardAt::PileA : SpiceCardAt::PileB;
}

// A worm acts in the current blow; afterwards the drawing goes on.
void worm_appears(State& state);
void owe_spice_draw(State& state);
// Owes the rides, and whatever follows them.
void after_nexus(State& state);
void next_blow(State& state);

}  // namespace truthsayer::model
