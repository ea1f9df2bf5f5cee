// The free rate, limit and price of a revival.
#include <gtest/gtest.h>

#include "model/market/leader_rules.hpp"
#include "model/market/revival_rules.hpp"

namespace truthsayer::model {
namespace {

Rulings with_reading(Reading reading) {
  Rulings rulings;
  rulings.choose(reading);
  return rulings;
}

int price(RevivalPrice<Plain> facts) { return kRevivalPriceRule(facts, Rulings{}).price; }
int price(LeaderRevival<Plain> facts) { return kLeaderRevivalRule(facts, Rulings{}).price(); }

TEST(FreeRevival, LowFremenWithRecruitsGetSeven) {
  FreeRevival<Plain> facts{.faction = Faction::Fremen,
                           .home = {.homeworlds = true, .population = 2}};
  EXPECT_EQ(kFreeRevivalRule(facts, Rulings{}).rate, 4);
  facts.recruits = true;
  EXPECT_EQ(kFreeRevivalRule(facts, Rulings{}).rate, 7);
}

TEST(FreeRevival, TheLowBonusComesBeforeTheDoubling) {
  const FreeRevival<Plain> facts{
      .faction = Faction::Atreides, .home = {.homeworlds = true}, .recruits = true};
  EXPECT_EQ(kFreeRevivalRule(facts, Rulings{}).rate, 6);
}

TEST(FreeRevival, ARulingPicksThePopulation) {
  const FreeRevival<Plain> facts{.faction = Faction::Atreides,
                                 .home = {.homeworlds = true, .population = 6},
                                 .population_at_start = 5};
  EXPECT_EQ(kFreeRevivalRule(facts, Rulings{}).rate, 2);
  EXPECT_EQ(kFreeRevivalRule(facts, with_reading(Reading::FreeRevivalRatePhaseStart)).rate, 3);
}

TEST(RevivalLimit, ThreeFiveSevenOrNone) {
  EXPECT_EQ(kRevivalLimitRule({}, Rulings{}).limit, 3);
  EXPECT_EQ(kRevivalLimitRule({.raised = true}, Rulings{}).limit, 5);
  EXPECT_EQ(kRevivalLimitRule({.raised = true, .recruits = true}, Rulings{}).limit, 7);
  const RevivalLimit<Plain> choam{.faction = Faction::Choam, .recruits = true};
  EXPECT_EQ(kRevivalLimitRule(choam, Rulings{}).limit, kNoLimit);
  EXPECT_EQ(kRevivalLimitRule(choam, with_reading(Reading::RecruitsAndNoLimitSeven)).limit, 7);
}

TEST(RevivalPrice, FollowsTheFaction) {
  EXPECT_EQ(price({.faction = Faction::Guild, .normal = 3, .free_left = 1}), 4);
  EXPECT_EQ(price({.faction = Faction::Choam, .normal = 5}), 5);
  EXPECT_EQ(price({.faction = Faction::Tleilaxu, .normal = 5, .free_left = 2}), 3);
  EXPECT_EQ(price({.faction = Faction::Ixians, .elite = 2, .free_elite = 1, .free_left = 1}), 3);
  EXPECT_EQ(price({.faction = Faction::Ixians, .elite = 1, .tleilaxu_ally = true}), 2);
}

TEST(RevivalPrice, LowSalusaMakesASardaukarCost) {
  RevivalPrice<Plain> facts{.faction = Faction::Emperor,
                            .elite = 1,
                            .free_left = 1,
                            .salusa = {.homeworlds = true, .population = 1}};
  EXPECT_EQ(price(facts), 2);
  facts.free_elite = 1;
  EXPECT_FALSE(kRevivalPriceRule(facts, Rulings{}).allowed);
  facts.salusa.population = 2;
  EXPECT_TRUE(kRevivalPriceRule(facts, Rulings{}).allowed);
}

TEST(RevivalBenefit, ACyborgThatReachesTheThresholdBringsTwoSuboids) {
  const RevivalBenefit<Plain> facts{.faction = Faction::Ixians,
                                    .home = {.homeworlds = true, .population = 4},
                                    .elite = 1,
                                    .paid_elite = 1,
                                    .normal_in_tanks = 5};
  EXPECT_EQ(kRevivalBenefitRule(facts, Rulings{}).suboids, 2);
  EXPECT_EQ(kRevivalBenefitRule(facts, with_reading(Reading::RevivalThresholdBefore)).suboids, 0);
}

TEST(TleilaxuIncome, LowTleilaxLosesOnlyTheFee) {
  TleilaxuIncome<Plain> facts{.faction = Faction::Guild, .price = 4, .free = 1};
  EXPECT_EQ(kTleilaxuIncomeRule(facts, Rulings{}).total(), 5);
  facts.tleilax = {.homeworlds = true, .population = 8};
  EXPECT_EQ(kTleilaxuIncomeRule(facts, Rulings{}).total(), 4);
}

TEST(PanelRevival, TheEmperorsTakesExactlyThree) {
  PanelRevival<Plain> facts{.panel = Power::EmperorSecretAlly, .forces = 3};
  EXPECT_TRUE(kPanelRevivalRule(facts, Rulings{}).allowed);
  facts.forces = 2;
  EXPECT_FALSE(kPanelRevivalRule(facts, Rulings{}).allowed);
  EXPECT_TRUE(kPanelRevivalRule(facts, with_reading(Reading::EmperorAllyCountUpToThree)).allowed);
}

TEST(LeaderRevival, SpecialLeadersHaveTheirOwnPrices) {
  EXPECT_EQ(price({.faction = Faction::Tleilaxu, .own = true, .zoal = true}), 3);
  EXPECT_EQ(price({.faction = Faction::Ecaz, .own = true, .strength = 6, .duke = true}), 5);
  EXPECT_EQ(price({.faction = Faction::Atreides, .own = true, .kwisatz = true}), 2);
  EXPECT_EQ(price({.faction = Faction::Tleilaxu, .advanced = true, .strength = 7, .ghola = true}),
            4);
}

}  // namespace
}  // namespace truthsayer::model
