// treachery.online's names and numbers for the components. One that we lack becomes `None`.
#pragma once

#include "components/markers.hpp"

namespace truthsayer::bridge::treachery {

inline constexpr int kKwisatzNumber = 1000;  // Among the leaders.

Faction faction_named(std::string_view colour);
std::string_view colour_of(Faction faction);

Card card_numbered(int number);
Leader leader_numbered(int number);  // The number of any card stands for the Cheap Hero traitor.

// A territory is its number, a location adds ":SECTOR" if there is a choice, and a world is
// "World:COLOUR".
Territory territory_named(std::string_view name);
Place place_named(std::string_view name);
SpiceCard spice_card_named(std::string_view name);

Terror terror_named(std::string_view name);
Tech tech_named(std::string_view name);
NoField no_field_worth(int forces);
Phase phase_named(std::string_view name);
Power advantage_named(std::string_view name);

// The value of the row that has this name, or else `otherwise`.
template <class Value, std::size_t Rows>
constexpr Value look_up(const std::pair<std::string_view, Value> (&table)[Rows],
                        std::string_view name, Value otherwise = Value::None) {
  for (const auto& [key, value] : table) {
    if (key == name) return value;
  }
  return otherwise;
}

}  // namespace truthsayer::bridge::treachery
