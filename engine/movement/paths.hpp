// How far things reach across the board.
#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

inline constexpr int kLongestRange = 4;  // Ornithopters and Kulon.

// What shapes the paths across the board at one moment.
struct Obstacles {
  int storm = 0;       // Its sector; 0 for a board without one.
  Territories closed;  // Neither entered nor crossed, but they can be left.
  Place hms_pointer = Place::None;
  bool operator==(const Obstacles&) const = default;
};

// The places that can be reached from `origin` by entering at most `range` territories, `origin`
// among them. Nothing leaves the storm, so from there it is empty.
Places reach(const Obstacles& obstacles, Place origin, int range);

// The places behind the storm's wall: its sector, and the Hidden Mobile Stronghold pointed there.
Places storm_blocked(const Table& table);

// The locations of its territory that `location` joins without passing through the storm, itself
// included; empty if the storm blocks it. For a world, that world.
Places connected_locations(const Table& table, Place location);

}  // namespace truthsayer::engine
