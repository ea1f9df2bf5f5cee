// What a shipment costs, and who gets the spice.
#include "engine/movement/fares.hpp"

namespace truthsayer::engine {
namespace {

constexpr int half_rounded_up(int spice) { return (spice + 1) / 2; }

// Worlds and reserves cost the same as a stronghold.
int rate_to(Place place) {
  const Terrain terrain = print_of(territory_of(place)).terrain;
  return terrain == Terrain::Stronghold || terrain == Terrain::OffMap ? 1 : 2;
}

int invoice(const Ticket& ticket, int forces) {
  const int full = forces * rate_to(ticket.destination);
  return ticket.half_price ? half_rounded_up(full) : full;
}

}  // namespace

int fare_of(const Ticket& ticket) {
  if (!ticket.no_field) return invoice(ticket, ticket.forces);
  switch (ticket.mixed) {
    case Reading::MixedShipmentPriceTwoInvoices:
      return invoice(ticket, 1) + invoice(ticket, ticket.forces);
    case Reading::MixedShipmentPriceTokenOnly:
      return invoice(ticket, 1);
    default:
      return invoice(ticket, 1 + ticket.forces);
  }
}

FareShares shares_of(const GuildClaim& claim) {
  const int guild = claim.junction_low ? half_rounded_up(claim.spice) : claim.spice;
  // Karama stops the Guild's income, but never a Homeworld's effect.
  return {.guild = claim.cancelled ? 0 : guild,
          .occupier = claim.junction_occupied ? claim.spice / 2 : 0};
}

}  // namespace truthsayer::engine
