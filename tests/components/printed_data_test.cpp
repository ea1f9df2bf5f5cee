// The printed data against counts and regularities that the physical game has.
#include <gtest/gtest.h>

#include "components/table.hpp"

namespace truthsayer {
namespace {

TEST(Board, Has42TerritoriesIn86Locations) {
  Territories territories;
  for (const Place place : kBoard.locations) {
    territories.insert(territory_of(place));
    EXPECT_TRUE(locations_of(territory_of(place)).contains(place)) << id_of(place);
    EXPECT_EQ(id_of(place),
              std::string(id_of(territory_of(place))) + ":" + std::to_string(sector_of(place)));
  }
  EXPECT_EQ(territories.size(), 42);
  EXPECT_EQ(kBoard.locations.size(), 86);
  EXPECT_EQ(
      territories.where([](Territory t) { return print_of(t).terrain == Terrain::Stronghold; }),
      kPrintedStrongholds);
}

TEST(Board, BordersAreMutualAndSkipNoSector) {
  for (const Place place : kBoard.locations.without(Place::PolarSink)) {
    for (const Place neighbour : neighbours_of(place)) {
      EXPECT_TRUE(neighbours_of(neighbour).contains(place)) << id_of(place);
      if (neighbour == Place::PolarSink) continue;
      const int apart = std::abs(sector_of(place) - sector_of(neighbour));
      EXPECT_LE(std::min(apart, kSectorCount - apart), 1) << id_of(place) << id_of(neighbour);
    }
  }
}

TEST(Board, IsConnected) {
  Places reached{Place::PolarSink};
  for (int round = 0; round < kBoard.locations.size(); ++round) {
    for (const Place place : reached) reached |= neighbours_of(place);
  }
  EXPECT_EQ(reached, kBoard.locations);
}

TEST(Decks, HaveTheirPrintedSizes) {
  EXPECT_EQ(kBaseCards.size(), 33);
  EXPECT_EQ((kBaseCards | kIxCards | kChoamCards).size(), 47);
  EXPECT_EQ(kRicheseCards.size(), 10);
  EXPECT_EQ(kBaseCards | kIxCards | kRicheseCards | kEcazCards, Cards::all());
  EXPECT_EQ(kWorms.size(), 6);
}

TEST(Decks, FifteenBlowsFallOnSand) {
  const SpiceCards blows =
      SpiceCards::all().where([](SpiceCard c) { return blow_of(c).spice > 0; });
  EXPECT_EQ(blows.size(), 15);
  for (const SpiceCard card : blows)
    EXPECT_EQ(print_of(territory_of(blow_of(card).location)).terrain, Terrain::Sand) << id_of(card);
}

TEST(Factions, EachHasFiveLeadersAndAWorld) {
  for (const Faction faction : Factions::all()) {
    EXPECT_EQ(five_leaders_of(faction).size(), 5) << id_of(faction);
    EXPECT_EQ(card_of(homeworld_of(faction)).native, faction);
  }
}

TEST(Homeworlds, OnlySalusasFacesOverlap) {
  for (const World world : Worlds::all()) {
    const HomeworldCard& card = card_of(world);
    EXPECT_EQ(card.high_from - card.low_up_to, world == World::SalusaSecundus ? 0 : 1) << card.name;
    EXPECT_EQ(world_at(place_of(world)), world);
  }
}

TEST(Rulings, EachOffersAChoice) {
  for (const Ruling ruling : Set<Ruling>::all()) {
    EXPECT_GE(readings_of(ruling).size(), 2) << id_of(ruling);
  }
}

TEST(Rulings, ChoosingAReadingDropsItsRivals) {
  for (const Reading reading : Set<Reading>::all()) {
    Rulings rulings;
    rulings.choose(reading);
    EXPECT_EQ(readings_of(ruling_of(reading)).where([&](Reading r) { return rulings.has(r); }),
              Set<Reading>{reading});
  }
}

template <class E>
class Ids : public testing::Test {};
using IdTypes = testing::Types<Card, Leader, Place, Power, Reading, Ruling, Site, Verb>;
TYPED_TEST_SUITE(Ids, IdTypes, );

TYPED_TEST(Ids, NameOneThingEach) {
  int count = 0;
  for (const TypeParam value : Set<TypeParam>::all()) {
    EXPECT_EQ(parse_id<TypeParam>(id_of(value)), value) << id_of(value);
    EXPECT_EQ(Set<TypeParam>::all().nth(count++), value);
  }
  EXPECT_EQ(count, kCount<TypeParam>);
}

TEST(Lists, AreEqualWhateverTheyOnceHeldAndRefuseToOverflow) {
  List<int, 3> list{1, 2, 3};
  EXPECT_THROW(list.push_back(4), std::logic_error);
  EXPECT_EQ(list.take(0), 1);
  EXPECT_TRUE((list == List<int, 3>{2, 3}));
}

}  // namespace
}  // namespace truthsayer
