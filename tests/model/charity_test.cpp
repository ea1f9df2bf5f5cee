// The amounts of CHOAM Charity.
#include <gtest/gtest.h>

#include "model/market/charity_rules.hpp"

namespace truthsayer::model {
namespace {

CharityClaim<Plain> claim(CharityClaim<Plain> facts) { return kCharityRule(facts, Rulings{}); }

TEST(Charity, TopsUpToTwo) {
  EXPECT_EQ(claim({.spice = 0}).charity, 2);
  EXPECT_EQ(claim({.spice = 1}).charity, 1);
  EXPECT_EQ(claim({.spice = 2}).charity, 0);
}

TEST(Charity, AdvancedBeneGesseritGetTwoUnlessCancelled) {
  CharityClaim<Plain> facts{.faction = Faction::BeneGesserit, .advanced = true, .spice = 1};
  EXPECT_EQ(claim(facts).charity, 2);
  facts.cancelled = true;
  EXPECT_EQ(claim(facts).charity, 1);
  EXPECT_EQ(claim({.faction = Faction::BeneGesserit, .spice = 9}).charity, 0);
}

TEST(Charity, TheLowBonusIsNotChargedToChoam) {
  CharityClaim<Plain> facts{.faction = Faction::Atreides,
                            .choam_seated = true,
                            .home = {.homeworlds = true, .population = 5}};
  EXPECT_EQ(claim(facts).from_choam, 2);
  EXPECT_EQ(claim(facts).bonus, 1);
  facts.home.population = 6;
  EXPECT_EQ(claim(facts).bonus, 0);
  facts.choam_cancelled = true;
  EXPECT_EQ(claim(facts).from_choam, 0);
}

TEST(Charity, InflationCoversClaimsAndIncome) {
  EXPECT_EQ(claim({.choam_seated = true, .inflation = Inflation::Double}).charity, 4);
  EXPECT_EQ(claim({.choam_seated = true, .inflation = Inflation::Cancel}).charity, 0);
  EXPECT_EQ(kChoamIncomeRule({.seats = 6}, Rulings{}).income, 12);
  EXPECT_EQ(kChoamIncomeRule({.seats = 6, .inflation = Inflation::Double}, Rulings{}).income, 24);
  EXPECT_EQ(kChoamIncomeRule({.seats = 6, .inflation = Inflation::Cancel}, Rulings{}).income, 0);
}

}  // namespace
}  // namespace truthsayer::model
