// Weapons against defenses, and the search for a plan that honours its terms.
#include <gtest/gtest.h>

#include "engine/battle/terms.hpp"

namespace truthsayer::engine {
namespace {

bool kills(Card weapon, Card defense) {
  return clash_of({.weapon = weapon}, {.defense = defense}).defender_dies;
}

TEST(Arms, EachWeaponHasItsDefenses) {
  EXPECT_FALSE(kills(Card::Crysknife, Card::Shield1));
  EXPECT_FALSE(kills(Card::Crysknife, Card::WeirdingWay));
  EXPECT_TRUE(kills(Card::Crysknife, Card::Snooper1));
  EXPECT_FALSE(kills(Card::Chaumas, Card::PortableSnooper));
  EXPECT_TRUE(kills(Card::PoisonBlade, Card::Chemistry));
  EXPECT_FALSE(kills(Card::PoisonBlade, Card::ShieldSnooper));
  EXPECT_TRUE(kills(Card::ArtilleryStrike, Card::WeirdingWay));
  EXPECT_FALSE(kills(Card::Baliset, Card::None));
}

TEST(Arms, LasgunExplodesWithAShieldOnEitherSide) {
  EXPECT_TRUE(clash_of({Card::Lasgun, Card::Shield1}, {}).explosion);
  EXPECT_TRUE(clash_of({Card::Lasgun}, {.defense = Card::ShieldSnooper}).explosion);
  EXPECT_FALSE(clash_of({Card::Lasgun}, {Card::Stunner, Card::WeirdingWay}).explosion);
}

TEST(Arms, OnlyChemistryStopsThePoisonTooth) {
  const Clash clash =
      clash_of({Card::PoisonTooth, Card::Chemistry, true}, {.defense = Card::Snooper1});
  EXPECT_FALSE(clash.attacker_dies);
  EXPECT_TRUE(clash.defender_dies);
  EXPECT_FALSE(kills(Card::PoisonTooth, Card::None));
}

TEST(Arms, MirrorWeaponCopiesTheOpposingWeapon) {
  EXPECT_TRUE(clash_of({Card::MirrorWeapon}, {Card::Chaumas, Card::Shield1}).defender_dies);
  EXPECT_FALSE(clash_of({Card::MirrorWeapon}, {Card::Chaumas, Card::Snooper1}).defender_dies);
}

TEST(Arms, TwoWayCardsNeedACompanion) {
  EXPECT_TRUE(fit_slots(Card::Chemistry, Card::Shield1));
  EXPECT_FALSE(fit_slots(Card::Chemistry, Card::Baliset));
  EXPECT_FALSE(fit_slots(Card::None, Card::WeirdingWay));
  EXPECT_FALSE(fit_slots(Card::Baliset, Card::Baliset));
}

TEST(Arms, ZoalCopiesTheOpposingLeader) {
  EXPECT_EQ(strength_against(Leader::Zoal, Leader::Stilgar), 7);
  EXPECT_EQ(strength_against(Leader::Zoal, Leader::None), 0);
}

Resources four_forces(Cards cards, int spice) {
  return {.leaders = {Leader::Caid},
          .cards = cards,
          .spice = spice,
          .army = army_of({.advanced = true, .faction = Faction::Emperor, .forces = {4, 0}})};
}

TEST(Terms, VoiceReachesSpecialCardsOnlyByName) {
  const Resources resources = four_forces({Card::PoisonBlade}, 0);
  EXPECT_FALSE(find_plan(resources, {.voice = {Option::PoisonWeapon}}));
  const std::optional<Plan> plan =
      find_plan(resources, {.voice = {Option::NamedCard, Card::PoisonBlade}});
  EXPECT_EQ(plan, (Plan{.leader = Leader::Caid, .weapon = Card::PoisonBlade}));
}

TEST(Terms, ADisclosedDialNeedsItsSpice) {
  const Terms terms{.disclosed = {Option::Dial}, .disclosure = {.dial = 7}};
  EXPECT_FALSE(find_plan(four_forces({}, 2), terms));
  EXPECT_EQ(find_plan(four_forces({}, 3), terms),
            (Plan{.leader = Leader::Caid, .dial = 7, .support = 3}));
}

TEST(Terms, WithoutACommanderNoCardIsPlayed) {
  Resources resources = four_forces({Card::Lasgun}, 0);
  EXPECT_NE(refuse_plan(resources, {}, {}), kAllowed);
  resources.leaders = {};
  EXPECT_EQ(refuse_plan(resources, {}, {}), kAllowed);
  EXPECT_NE(refuse_plan(resources, {}, {.weapon = Card::Lasgun}), kAllowed);
}

}  // namespace
}  // namespace truthsayer::engine
