// Reach across the board.
#include "engine/movement/paths.hpp"

#include <gtest/gtest.h>

namespace truthsayer::engine {
namespace {

TEST(Paths, StepsWithinATerritoryAreFree) {
  EXPECT_EQ(reach({}, Place::PastyMesa5, 0), locations_of(Territory::PastyMesa));
  EXPECT_EQ(reach({}, Place::HabbanyaSietch, 1),
            locations_of(Territory::HabbanyaRidgeFlat).with(Place::HabbanyaSietch));
}

TEST(Paths, CarthagIsTwoTerritoriesFromArrakeen) {
  EXPECT_FALSE(reach({}, Place::Arrakeen, 1).contains(Place::Carthag));
  EXPECT_TRUE(reach({}, Place::Arrakeen, 2).contains(Place::Carthag));
}

TEST(Paths, TheStormSplitsATerritoryAndHoldsWhatIsUnderIt) {
  EXPECT_EQ(reach({.storm = 6}, Place::PastyMesa7, 0),
            (Places{Place::PastyMesa7, Place::PastyMesa8}));
  EXPECT_TRUE(reach({.storm = 6}, Place::PastyMesa6, kLongestRange).empty());
}

TEST(Paths, AClosedStrongholdCanOnlyBeLeft) {
  const Obstacles full{.closed = {Territory::Carthag}};
  EXPECT_FALSE(reach(full, Place::Arrakeen, kLongestRange).contains(Place::Carthag));
  EXPECT_EQ(reach(full, Place::Carthag, 2), reach({}, Place::Carthag, 2));
}

TEST(Paths, TheHiddenMobileStrongholdIsOneStepFromItsPointer) {
  Obstacles obstacles{.hms_pointer = Place::PastyMesa8};
  EXPECT_TRUE(reach(obstacles, Place::PastyMesa5, 1).contains(Place::Hms));
  EXPECT_FALSE(reach(obstacles, Place::GaraKulon, 1).contains(Place::Hms));
  EXPECT_EQ(reach(obstacles, Place::Hms, 1), locations_of(Territory::PastyMesa).with(Place::Hms));
  obstacles.storm = 8;
  EXPECT_FALSE(reach(obstacles, Place::PastyMesa5, 3).contains(Place::Hms));
  EXPECT_TRUE(reach(obstacles, Place::Hms, 3).empty());
}

// There are more sets of strongholds than layers of memory, so some of these evict each other.
TEST(Paths, RememberedSearchesDoNotMix) {
  for (int round = 0; round < 2; ++round) {
    for (const Territory one : kPrintedStrongholds) {
      for (const Territory other : kPrintedStrongholds) {
        const Places places = reach({.closed = {one, other}}, Place::PolarSink, kLongestRange);
        for (const Territory stronghold : kPrintedStrongholds) {
          EXPECT_EQ(places.meets(locations_of(stronghold)),
                    stronghold != one && stronghold != other);
        }
      }
    }
  }
}

}  // namespace
}  // namespace truthsayer::engine
