// The order of the lots in the Bidding phase. Each step owes the window that follows it.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

inline BiddingMemory& bidding(State& state) { return state.market.phase.bidding; }
inline const BiddingMemory& bidding(const State& state) { return state.market.phase.bidding; }

// Moves a card to `lot` and sets the auction marker.
void put_up(State& state, Card card, Zone<CardAt> from, Power source, Option method);

// Goes on once the current lot, and everything that follows its sale, is done with.
void next_lot(State& state);

// The Richese lots: each of these goes straight on where it has no window to owe.
void offer_black_market(State& state);
void announce_cache(State& state);

// False if no cache card is offered after all.
bool call_cache_lot(State& state);

}  // namespace truthsayer::model
