// The Shipment and Movement phase: whose turn it is, and what a turn consists of.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The body of the phase, between `opening` and `closing`.
void schedule_shipment_phase(Game& game);

// Whether the seat has neither shipped in this game turn nor let its `ship` window close.
bool may_still_ship(const Game& game, Faction seat);

// Takes back the turn whose first `ship` window is open, so that the next seat is found afresh.
void withdraw_turn(Game& game);

Refusal check_saved_movement(const Game& game);

}  // namespace truthsayer::engine
