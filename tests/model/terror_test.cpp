// Terror placement, the life of a Cunning permit, and what sets a token off.
#include <gtest/gtest.h>

#include "model/movement/terror_rules.hpp"

namespace truthsayer::model {
namespace {

using enum TerrorGround;

constexpr WorldFacts<Plain> kHigh{.homeworlds = true, .population = 8};
constexpr WorldFacts<Plain> kLow{.homeworlds = true, .population = 7};

bool allowed(const TerrorPlacement<Plain>& facts,
             Reading reading = Reading::TerrorCunningRelocationNo) {
  Rulings rulings;
  rulings.choose(reading);
  return kTerrorPlacement(facts, rulings).allowed;
}

TEST(TerrorPlacement, OrdinarilyNeedsAnEmptyPrintedStronghold) {
  EXPECT_TRUE(allowed({.ground = Stronghold, .relocation = true}));
  EXPECT_FALSE(allowed({.ground = Stronghold, .tokens_there = 1}));
  EXPECT_FALSE(allowed({.ground = Elsewhere}));
  EXPECT_FALSE(allowed({.ground = Hms}));
}

TEST(TerrorPlacement, CunningStacksAndLeavesTheStrongholds) {
  EXPECT_TRUE(allowed({.ground = Elsewhere, .tokens_there = 1, .cunning = true}));
  EXPECT_FALSE(allowed({.ground = Elsewhere, .cunning = true, .cancelled = true}));
  EXPECT_FALSE(
      allowed({.ground = Elsewhere, .cunning = true}, Reading::TerrorCunningReachStrongholds));
}

TEST(TerrorPlacement, RulingsDecideRelocationAndTheMobileStronghold) {
  const TerrorPlacement<Plain> moved{.ground = Elsewhere, .relocation = true, .cunning = true};
  EXPECT_FALSE(allowed(moved));
  EXPECT_TRUE(allowed(moved, Reading::TerrorCunningRelocationYes));
  EXPECT_FALSE(allowed({.ground = Hms, .cunning = true}));
  EXPECT_TRUE(allowed({.ground = Hms, .cunning = true}, Reading::TerrorCunningHmsAllowed));
}

TEST(TerrorPlacement, CunningAtGrummanNeedsTheOrdinaryAddition) {
  TerrorPlacement<Plain> facts{
      .ground = Elsewhere, .collection = true, .cunning = true, .home = kHigh};
  EXPECT_FALSE(allowed(facts));
  EXPECT_TRUE(allowed(facts, Reading::TerrorCunningGrummanAlways));
  facts.tokens_in_strongholds = 1;
  EXPECT_TRUE(allowed(facts));
  EXPECT_FALSE(allowed(facts, Reading::TerrorCunningGrummanNever));
  EXPECT_EQ(kGrummanAward({.home = kHigh}, {}).income, 4);
}

TEST(TerrorPermit, LastsUntilTheTokenLeaves) {
  const auto live = [](TerrorEvent event) {
    return kTerrorPermit({.held = true, .event = event}, {}).live;
  };
  EXPECT_TRUE(live(TerrorEvent::Time));
  EXPECT_TRUE(live(TerrorEvent::Cancelled));
  EXPECT_FALSE(live(TerrorEvent::OrdinaryPlacement));
  EXPECT_FALSE(live(TerrorEvent::Returned));
  EXPECT_FALSE(live(TerrorEvent::Revealed));
}

TEST(TerrorTrigger, LowGrummanNeedsThreeForcesEvenUnderAPermit) {
  TerrorTrigger<Plain> facts{
      .faction = Faction::Atreides, .forces = 2, .permit = true, .home = kLow};
  EXPECT_FALSE(kTerrorTrigger(facts, {}).allowed);
  facts.forces = 3;
  EXPECT_TRUE(kTerrorTrigger(facts, {}).allowed);
  facts.home.occupied = facts.with_occupier = true;
  EXPECT_FALSE(kTerrorTrigger(facts, {}).allowed);
}

TEST(TerrorYield, HasThePrintedNumbers) {
  EXPECT_EQ(kTerrorYield({.face = Terror::Robbery, .spice = 7}, {}).from_victim, 4);
  EXPECT_EQ(kTerrorYield({.face = Terror::Assassination, .zoal = true}, {}).from_bank, 3);
  EXPECT_EQ(kTerrorYield({.face = Terror::Extortion}, {}).from_bank, 5);
}

}  // namespace
}  // namespace truthsayer::model
