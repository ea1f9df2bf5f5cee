// The worth of armies, and the counters that a dial costs. Dials are in halves.
#include <gtest/gtest.h>

#include "engine/battle/casualties.hpp"

namespace truthsayer::engine {
namespace {

Muster advanced(Faction faction, Forces forces, Faction opponent = Faction::Harkonnen) {
  return {.advanced = true, .faction = faction, .opponent = opponent, .forces = forces};
}

Muster cunning_emperor(int counters, Faction opponent = Faction::Harkonnen) {
  Muster muster = advanced(Faction::Emperor, {counters, 0}, opponent);
  muster.emperor_cunning = true;
  return muster;
}

TEST(Army, BasicForcesTakeNoSpice) {
  const Army army = army_of({.faction = Faction::Fremen, .forces = {4, 2}});
  EXPECT_EQ(max_dial(army), 12);
  EXPECT_EQ(max_support(army), 0);
  EXPECT_FALSE(can_dial(army, 3, 0));
  EXPECT_FALSE(can_dial(army, 2, 1));
}

TEST(Army, DialThreeWithOneSpiceLeavesAChoiceOfLosses) {
  const Army army = army_of(advanced(Faction::Emperor, {5, 1}));
  EXPECT_EQ(casualties_of(army, 6, 1), (Casualties{{2, 1}, {3, 1}, {5, 0}}));
}

TEST(Army, SevenCountersWithCunningReachTwelve) {
  const Army army = army_of(cunning_emperor(7));
  EXPECT_EQ(max_dial(army), 24);
  EXPECT_EQ(max_support(army), 7);
  EXPECT_EQ(casualties_of(army, 24, 7), (Casualties{{7, 0}}));
  EXPECT_EQ(max_dial(army_of(cunning_emperor(7, Faction::Fremen))), 14);
}

TEST(Army, CunningPromotesPaidAndUnpaidCountersAlike) {
  EXPECT_EQ(strength_of(army_of(cunning_emperor(5)), {1, 0}), (Strength{12, 1}));
}

TEST(Army, HighSalusaSupportsOnlySardaukar) {
  Muster muster = cunning_emperor(7);
  muster.salusa_high = true;
  EXPECT_EQ(max_support(army_of(muster)), 2);
  muster.salusa_supports_temporary = false;
  EXPECT_EQ(max_support(army_of(muster)), 7);
}

TEST(Army, OccupiedSalusaBluntsSardaukar) {
  Muster muster = advanced(Faction::Emperor, {0, 3});
  muster.salusa_high = true;
  muster.salusa_occupied = true;
  EXPECT_EQ(army_of(muster).elite, (Rank{3, 2, 1}));
  muster.occupied_salusa_supports = true;
  EXPECT_EQ(army_of(muster).elite, (Rank{3, 2, 2}));
}

TEST(Army, IxianCunningLiftsSuboidsAndLeavesCyborgs) {
  Muster muster = advanced(Faction::Ixians, {4, 2});
  EXPECT_EQ(max_dial(army_of(muster)), 12);
  muster.ixian_cunning = true;
  EXPECT_EQ(max_dial(army_of(muster)), 16);
  EXPECT_EQ(max_support(army_of(muster)), 2);
  muster.elite_cancelled = true;
  EXPECT_EQ(max_dial(army_of(muster)), 12);
}

TEST(Army, KaramaTakesEachFremenAdvantageByItself) {
  Muster muster = advanced(Faction::Fremen, {2, 1});
  muster.free_support_cancelled = true;
  EXPECT_EQ(army_of(muster).elite, (Rank{1, 4, 2}));
  muster.free_support_cancelled = false;
  muster.elite_cancelled = true;
  EXPECT_EQ(army_of(muster).elite, (Rank{1, 2, 2}));
}

TEST(Army, ADialCanStandForFewerOrMoreCounters) {
  const Casualties mixes = casualties_of(army_of(advanced(Faction::Emperor, {5, 1})), 6, 1);
  EXPECT_EQ(fewest_in(mixes), 3);
  EXPECT_EQ(most_in(mixes), 5);
}

TEST(Army, ListedDialsAreThoseWithCasualties) {
  for (const Muster& muster : {cunning_emperor(9), advanced(Faction::Ixians, {13, 7}),
                               advanced(Faction::Fremen, {6, 3})}) {
    const Army army = army_of(muster);
    for (int support = 0; support <= kCountersPerFaction; ++support) {
      const Dials dials = dials_of(army, support);
      for (std::size_t dial = 0; dial < dials.size(); ++dial) {
        EXPECT_EQ(dials[dial], !casualties_of(army, static_cast<int>(dial), support).empty());
      }
    }
  }
}

}  // namespace
}  // namespace truthsayer::engine
