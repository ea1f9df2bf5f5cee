// The Storm phase.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

void schedule_storm(Game& game);

// Opens `losses` for the Fremen who have just landed at this location in the storm.
void schedule_arrival_losses(Game& game, Place place, Forces arrivals);

constexpr int sector_after(int sector, int distance) {
  return (sector - 1 + distance) % kSectorCount + 1;
}
// The locations that a storm of this distance damages.
Places storm_path(const Table& table, int distance);
inline bool uses_storm_cards(const Table& table) {
  return table.advanced() &&
         (table.seats(Faction::Fremen) || table.reads(Reading::StormWithoutFremenCards));
}

// The nearest seat on each side of Storm Start.
Factions first_dialers(const Setup& setup);

// What storm and worm do to a seat there: a No-Field is revealed, and all go to the Tanks.
void destroy_forces(Table& table, Faction seat, Places places);

}  // namespace truthsayer::engine
