// Where forces can get to on Arrakis.
#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

// The locations in the storm's sector. The Hidden Mobile Stronghold is never among them.
inline Places storm_locations(const Table& table) { return locations_in(table.storm); }
inline bool under_storm(const Table& table, Place place) { return sector_of(place) == table.storm; }

// The same, but the Hidden Mobile Stronghold is shut in while its pointer is in the storm.
inline bool storm_bound(const Table& table, Place place) {
  return under_storm(table, place == Place::Hms ? table.hms_pointer : place);
}

// The locations of this place's territory that are joined to it outside the storm, itself included.
// Empty for a place in the storm; a world or the Hidden Mobile Stronghold stands alone.
Places clear_stretch(const Table& table, Place place);

// The printed neighbours, and the link between the Hidden Mobile Stronghold and its pointer.
Places adjacent_to(const Table& table, Place place);

// Every location within `range` territories of `from`, by paths that touch nothing in `closed`.
// `from` itself may be closed: forces can always leave.
Places within_range(const Table& table, Place from, int range, Places closed);

// The Great Flat and everything within two territories of it, whatever the storm.
Places near_great_flat();

}  // namespace truthsayer::model
