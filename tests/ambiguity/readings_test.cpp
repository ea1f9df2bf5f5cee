// Every reading is played, and a reading that can change no game fails here.
#include "cli/commands/readings.hpp"

#include <gtest/gtest.h>

#include "formats/error.hpp"
#include "properties/search/parting.hpp"

namespace truthsayer::commands {
namespace {

using properties::Case;
using properties::Divergence;
using properties::parting_of;

Case first_storm(Mode mode) {
  return {.setup = {.seats = {Faction::Atreides, Faction::Emperor}, .mode = mode},
          .until = {1, Phase::Storm}};
}

TEST(Readings, EachChangesAGame) {
  const Outcome outcome = readings({.out = testing::TempDir() + "no-readings"});
  EXPECT_EQ(outcome.data["unplayed"], Json::array());
  EXPECT_EQ(outcome.data["readings"].size(), kCount<Reading> - kCount<Ruling>);
  EXPECT_EQ(outcome.verdict, Verdict::Pass);
}

TEST(Readings, OneThatChangesNothingInAGameDoesNotPartIt) {
  EXPECT_FALSE(parting_of(first_storm(Mode::Advanced), Reading::TerrorStackAny));
  EXPECT_FALSE(parting_of(first_storm(Mode::Basic), Reading::StormWithoutFremenDials));
}

TEST(Readings, AGamePartsUnderEitherOfTheTwo) {
  Case script = first_storm(Mode::Advanced);
  for (const Reading written : readings_of(Ruling::StormWithoutFremen)) {
    script.setup.rulings.choose(written);
    const auto parting = parting_of(script, Reading::StormWithoutFremenDials);
    ASSERT_TRUE(parting);
    EXPECT_EQ(parting->kind, Divergence::Window);
    EXPECT_EQ(parting->step.window.site, Site::MoveStorm);
  }
}

TEST(Readings, RandomPlayFindsAShortGame) {
  std::vector<properties::Parting> found;
  properties::find_partings(
      {.wanted = {Reading::AxlotlTimingBefore}, .most_steps = 100'000},
      [&](Reading /*reading*/, const properties::Parting& parting) { found.push_back(parting); });
  ASSERT_EQ(found.size(), 1);
  EXPECT_LE(found.front().script.moves.size(), 3);
  EXPECT_TRUE(parting_of(found.front().script, Reading::AxlotlTimingBefore));
}

TEST(Readings, AreChosenByRulingOrByReading) {
  EXPECT_EQ(readings({.only = {"rival-occupiers"}}).data["readings"].size(), 2);
  EXPECT_EQ(readings({.only = {"rival-occupiers=latest"}}).data["readings"].size(), 1);
  EXPECT_THROW(readings({.only = {"rival-occupier"}}), InputError);
}

}  // namespace
}  // namespace truthsayer::commands
