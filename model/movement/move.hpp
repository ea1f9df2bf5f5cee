// A group that moves overland, by its own move or by the Fremen Ambassador.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// Where the action's troops stand, and its No-Field.
Places origins_of(const Table& table, const Action& action);

// Whether the seat has that group in one territory, free to leave. `clause` grants the move.
Objection group_legal(const State& state, const Action& action, const Clause& clause);

}  // namespace truthsayer::model
