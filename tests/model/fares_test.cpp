// Fares, their split, and the route table.
#include <gtest/gtest.h>

#include "model/movement/fares_rules.hpp"

namespace truthsayer::model {
namespace {

using enum Ground;

Rulings reading(Reading chosen) {
  Rulings rulings;
  rulings.choose(chosen);
  return rulings;
}

Voyage<Plain> voyage(Faction faction, Ground from, Ground to, int forces,
                     Ticket ticket = Ticket::Ordinary) {
  return {.faction = faction, .ticket = ticket, .from = from, .to = to, .forces = forces};
}

int price(const Voyage<Plain>& trip, const Rulings& rulings = {}) {
  return kFare({.voyage = trip}, rulings).price;
}

bool allowed(const Voyage<Plain>& trip, int junction = 15, const Rulings& rulings = {}) {
  return kRoutePermit({.voyage = trip,
                       .junction = {.homeworlds = true, .population = junction},
                       .module = true},
                      rulings)
      .allowed;
}

TEST(Fare, FollowsTheDestination) {
  EXPECT_EQ(price(voyage(Faction::Atreides, Home, Stronghold, 10)), 10);
  EXPECT_EQ(price(voyage(Faction::Atreides, Home, Wilds, 2)), 4);
  EXPECT_EQ(price(voyage(Faction::Ecaz, Home, ForeignWorld, 1)), 1);
}

TEST(Fare, GuildRatesRoundUpOnTheTotal) {
  EXPECT_EQ(price(voyage(Faction::Guild, Home, Stronghold, 5)), 3);
  EXPECT_EQ(price(voyage(Faction::Guild, Stronghold, Wilds, 5)), 5);
  EXPECT_EQ(price(voyage(Faction::Guild, Wilds, Home, 5)), 3);
  EXPECT_EQ(price(voyage(Faction::Atreides, Home, Stronghold, 5, Ticket::Karama)), 3);
  EXPECT_EQ(price(voyage(Faction::Atreides, Home, ForeignWorld, 5, Ticket::GuildSecretAlly)), 3);
  EXPECT_EQ(
      kFare({.voyage = voyage(Faction::Guild, Home, Stronghold, 5), .cancelled = true}, {}).price,
      5);
}

TEST(Fare, FremenReinforceForNothingButPayForTheGuildsRoutes) {
  Voyage<Plain> trip = voyage(Faction::Fremen, Home, Wilds, 6);
  trip.fremen_range = true;
  EXPECT_EQ(price(trip), 0);
  trip.ticket = Ticket::GuildSecretAlly;
  EXPECT_EQ(price(trip), 6);
}

TEST(Fare, RicheseSecretAllyBillsOneForce) {
  EXPECT_EQ(price(voyage(Faction::Emperor, Home, Stronghold, 5, Ticket::RicheseSecretAlly)), 1);
  EXPECT_EQ(price(voyage(Faction::Emperor, Home, Wilds, 5, Ticket::RicheseSecretAlly)), 2);
  EXPECT_EQ(price(voyage(Faction::Guild, Home, Wilds, 5, Ticket::RicheseSecretAlly)), 1);
  EXPECT_FALSE(allowed(voyage(Faction::Emperor, Home, Wilds, 6, Ticket::RicheseSecretAlly)));
}

TEST(Fare, MixedShipmentFollowsItsRuling) {
  Voyage<Plain> trip = voyage(Faction::Richese, Home, Stronghold, 3, Ticket::Karama);
  trip.token = true;
  EXPECT_EQ(price(trip), 2);
  EXPECT_EQ(price(trip, reading(Reading::MixedShipmentPriceTwoInvoices)), 3);
  EXPECT_EQ(price(trip, reading(Reading::MixedShipmentPriceTokenOnly)), 1);
  trip.ticket = Ticket::RicheseCunning;
  EXPECT_EQ(price(trip), 4);
}

TEST(FareSplit, OccupiedJunctionTakesTheSmallerHalf) {
  FareSplit<Plain> facts{.faction = Faction::Atreides,
                         .price = 5,
                         .guild_seated = true,
                         .junction = {.homeworlds = true, .population = 4}};
  EXPECT_EQ(kFareSplit(facts, {}).to_guild, 3);
  EXPECT_EQ(kFareSplit(facts, {}).to_bank, 2);
  facts.junction.occupied = true;
  EXPECT_EQ(kFareSplit(facts, {}).to_occupier, 2);
  facts.betrayed = true;
  EXPECT_EQ(kFareSplit(facts, {}).to_betrayer, 5);
  EXPECT_EQ(kFareSplit(facts, {}).to_occupier, 0);
}

TEST(FareSplit, TheGuildsOwnSpiceGoesToTheBank) {
  const auto shares = kFareSplit(
      {.faction = Faction::Atreides, .price = 5, .guild_aid = 2, .guild_seated = true}, {});
  EXPECT_EQ(shares.to_guild, 3);
  EXPECT_EQ(shares.to_bank, 2);
}

TEST(RouteTable, OnlyTheGuildOrAPassageLeavesArrakisForAWorld) {
  Voyage<Plain> trip = voyage(Faction::Atreides, Wilds, ForeignWorld, 1);
  trip.guild_ally = true;
  EXPECT_FALSE(allowed(trip));
  trip.ticket = Ticket::FullPassage;
  EXPECT_TRUE(allowed(trip, 5));
  EXPECT_FALSE(allowed(trip, 4));
  EXPECT_TRUE(allowed(voyage(Faction::Guild, Wilds, ForeignWorld, 1)));
}

TEST(RouteTable, WorldsAreOpenExceptTheAllysAndOnesOwn) {
  EXPECT_TRUE(allowed(voyage(Faction::Ecaz, Home, ForeignWorld, 1)));
  EXPECT_FALSE(allowed(voyage(Faction::Ecaz, Home, AlliedWorld, 1)));
  EXPECT_FALSE(allowed(voyage(Faction::Guild, Wilds, AlliedWorld, 1)));
  EXPECT_FALSE(allowed(voyage(Faction::Ecaz, ForeignWorld, Home, 1)));
}

TEST(RouteTable, GuildSecretAllyReturnsByRuling) {
  const Voyage<Plain> trip = voyage(Faction::Atreides, Wilds, Home, 2, Ticket::GuildSecretAlly);
  EXPECT_TRUE(allowed(trip));
  EXPECT_FALSE(allowed(trip, 15, reading(Reading::GuildAllyReturnBarred)));
}

TEST(TokenShipment, CompanionsNeedRicheseHigh) {
  TokenShipment<Plain> facts{.home = {.homeworlds = true, .population = 10},
                             .reserves = 10,
                             .forces = 7,
                             .cunning = true,
                             .shown = 5};
  EXPECT_TRUE(kTokenShipment(facts, {}).allowed);
  EXPECT_EQ(kTokenShipment(facts, {}).landed, 3);
  EXPECT_FALSE(kTokenShipment(facts, reading(Reading::MixedShipmentThresholdAfter)).allowed);
  EXPECT_FALSE(kTokenShipment(facts, reading(Reading::MixedShipmentStockRefused)).allowed);
  facts.home.population = facts.reserves = 9;
  EXPECT_FALSE(kTokenShipment(facts, {}).allowed);
}

}  // namespace
}  // namespace truthsayer::model
