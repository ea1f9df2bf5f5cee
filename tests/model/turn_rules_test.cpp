// The storm, the blow, collection and victory, as rules over plain numbers.
#include <gtest/gtest.h>

#include "model/turn/blow_rules.hpp"
#include "model/turn/collection_rules.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/pieces_rules.hpp"
#include "model/turn/storm_rules.hpp"
#include "model/turn/victory_rules.hpp"

namespace truthsayer::model {
namespace {

Rulings reading(Reading chosen) {
  Rulings rulings;
  rulings.choose(chosen);
  return rulings;
}

TEST(ModelStorm, ACircleUnderTheStormHasBeenPassed) {
  Table table;
  table.setup.seats = {Faction::Atreides, Faction::Guild, Faction::Fremen};
  table.seated = {Faction::Atreides, Faction::Guild, Faction::Fremen};
  table.storm = 2;
  EXPECT_EQ(storm_order(table), (Seats{Faction::Guild, Faction::Fremen, Faction::Atreides}));
  table.storm = 12;
  EXPECT_EQ(storm_order(table), table.setup.seats);
}

TEST(ModelStorm, TheFirstStormDamagesWhereItLandsUnlessItSweeps) {
  EXPECT_EQ(kSweep({.turn = 1, .distance = 25}, {}).sectors, 1);
  EXPECT_EQ(kSweep({.turn = 1, .distance = 25}, reading(Reading::FirstStormDamageSwept)).sectors,
            18);
  EXPECT_EQ(kSweep({.turn = 2, .distance = 4}, {}).sectors, 4);
}

TEST(ModelStorm, AdvancedFremenLoseHalfUnlessCancelled) {
  StormToll<Plain> toll{.faction = Faction::Fremen, .advanced = true, .forces = 5};
  EXPECT_EQ(kStormToll(toll, {}).lost, 3);
  toll.cancelled = true;
  EXPECT_EQ(kStormToll(toll, {}).lost, 5);
}

TEST(ModelBlow, SandtroutAndHarvesterEachDoubleABlowOutsideTheStorm) {
  EXPECT_EQ(kSpiceBlow({.printed = 6, .after_sandtrout = true}, {}).spice, 12);
  EXPECT_EQ(kSpiceBlow({.printed = 6, .after_sandtrout = true, .harvested = true}, {}).spice, 24);
  EXPECT_EQ(kSpiceBlow({.printed = 6, .in_storm = true, .after_sandtrout = true}, {}).spice, 0);
}

TEST(ModelBlow, AWaitingSandtroutLetsTheWormsOfTheFirstTurnGoBy) {
  EXPECT_FALSE(kOmen({.turn = 1, .sandtrout_waits = true}, {}).stopped);
  EXPECT_TRUE(kOmen({.turn = 2, .sandtrout_waits = true}, {}).stopped);
  EXPECT_TRUE(kOmen({.turn = 1, .sandtrout = true}, {}).acts);
  EXPECT_TRUE(
      kOmen({.turn = 1, .sandtrout = true}, reading(Reading::FirstTurnSandtroutShuffledBack))
          .returns_to_deck);
}

TEST(ModelWorms, SecretAllyCoversOneWormOrThePhase) {
  const Bite<Plain> second_worm{.faction = Faction::Guild, .panel_played_earlier = true};
  EXPECT_TRUE(kBite(second_worm, {}).eaten);
  EXPECT_FALSE(kBite(second_worm, reading(Reading::FremenAllyWormsWholePhase)).eaten);
}

TEST(ModelWorms, CunningNeedsAnEmptyTerritoryOrOneWithoutFremen) {
  const Riding<Plain> among_others{.cunning = true, .others_at_worm = 1};
  EXPECT_FALSE(kRiding(among_others, {}).may_ride);
  EXPECT_TRUE(kRiding(among_others, reading(Reading::FremenCunningWormNoFremen)).may_ride);
}

TEST(ModelCollection, FightersTakeTwoOrThreeAndCyborgsThree) {
  EXPECT_EQ(kGathering({.faction = Faction::Emperor, .normal = 2, .elite = 1}, {}).capacity, 6);
  EXPECT_EQ(kGathering({.faction = Faction::Ixians, .normal = 2, .elite = 1}, {}).capacity, 7);
  EXPECT_EQ(
      kGathering({.faction = Faction::Ixians, .normal = 2, .elite = 1, .holds_city = true}, {})
          .capacity,
      9);
}

TEST(ModelCollection, TheOddSpiceGoesToTheAllyAndStaysWithTheFremen) {
  EXPECT_EQ(kDivision({.collected = 7}, {}).to_ally, 4);
  EXPECT_EQ(kFremenTake({.collected = 7, .occupied = true}, {}).to_fremen, 4);
}

TEST(ModelCollection, OccupiersGetWhatTheCardPrints) {
  EXPECT_EQ(kTribute({.world = World::Caladan, .occupied = true}, {}).income, 2);
  EXPECT_EQ(kTribute({.world = World::SouthernHemisphere, .occupied = true}, {}).income, 2);
  EXPECT_EQ(kTribute({.world = World::WallachIx, .occupied = true}, {}).income, 1);
  EXPECT_EQ(kTribute({.world = World::SalusaSecundus, .occupied = true}, {}).income, 0);
}

TEST(ModelCollection, HighGiediPrimePaysOnceInAPhase) {
  HarkonnenTake<Plain> take{.collected = 4, .home = {.homeworlds = true, .population = 7}};
  EXPECT_EQ(kHarkonnenTake(take, {}).bonus, 2);
  take.paid_already = true;
  EXPECT_EQ(kHarkonnenTake(take, {}).bonus, 0);
}

TEST(ModelHands, TupileAddsASlotAndAtomicsTakeOne) {
  EXPECT_EQ(kHandLimit({.printed_limit = 4, .holds_tupile = true}, {}).limit, 5);
  EXPECT_EQ(kHandLimit({.printed_limit = 4, .atomics = true}, {}).limit, 3);
}

TEST(ModelVictory, KaitainAndSalusaCountOnceForEcaz) {
  Conquest<Plain> alliance{.seats = 5,
                           .allied = true,
                           .strongholds = 1,
                           .with_ecaz = true,
                           .shared_strongholds = 1,
                           .holds_kaitain = true,
                           .holds_salusa = true,
                           .ecaz = {.homeworlds = true, .population = 7}};
  EXPECT_FALSE(kConquest(alliance, {}).wins);
  alliance.other_worlds = 1;
  EXPECT_TRUE(kConquest(alliance, {}).wins);
  alliance.ecaz.population = 6;
  EXPECT_FALSE(kConquest(alliance, {}).wins);
}

TEST(ModelVictory, ItTakesThreeAloneAndFourWithAnAllyOrTwoSeats) {
  EXPECT_TRUE(kConquest({.seats = 3, .strongholds = 3}, {}).wins);
  EXPECT_TRUE(kConquest({.seats = 3, .strongholds = 2, .tech_set = true}, {}).wins);
  EXPECT_FALSE(kConquest({.seats = 3, .allied = true, .strongholds = 3}, {}).wins);
  EXPECT_FALSE(kConquest({.seats = 2, .strongholds = 3}, {}).wins);
}

TEST(ModelVictory, ConquestComesBeforeTheFremenAndTheyBeforeTheGuild) {
  Finale<Plain> finale{
      .turn = kLastTurn, .conquerors = 2, .fremen_seated = true, .guild_seated = true};
  EXPECT_EQ(kFinale(finale, {}).ending, Ending::Conquest);
  finale.conquerors = 0;
  EXPECT_EQ(kFinale(finale, {}).ending, Ending::Fremen);
  finale.house_in_tueks = true;
  EXPECT_EQ(kFinale(finale, {}).ending, Ending::Guild);
}

}  // namespace
}  // namespace truthsayer::model
