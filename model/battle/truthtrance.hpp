// Truthtrance, and the answers about shipping that it leaves binding for the turn.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kTruthtrance;
extern const Clause kTruthtranceShipment;

// Where the seat has said that it will ship this turn, and where that it will not.
Territories promised_shipments(const State& state, Faction seat);
Territories forsworn_shipments(const State& state, Faction seat);

}  // namespace truthsayer::model
