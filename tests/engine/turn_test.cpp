// Storm order, the storm's path, presence, payment and the decks, on written positions.
#include <gtest/gtest.h>

#include "engine/turn/collection.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/storm.hpp"
#include "engine/turn/validation.hpp"

namespace truthsayer::engine {
namespace {

using enum Faction;

Table table_for(const Seats& seats, Modules modules = {}, Mode mode = Mode::Basic) {
  Table table = opening_position({.seats = seats, .mode = mode, .modules = modules});
  table.phase = Phase::Storm;
  return table;
}

TEST(EngineSetup, DecksHaveTheirPrintedSizes) {
  const auto cards = [](Modules modules) {
    return table_for({Atreides, Richese}, modules).treachery.deck.size();
  };
  EXPECT_EQ(cards({}), 33);
  EXPECT_EQ(cards({Module::ChoamCards}), 35);
  EXPECT_EQ(cards({Module::IxCards}), 47);
  EXPECT_EQ(cards({Module::IxCards, Module::ChoamCards}), 47);
  EXPECT_EQ(cards({Module::IxCards, Module::EcazCards}), 50);
  EXPECT_EQ(table_for({Atreides, Guild}).spice_cards.deck.size(), 21);
  EXPECT_EQ(table_for({Atreides, Guild}, {Module::Sandtrout}).spice_cards.deck.size(), 22);
  EXPECT_EQ(table_for({Atreides, Guild}, {Module::Nexus}).nexus.deck.size(), 12);
}

TEST(EngineSetup, BasicFremenHaveStarsOnlyWithHomeworlds) {
  EXPECT_EQ(reserves_of(table_for({Fremen, Emperor}), Fremen), Forces(20, 0));
  const Table table = table_for({Fremen, Emperor}, {Module::Homeworlds});
  EXPECT_EQ(reserves_of(table, Fremen), Forces(17, 3));
  EXPECT_EQ(reserves_of(table, Emperor), Forces(20, 0));
}

TEST(EngineStorm, ACircleUnderTheStormHasBeenPassed) {
  Table table = table_for({Atreides, Fremen, Guild});
  table.storm = 4;
  EXPECT_EQ(storm_order(table), (Seats{Fremen, Guild, Atreides}));
  table.storm = 5;
  EXPECT_EQ(storm_order(table), (Seats{Guild, Atreides, Fremen}));
  table.storm = 8;
  EXPECT_EQ(storm_order(table), (Seats{Atreides, Fremen, Guild}));
}

TEST(EngineStorm, TheFirstStormDamagesOnlyWhereItLands) {
  Table table = table_for({Atreides, Fremen});
  EXPECT_EQ(sector_after(1, 40), 5);
  EXPECT_TRUE(storm_path(table, 0).empty());
  EXPECT_EQ(storm_path(table, 2), locations_in(3));
  table.setup.rulings.choose(Reading::FirstStormDamageSwept);
  EXPECT_EQ(storm_path(table, 2), locations_in(2) | locations_in(3));
}

TEST(EnginePresence, EcazAndItsAllyFillOnePlaceInAStronghold) {
  Table table = table_for({Ecaz, Guild, Atreides});
  for (const Faction seat : {Ecaz, Guild})
    shift(table, seat, Place::Reserves, Place::Carthag, {1, 0});
  EXPECT_TRUE(is_full_for(table, Atreides, Territory::Carthag));
  table[Ecaz].ally = Guild;
  table[Guild].ally = Ecaz;
  EXPECT_FALSE(is_full_for(table, Atreides, Territory::Carthag));
}

TEST(EnginePayment, OwnSpiceGoesBeforeThePledge) {
  Table table = table_for({Atreides, Guild});
  table[Atreides].ally = Guild;
  table[Atreides].spice = 2;
  table[Guild].spice = 9;
  table.pledges[Guild] = 4;
  EXPECT_EQ(pay_with_aid(table, Atreides, 5).from_ally, 3);
  EXPECT_EQ(table[Guild].spice, 6);
  EXPECT_EQ(means_of(table, Atreides), 1);
}

TEST(EngineCollection, CyborgsAndCityHoldersGatherThree) {
  Table table = table_for({Ixians, Guild});
  shift(table, Ixians, Place::Reserves, Place::RedChasm, {2, 1});
  EXPECT_EQ(harvest_capacity(table, Ixians, Place::RedChasm), 7);
  shift(table, Ixians, Place::Reserves, Place::Arrakeen, {1, 0});
  EXPECT_EQ(harvest_capacity(table, Ixians, Place::RedChasm), 9);
}

TEST(EngineDecks, TheDiscardsAreShuffledOnlyAfterTheBottomCard) {
  Game game;
  game.table.treachery = {.bottom = {Card::Hajr}, .discard = {Card::Lasgun, Card::Kulon}};
  EXPECT_EQ(drawable_cards(game.table), Cards{Card::Hajr});
  take_from_deck(game, Card::Hajr);
  take_from_deck(game, Card::Lasgun);
  EXPECT_EQ(game.table.treachery, TreacheryZones{.deck = {Card::Kulon}});
}

TEST(EngineInventory, ACardInTwoPlacesOrALostCounterIsRefused) {
  const Table whole = table_for({Ecaz, Moritani, Richese}, Modules::all(), Mode::Advanced);
  EXPECT_EQ(check_inventory(whole), kAllowed);
  Table doubled = whole;
  doubled.treachery.row.push_back(Card::Lasgun);
  EXPECT_NE(check_inventory(doubled), kAllowed);
  Table short_of_one = whole;
  short_of_one[Moritani].forces[Place::Grumman] -= {1, 0};
  EXPECT_NE(check_inventory(short_of_one), kAllowed);
}

}  // namespace
}  // namespace truthsayer::engine
