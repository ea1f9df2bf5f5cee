// Army strength, support and losses, on the worked numbers of the rules.
#include "model/battle/casualties.hpp"

#include <gtest/gtest.h>

#include "model/battle/preparation_rules.hpp"

namespace truthsayer::model {
namespace {

using Losses = std::vector<Forces>;

constexpr BattleQuery kEmperor{Mode::Advanced, Faction::Emperor, Faction::Harkonnen};
constexpr BattleQuery kIxians{Mode::Advanced, Faction::Ixians, Faction::Harkonnen};

BattleQuery with(BattleQuery query, bool BattleQuery::*effect) {
  query.*effect = true;
  return query;
}

Rulings reading(Reading chosen) {
  Rulings rulings;
  rulings.choose(chosen);
  return rulings;
}

const BattleQuery kCunning = with(kEmperor, &BattleQuery::emperor_cunning);

TEST(ModelCasualties, DialThreeWithOneSpiceLeavesTheWinnerAChoice) {
  EXPECT_EQ(ask_casualties(kEmperor, {5, 1}, 6, 1, {}), (Losses{{2, 1}, {3, 1}, {5, 0}}));
}

TEST(ModelCasualties, SevenCountersWithCunningReachTwelveForSevenSpice) {
  EXPECT_EQ(ask_casualties(kCunning, {7, 0}, 24, 7, {}), (Losses{{7, 0}}));
  for (int support = 0; support <= 8; ++support) {
    EXPECT_TRUE(ask_casualties(kCunning, {7, 0}, 25, support, {}).empty());
  }
  EXPECT_TRUE(ask_casualties(kCunning, {7, 0}, 24, 8, {}).empty());
}

TEST(ModelCasualties, CunningAddsNothingAgainstFremen) {
  BattleQuery query = kCunning;
  query.opponent = Faction::Fremen;
  EXPECT_EQ(ask_strength(query, {7, 0}, {}, {}), (ArmyStrength{14, 7}));
}

TEST(ModelCasualties, CunningPromotesPaidAndUnpaidCountersTogether) {
  EXPECT_EQ(ask_strength(kCunning, {1, 0}, {4, 0}, {}), (ArmyStrength{12, 1}));
}

TEST(ModelCasualties, CunningNeedsFiveCountersAndNoSardaukar) {
  EXPECT_FALSE(ask_strength(kCunning, {4, 0}, {}, {}));
  EXPECT_FALSE(ask_strength(kCunning, {6, 1}, {}, {}));
  const Rulings short_army = reading(Reading::ShortSardaukarAll);
  EXPECT_EQ(ask_strength(kCunning, {4, 0}, {}, short_army), (ArmyStrength{16, 4}));
  EXPECT_FALSE(ask_strength(kCunning, {}, {}, short_army));
}

TEST(ModelCasualties, HighSalusaSupportsOnlyThePromotedCounters) {
  const BattleQuery high = with(kCunning, &BattleQuery::salusa_high);
  EXPECT_EQ(ask_strength(high, {}, {7, 0}, {}), (ArmyStrength{22, 0}));
  EXPECT_EQ(ask_strength(high, {}, {7, 0}, reading(Reading::TemporarySardaukarSupportPaid)),
            (ArmyStrength{12, 0}));
}

TEST(ModelCasualties, OccupiedSalusaTakesStrengthAndSupport) {
  const BattleQuery query =
      with(with(kEmperor, &BattleQuery::salusa_high), &BattleQuery::salusa_occupied);
  EXPECT_EQ(ask_strength(query, {}, {0, 2}, {}), (ArmyStrength{2, 0}));
  EXPECT_EQ(ask_strength(query, {}, {0, 2}, reading(Reading::OccupiedSalusaSupportKept)),
            (ArmyStrength{4, 0}));
}

TEST(ModelCasualties, IxianCunningRaisesSuboidsAndLeavesCyborgsChargeable) {
  const BattleQuery cunning = with(kIxians, &BattleQuery::ixian_cunning);
  EXPECT_EQ(ask_strength(kIxians, {0, 1}, {4, 1}, {}), (ArmyStrength{10, 1}));
  EXPECT_EQ(ask_strength(cunning, {0, 1}, {4, 1}, {}), (ArmyStrength{14, 1}));
  EXPECT_TRUE(ask_casualties(cunning, {4, 0}, 2, 1, {}).empty());
}

TEST(ModelCasualties, TheBasicGameTakesNoSupport) {
  const BattleQuery basic{Mode::Basic, Faction::Ixians, Faction::Guild};
  EXPECT_EQ(ask_casualties(basic, {4, 1}, 4, 0, {}), (Losses{{0, 1}, {4, 0}}));
  EXPECT_TRUE(ask_casualties(basic, {4, 1}, 4, 1, {}).empty());
}

TEST(ModelCasualties, NoCunningReopensAPlanOrBreaksAnAnswer) {
  CunningPlay<Plain> play{.faction = Faction::Ixians, .normal = 3, .keeps_commitments = true};
  EXPECT_TRUE(kCunningPlay(play, {}).allowed);
  play.sealed = true;
  EXPECT_FALSE(kCunningPlay(play, {}).allowed);
  EXPECT_FALSE(kCunningPlay({.faction = Faction::Ixians, .normal = 3}, {}).allowed);
}

}  // namespace
}  // namespace truthsayer::model
