// What a shipment costs, and who gets the spice. Pure arithmetic.
#pragma once

#include "components/board.hpp"
#include "components/rulings.hpp"

namespace truthsayer::engine {

struct Ticket {
  Place destination = Place::None;
  int forces = 0;         // The counters that are paid for one by one.
  bool no_field = false;  // A token, or anything else that travels at the price of one force.
  bool half_price = false;
  Reading mixed = Reading::MixedShipmentPriceOneInvoice;  // For a token together with forces.
};

int fare_of(const Ticket& ticket);

// The bank gets what neither of these does.
struct FareShares {
  int guild = 0;
  int occupier = 0;
  bool operator==(const FareShares&) const = default;
};

struct GuildClaim {
  int spice = 0;  // What other seats paid of a fare that is due to the Guild.
  bool cancelled = false;
  bool junction_low = false;  // Its low penalty applies, as it does whenever it is occupied.
  bool junction_occupied = false;
};

FareShares shares_of(const GuildClaim& claim);

}  // namespace truthsayer::engine
