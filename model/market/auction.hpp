// The bids on one lot.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

// The Karamas of which the seat must keep one, because its standing bid is above its means.
Cards karamas_backing_bid(const State& state, Faction seat);

Factions seats_with_room(const State& state);
Factions bidders(const State& state);  // Those who may bid on the open lot.

// Voids the high bid, and starts again with the lot's opener.
void auction_afresh(State& state);

// Calls on the first seat of a Once Around whose turn has not gone by.
void restart_round(State& state);

// Shows the open lot to those who may see it, then calls for bids.
void start_lot(State& state);

}  // namespace truthsayer::model
