// The ids of the main codebase, Quintine/Dune, and ours for the same things.
#pragma once

#include <string>

#include "components/markers.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge {

std::string dune_id(Faction faction);  // Also of its Nexus card.
std::string dune_id(Territory territory);
std::string dune_id(Terror kind);
std::string dune_id(World world);        // Of its card.
std::string dune_location(World world);  // Of the place where forces stand.

// Each gives `None` for an id that names nothing.
Faction dune_faction(std::string_view id);
Territory dune_territory(std::string_view id);
Terror dune_terror(std::string_view id);
World dune_world_at(std::string_view location);

// The same for a value that must be a faction.
Faction dune_faction_from(const Field& field);

// It numbers the phases from 0, the storm, to 8.
constexpr Phase dune_phase(int number) {
  return static_cast<Phase>(static_cast<int>(Phase::Storm) + number);
}

}  // namespace truthsayer::bridge
