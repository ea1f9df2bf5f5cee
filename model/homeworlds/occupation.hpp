// Who occupies a Homeworld. The status is earned by events, and is not the same as being there.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

extern const Clause kHomeworldOccupation;
extern const Clause kHomeworldReturn;

Factions foreigners_on(const Table& table, World world);  // A hidden No-Field counts.
// Whether the seat occupies the world, or is the ally of its occupier.
inline bool sides_with_occupier(const Table& table, Faction seat, World world) {
  const Faction occupier = table.occupiers[world];
  return occupier != Faction::None && (seat == occupier || table[seat].ally == occupier);
}

// Whether the seat may choose an effect that sends these forces back to its own worlds.
Objection may_return_home(const State& state, Faction seat, Forces forces);

// For an alliance that is about to end, named by either member.
void recall_duke_from_ally(State& state, Faction member);

// Brings the faces and the occupiers up to date.
void settle_homeworlds(State& state);
void occupy_at_turn_start(State& state);
void occupy_at_pause_start(State& state);
void occupy_at_turn_end(State& state);

}  // namespace truthsayer::model
