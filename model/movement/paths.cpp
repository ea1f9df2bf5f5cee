// Reach on Arrakis, by flood fill over sets of places.
#include "model/movement/paths.hpp"

namespace truthsayer::model {
namespace {

// Steps between the sectors of one territory cost nothing.
Places spread_within_territories(Places reached, Places closed) {
  for (Places fresh = reached; !fresh.empty();) {
    Places next;
    for (const Place place : fresh) {
      next |= neighbours_of(place) & locations_of(territory_of(place));
    }
    fresh = next - closed - reached;
    reached |= fresh;
  }
  return reached;
}

Places bordering(Place place, Place hms_pointer) {
  if (hms_pointer == Place::None) return neighbours_of(place);
  if (place == Place::Hms) return {hms_pointer};
  return place == hms_pointer ? neighbours_of(place).with(Place::Hms) : neighbours_of(place);
}

Places flood(Place from, int range, Places closed, Place hms_pointer) {
  Places reached = spread_within_territories({from}, closed);
  Places frontier = reached;
  for (int step = 0; step < range && !frontier.empty(); ++step) {
    Places beyond;
    for (const Place place : frontier) beyond |= bordering(place, hms_pointer);
    frontier = spread_within_territories(beyond - closed - reached, closed | reached);
    reached |= frontier;
  }
  return reached;
}

}  // namespace

Places clear_stretch(const Table& table, Place place) {
  if (!is_printed_location(place)) return {place};
  if (under_storm(table, place)) return {};
  return spread_within_territories({place}, storm_locations(table));
}

Places adjacent_to(const Table& table, Place place) { return bordering(place, table.hms_pointer); }

Places within_range(const Table& table, Place from, int range, Places closed) {
  return flood(from, range, closed, table.hms_pointer);
}

Places near_great_flat() { return flood(Place::TheGreatFlat, 2, {}, Place::None); }

}  // namespace truthsayer::model
