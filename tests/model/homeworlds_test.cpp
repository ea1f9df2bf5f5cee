// Homeworld faces and occupation, as rules over plain numbers.
#include <gtest/gtest.h>

#include "model/homeworlds/occupation_rules.hpp"
#include "model/homeworlds/population_rules.hpp"

namespace truthsayer::model {
namespace {

Rulings reading(Reading chosen) {
  Rulings rulings;
  rulings.choose(chosen);
  return rulings;
}

TEST(ModelHomeworlds, SalusaCountsSardaukarAndIsHighAtTwo) {
  EXPECT_FALSE(side_of_world(World::SalusaSecundus, {10, 1}, {}).high);
  EXPECT_TRUE(side_of_world(World::SalusaSecundus, {0, 2}, {}).high);
  EXPECT_FALSE(side_of_world(World::SalusaSecundus, {0, 2}, reading(Reading::SalusaAtTwoLow)).high);
}

TEST(ModelHomeworlds, CaladanAddsTwoByTheCardAndThreeByTheExample) {
  EXPECT_EQ(side_of_world(World::Caladan, {6, 0}, {}).bonus, 2);
  EXPECT_EQ(side_of_world(World::Caladan, {6, 0}, reading(Reading::CaladanBonusExample)).bonus, 3);
  EXPECT_EQ(side_of_world(World::Caladan, {5, 0}, reading(Reading::CaladanBonusExample)).bonus, 2);
}

TEST(ModelHomeworlds, OccupationKeepsTheLowPenaltyOnARepopulatedWorld) {
  const Facing<Plain> kaitain{.world = World::Kaitain,
                              .card = {.homeworlds = true, .population = 5, .occupied = true}};
  EXPECT_TRUE(kFacing(kaitain, {}).low_penalty);
  EXPECT_TRUE(kFacing(kaitain, {}).high_effect);
  EXPECT_FALSE(kFacing(kaitain, {}).low_bonus);
  EXPECT_FALSE(kFacing(kaitain, reading(Reading::RepopulatedWorldLowOnly)).high_effect);
  EXPECT_TRUE(kFacing(kaitain, reading(Reading::OccupiedLowBonusYes)).low_bonus);
}

TEST(ModelOccupation, BeingAloneQualifiesAtOnce) {
  EXPECT_TRUE(kFoothold({.advanced = true, .moment = Moment::Step, .garrison = 1}, {}).qualified);
  EXPECT_FALSE(
      kFoothold({.advanced = true, .moment = Moment::TurnEnd, .garrison = 1, .natives = 1}, {})
          .qualified);
  EXPECT_TRUE(kFoothold({.moment = Moment::TurnEnd, .garrison = 1, .natives = 1}, {}).qualified);
}

TEST(ModelOccupation, ARivalEndsItOnlyInTheBasicGame) {
  Foothold<Plain> held{.moment = Moment::Step, .garrison = 1, .rivals = 1, .was_qualified = true};
  EXPECT_FALSE(kFoothold(held, {}).qualified);
  held.advanced = true;
  EXPECT_TRUE(kFoothold(held, {}).qualified);
}

TEST(ModelOccupation, ByTurnItOutlastsTheGarrisonButNotTheTurn) {
  const Rulings by_turn = reading(Reading::BasicOccupationByTurn);
  EXPECT_TRUE(kFoothold({.moment = Moment::Step, .was_qualified = true}, by_turn).qualified);
  EXPECT_FALSE(kFoothold({.moment = Moment::TurnStart, .was_qualified = true}, by_turn).qualified);
}

}  // namespace
}  // namespace truthsayer::model
