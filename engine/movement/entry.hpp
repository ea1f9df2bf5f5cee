// Arrivals on Arrakis: where forces may come in, and what their coming sets off.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Whether the seat's forces may arrive at this place on Arrakis by any means: storm and stronghold
// capacity. Bene Gesserit who would join their advisors ignore capacity.
Refusal refuse_arrival(const Table& table, Faction seat, Place place);
// The places that `refuse_arrival` allows.
Places arrival_places(const Table& table, Faction seat);
// Those of them open to forces from off the planet: without Atomics' territory and, for all but
// the Ixians, the Hidden Mobile Stronghold.
Places landing_places(const Table& table, Faction seat);

// The strongholds that the seat's fighters can neither enter nor cross.
Territories closed_to(const Table& table, Faction seat);

// The one territory on Arrakis that all the troops come from; `None` if there is no such.
Territory origin_of(const Troops& troops);
// Whether the seat has these troops, in one territory and clear of the storm.
Refusal refuse_departure(const Table& table, Faction seat, const Troops& troops);

// Schedules intrusion, Ambassador and Terror for forces that have just come in from outside the
// territory; does nothing for a place off Arrakis. Call it after moving them.
void schedule_entry(Game& game, Faction entrant, Place place, int forces);
// The same for a shipment from off the planet, which the Bene Gesserit may also accompany.
void schedule_landing(Game& game, Faction entrant, Place place, int forces);

inline Entry& current_entry(Game& game) { return game.movement.entries.back(); }
inline const Entry& current_entry(const Game& game) { return game.movement.entries.back(); }

Refusal check_saved_entries(const Game& game);

}  // namespace truthsayer::engine
