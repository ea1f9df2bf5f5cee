// Where a shipment may go, and on what carriage.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

enum class Origin : std::uint8_t { Reserves, Arrakis, ForeignWorld };

// A shipment without its cargo and destination.
struct Voyage {
  Faction seat = Faction::None;
  Origin origin = Origin::Reserves;
  Power power = Power::None;
  bool karama = false;
  bool no_field = false;  // It carries a hidden or a lent token.
};

// The first group of the troops decides the origin; a token alone comes from reserves.
Voyage voyage_of(const Game& game, const Action& action);

// Another seat's Karama serves the shipment that names no other way to ship.
inline bool is_sponsored(const Game& game, Power power) {
  return game.movement.current.sponsored && power == Power::None;
}

// Where Fremen arrive for nothing.
Places reinforcement_range();

// Everywhere that the voyage may end, with the powers that have not been cancelled.
Places destinations_of(const Game& game, const Voyage& voyage);
Refusal refuse_destination(const Game& game, const Voyage& voyage, Place place);

// The powers that a voyage to this place calls on, whether or not they have been cancelled.
struct Carriage {
  bool home = false;        // Back to the seat's own reserves.
  bool free = false;        // A Fremen reinforcement.
  bool off_planet = false;  // It can be stopped and accompanied.
  bool full_fare = false;   // Neither an alliance with the Guild nor Karama halves it.
  bool guild_routes = false;
  bool guild_rates = false;
  bool guild_ally = false;
  bool pays_guild = false;
};

Carriage carriage_of(const Table& table, const Voyage& voyage, Place place);

// The fare for this many counters.
int fare_for(const Game& game, const Voyage& voyage, Place place, int counters);

}  // namespace truthsayer::engine
