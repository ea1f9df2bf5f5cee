// A referee that takes up a game between two phases, and what it would hand on to another.
#pragma once

#include "components/position.hpp"
#include "model/core/state.hpp"

namespace truthsayer::model {

// It owes `begin-phase`, and the draws that the position leaves open. The pieces are taken as they
// lie; Homeworld faces, occupiers and all else that follows from them is worked out.
State state_at(const Position& position);

// What outlives the current phase.
Memory memory_of(const State& state);

// For a state that has followed `end-phase`, or the last step of set-up.
Position position_of(const State& state);

}  // namespace truthsayer::model
