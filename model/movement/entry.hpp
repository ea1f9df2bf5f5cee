// Arrivals on Arrakis and the answers that they draw.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

enum class Way : std::uint8_t {
  Overland,  // A move, a ride or a replacement: Atomics do not bar it.
  Shipped,   // A shipment or a free landing from reserves.
};

// Whether fighters of this faction may arrive at a location or world. On Arrakis: the storm,
// stronghold capacity, Atomics and who may ship into the Hidden Mobile Stronghold. On a world: that
// it is in play and not the ally's.
Objection may_arrive(const State& state, Faction faction, Place place, Way way);

// Call after the forces have been put in `place`, in the step that lands them. Does nothing for a
// world, or for no forces.
void enter(State& state, Faction entrant, Place place, int forces);
void enter(State& state, const Entry& entry);

// Owes the next answer that is called for, unless an earlier one is still under way. A `resolve`
// that makes an entry calls it; the windows that make one are watched.
void answer_entries(State& state);

// Whether an entry still has answers to come.
inline bool entry_pending(const State& state) { return !state.movement.entries.empty(); }

// The innermost entry that is being answered; an empty one if there is none.
const Entry& current_entry(const State& state);
Entry& entry_to_change(State& state);

}  // namespace truthsayer::model
