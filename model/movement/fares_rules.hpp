// What a shipment costs, and who receives the spice.
#pragma once

#include "model/movement/routes_rules.hpp"

namespace truthsayer::model {

template <class D>
struct Fare {
  Voyage<D> voyage;
  Bool<D> cancelled{};  // guild.rates for the Guild, guild.ally for its ally.
  Bool<D> token_billed_apart{};
  Bool<D> companions_free{};
  Bool<D> only_guild_discount{};  // For a shipment to a foreign world.

  Int<D> billed{};  // The forces on the invoice,
  Int<D> tokens{};  // and the No-Fields on an invoice of their own.
  Int<D> price{};

  void describe(auto& d) {
    voyage.describe(d);
    d.given("cancelled", cancelled);
    d.reading(token_billed_apart, Reading::MixedShipmentPriceTwoInvoices);
    d.reading(companions_free, Reading::MixedShipmentPriceTokenOnly);
    d.reading(only_guild_discount, Reading::DiscountBetweenWorldsFull);
    d.result("billed", billed, Stake::Working);
    d.result("tokens", tokens, Stake::Working);
    d.result("price", price, Stake::Spice);
  }
  Bool<D> possible() const {
    return voyage.possible() && !(token_billed_apart && companions_free) &&
           implies(cancelled, voyage.faction == Faction::Guild || voyage.guild_ally);
  }

  Bool<D> discount_reaches() const {
    return !only_guild_discount || voyage.to != Ground::ForeignWorld;
  }
  Int<D> invoice(Int<D> count) const {
    return pick(voyage.to == Ground::Wilds, count + count, count);
  }
  Int<D> full_price() const { return invoice(billed) + invoice(tokens); }
  Int<D> half_price() const { return half_up(invoice(billed)) + half_up(invoice(tokens)); }
};
extern const Rule<Fare> kFare;

inline constexpr int kHighestFare = 2 * (kCountersPerFaction + 1);

// The four shares always add up to the price.
template <class D>
struct FareSplit {
  One<D, Faction> faction{};
  Int<D> price{};
  Int<D> guild_aid{};  // The part of the price that comes out of the Guild's pledge.
  Bool<D> guild_seated{};
  Bool<D> karama{};
  Bool<D> cancelled{};
  Bool<D> betrayed{};
  WorldFacts<D> junction;
  Bool<D> occupier_pays{};  // The shipper occupies Junction.
  Bool<D> to_world{};
  Bool<D> passage{};
  Bool<D> lands_reserves{};  // From off the planet, on Arrakis.
  Bool<D> own_fare_kept{};
  Bool<D> cancelled_fare_lost{};
  Bool<D> world_fare_banked{};
  Bool<D> passage_fare_banked{};
  Int<D> withheld{};  // From the Guild, by Junction's low face.
  Int<D> to_guild{};
  Int<D> to_occupier{};
  Int<D> to_betrayer{};
  Int<D> to_bank{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("price", price, 0, kHighestFare);
    d.given("guild_aid", guild_aid, 0, kHighestFare);
    d.given("guild_seated", guild_seated);
    d.given("karama", karama);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    junction.describe(d);
    d.given("occupier_pays", occupier_pays);
    d.given("to_world", to_world);
    d.given("passage", passage);
    d.given("lands_reserves", lands_reserves);
    d.reading(own_fare_kept, Reading::JunctionOwnFareKept);
    d.reading(cancelled_fare_lost, Reading::JunctionCancelledFareLost);
    d.reading(world_fare_banked, Reading::HomeworldFareBank);
    d.reading(passage_fare_banked, Reading::PassageFareBank);
    d.result("withheld", withheld, Stake::Working);
    d.result("to_guild", to_guild, Stake::Spice);
    d.result("to_occupier", to_occupier, Stake::Spice);
    d.result("to_betrayer", to_betrayer, Stake::Spice);
    d.result("to_bank", to_bank, Stake::Spice);
  }
  Bool<D> possible() const {
    return junction.possible() && guild_aid <= price and not(to_world and lands_reserves) and
           implies(passage, junction.homeworlds and not karama) and
           implies(to_world and guild_seated, junction.homeworlds) and
           implies(occupier_pays, junction.occupied && faction != Faction::Guild) &&
           implies(guild_aid > 0, faction != Faction::Guild) &&
           implies(faction == Faction::Guild || guild_aid > 0 || cancelled || betrayed ||
                       junction.homeworlds,
                   guild_seated);
  }
};
extern const Rule<FareSplit> kFareSplit;

}  // namespace truthsayer::model
