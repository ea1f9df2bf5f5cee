// The price of a shipment, and who gets it.
#include "engine/movement/fares.hpp"

#include <gtest/gtest.h>

namespace truthsayer::engine {
namespace {

TEST(Fares, AForceCostsOneIntoAStrongholdAndTwoElsewhere) {
  EXPECT_EQ(fare_of({.destination = Place::Arrakeen, .forces = 10}), 10);
  EXPECT_EQ(fare_of({.destination = Place::Hms, .forces = 3}), 3);
  EXPECT_EQ(fare_of({.destination = Place::BrokenLand11, .forces = 2}), 4);
  EXPECT_EQ(fare_of({.destination = Place::PolarSink, .forces = 1}), 2);
}

TEST(Fares, AForceCostsOneToAWorld) {
  EXPECT_EQ(fare_of({.destination = Place::Caladan, .forces = 1}), 1);
  EXPECT_EQ(fare_of({.destination = Place::Caladan, .forces = 5, .half_price = true}), 3);
}

TEST(Fares, HalfPriceRoundsTheTotalUp) {
  EXPECT_EQ(fare_of({.destination = Place::Carthag, .forces = 5, .half_price = true}), 3);
  EXPECT_EQ(fare_of({.destination = Place::Basin, .forces = 5, .half_price = true}), 5);
  EXPECT_EQ(fare_of({.destination = Place::Reserves, .forces = 7, .half_price = true}), 4);
}

TEST(Fares, ANoFieldCostsOneForce) {
  EXPECT_EQ(fare_of({.destination = Place::Carthag, .no_field = true}), 1);
  EXPECT_EQ(fare_of({.destination = Place::Basin, .no_field = true}), 2);
  EXPECT_EQ(fare_of({.destination = Place::Basin, .no_field = true, .half_price = true}), 1);
}

TEST(Fares, TheRulingPricesAMixedShipment) {
  Ticket ticket{.destination = Place::Carthag, .forces = 3, .no_field = true, .half_price = true};
  EXPECT_EQ(fare_of(ticket), 2);
  ticket.mixed = Reading::MixedShipmentPriceTwoInvoices;
  EXPECT_EQ(fare_of(ticket), 3);
  ticket.mixed = Reading::MixedShipmentPriceTokenOnly;
  EXPECT_EQ(fare_of(ticket), 1);
}

TEST(Fares, JunctionSplitsTheGuildsIncome) {
  GuildClaim claim{.spice = 5};
  EXPECT_EQ(shares_of(claim), (FareShares{5, 0}));
  claim.junction_low = true;
  EXPECT_EQ(shares_of(claim), (FareShares{3, 0}));
  claim.junction_occupied = true;
  EXPECT_EQ(shares_of(claim), (FareShares{3, 2}));
  claim.cancelled = true;
  EXPECT_EQ(shares_of(claim), (FareShares{0, 2}));
}

}  // namespace
}  // namespace truthsayer::engine
