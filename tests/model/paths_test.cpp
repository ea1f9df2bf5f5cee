// Range, and reach on the board.
#include "model/movement/paths.hpp"

#include <gtest/gtest.h>

#include "model/movement/move_rules.hpp"

namespace truthsayer::model {
namespace {

int range(const Stride<Plain>& facts) { return kStride(facts, {}).range; }

TEST(Stride, PowersAndCardsExtendIt) {
  EXPECT_EQ(range({.faction = Faction::Atreides}), 1);
  EXPECT_EQ(range({.faction = Faction::Fremen}), 2);
  EXPECT_EQ(range({.faction = Faction::Ixians}), 1);
  EXPECT_EQ(range({.faction = Faction::Ixians, .elite = 1}), 2);
  EXPECT_EQ(range({.faction = Faction::Choam, .city_fighters = 1, .kulon = true}), 4);
}

TEST(Stride, BetrayedFremenKeepTheirOrnithopters) {
  EXPECT_EQ(range({.faction = Faction::Fremen, .betrayed = true}), 1);
  EXPECT_EQ(range({.faction = Faction::Fremen, .city_fighters = 1, .betrayed = true}), 3);
}

TEST(Paths, SectorsOfOneTerritoryCostNothing) {
  const Table table;
  const Places reach = within_range(table, Place::Arrakeen, 1, {});
  EXPECT_TRUE(reach.includes(locations_of(Territory::ImperialBasin)));
  EXPECT_FALSE(reach.contains(Place::Carthag));
  EXPECT_TRUE(within_range(table, Place::Arrakeen, 2, {}).contains(Place::Carthag));
}

TEST(Paths, TheStormCutsATerritory) {
  Table table;
  table.storm = 6;
  EXPECT_EQ(clear_stretch(table, Place::PastyMesa7),
            (Places{Place::PastyMesa7, Place::PastyMesa8}));
  EXPECT_TRUE(clear_stretch(table, Place::PastyMesa6).empty());
}

TEST(Paths, TheMobileStrongholdIsOneStepFromItsPointer) {
  Table table;
  table.hms_pointer = Place::Basin;
  EXPECT_TRUE(within_range(table, Place::Basin, 1, {}).contains(Place::Hms));
  EXPECT_FALSE(within_range(table, Place::SihayaRidge, 1, {}).contains(Place::Hms));
  EXPECT_EQ(within_range(table, Place::Hms, 1, {}), (Places{Place::Hms, Place::Basin}));
}

TEST(Paths, FremenReinforceWithinTwoOfTheGreatFlat) {
  EXPECT_TRUE(
      near_great_flat().includes({Place::SietchTabr, Place::PolarSink, Place::FalseWallWest18}));
  EXPECT_FALSE(near_great_flat().meets({Place::Carthag, Place::HabbanyaSietch}));
}

TEST(Escort, FollowsWallach) {
  const auto escort = [](int population) {
    return kEscort({.home = {.homeworlds = true, .population = population},
                    .advanced = true,
                    .reserves = population},
                   {});
  };
  EXPECT_EQ(escort(11).to_polar_sink, 2);
  EXPECT_EQ(escort(11).to_territory, 1);
  EXPECT_EQ(escort(10).to_polar_sink, 0);
}

}  // namespace
}  // namespace truthsayer::model
