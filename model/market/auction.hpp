// The bids on one lot.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

// The seat's last Karama, if its standing bid is above its means; otherwise nothing.
Cards karama_backing_bid(const State& state, Faction seat);

Factions seats_with_room(const State& state);

// Shows the open lot to those who may see it, then calls for bids.
void start_lot(State& state);

}  // namespace truthsayer::model
