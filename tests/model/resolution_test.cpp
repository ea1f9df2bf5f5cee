// Weapons, totals, payments and Homeworld battles, rule by rule.
#include <gtest/gtest.h>

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/battle/weapons_rules.hpp"

namespace truthsayer::model {
namespace {

WeaponExchange<Plain> exchange(Card threat, Card defense, Card own_weapon = Card::None) {
  return kWeaponExchange({.weapon = own_weapon,
                          .defense = defense,
                          .opposing_weapon = threat,
                          .opposing_defense = Card::None,
                          .tooth_bites = threat == Card::PoisonTooth},
                         {});
}

BattleWorld<Plain> caladan(bool native) {
  return {.world = World::Caladan, .home = {.homeworlds = true, .population = 9}, .native = native};
}

TEST(ModelWeapons, EachWeaponHasItsDefense) {
  EXPECT_TRUE(exchange(Card::Crysknife, Card::Snooper1).dies);
  EXPECT_FALSE(exchange(Card::Crysknife, Card::WeirdingWay).dies);
  EXPECT_FALSE(exchange(Card::Chaumas, Card::PortableSnooper).dies);
  EXPECT_TRUE(exchange(Card::PoisonBlade, Card::Shield1).dies);
  EXPECT_FALSE(exchange(Card::PoisonBlade, Card::ShieldSnooper).dies);
  EXPECT_TRUE(exchange(Card::PoisonTooth, Card::Snooper1).dies);
  EXPECT_FALSE(exchange(Card::PoisonTooth, Card::Chemistry).dies);
  EXPECT_TRUE(exchange(Card::MirrorWeapon, Card::None, Card::Stunner).dies);
}

TEST(ModelWeapons, LasgunExplodesWithEitherSidesShield) {
  EXPECT_TRUE(exchange(Card::Lasgun, Card::ShieldSnooper).explodes);
  EXPECT_TRUE(exchange(Card::None, Card::Shield1, Card::Lasgun).explodes);
  EXPECT_FALSE(exchange(Card::Lasgun, Card::WeirdingWay).explodes);
}

TEST(ModelResolution, TheAggressorTakesATie) {
  EXPECT_TRUE(kBattleResult({.attacker_total = 8, .defender_total = 8}, {}).attacker_wins);
  EXPECT_TRUE(
      kBattleResult({.attacker_total = 8, .defender_total = 8, .sapho = true}, {}).defender_wins);
}

TEST(ModelResolution, CaladanAddsTwoForItsNativesOnly) {
  EXPECT_EQ(kSideTotal({.dial = 2, .on = caladan(true)}, {}).total, 6);
  EXPECT_EQ(kSideTotal({.dial = 2, .on = caladan(false)}, {}).total, 2);
  Rulings example;
  example.choose(Reading::CaladanBonusExample);
  EXPECT_EQ(kSideTotal({.dial = 2, .on = caladan(true)}, example).total, 8);
}

TEST(ModelResolution, AnExplosionTakesOnlyTheBonusFromTheNatives) {
  EXPECT_EQ(kExplosionToll({.forces = 9, .on = caladan(true)}, {}).lost, 2);
  EXPECT_EQ(kExplosionToll({.forces = 1, .on = caladan(true)}, {}).lost, 1);
  EXPECT_EQ(kExplosionToll({.forces = 9, .on = caladan(false)}, {}).lost, 9);
}

TEST(ModelResolution, HarkonnenCannotCallForAnAllyOnItsHomeworld) {
  TraitorCall<Plain> call{.faction = Faction::Harkonnen, .ally_plans = true};
  EXPECT_TRUE(kTraitorCall(call, {}).allowed);
  call.on_world = true;
  EXPECT_FALSE(kTraitorCall(call, {}).allowed);
}

TEST(ModelResolution, ChoamGetsHalfTheSupportUnlessATraitorIsCalled) {
  SupportBill<Plain> bill{.faction = Faction::Guild, .support = 5, .choam_seated = true};
  EXPECT_EQ(kSupportBill(bill, {}).to_choam, 2);
  bill.opponent_calls = true;
  EXPECT_EQ(kSupportBill(bill, {}).to_choam, 0);
  EXPECT_EQ(kSupportBill(bill, {}).paid, 5);
}

TEST(ModelResolution, EcazAddsHalfItsForcesRoundedUp) {
  EXPECT_EQ(kEcazContingent({.forces = 5}, {}).share, 3);
  EXPECT_EQ(kEcazContingent({.forces = 5, .cancelled = true}, {}).share, 0);
}

TEST(ModelResolution, TheOpponentChoosesTheLeadBelowSevenOnEcaz) {
  EXPECT_FALSE(kLeadChoice({.ecaz = {.homeworlds = true, .population = 6}}, {}).by_ecaz);
  EXPECT_TRUE(kLeadChoice({.ecaz = {.homeworlds = true, .population = 7}}, {}).by_ecaz);
  EXPECT_TRUE(kLeadChoice({}, {}).by_ecaz);
}

TEST(ModelResolution, TheAuditorSeesTwoCardsOrOneIfDead) {
  EXPECT_EQ(kAuditSize({.unplayed = 3}, {}).cards, 2);
  EXPECT_EQ(kAuditSize({.dies = true, .unplayed = 3}, {}).cards, 1);
}

TEST(ModelResolution, TheKwisatzHaderachWakesAtSevenLosses) {
  EXPECT_FALSE(kKwisatzWaking({.advanced = true, .losses = 6}, {}).wakes);
  EXPECT_TRUE(kKwisatzWaking({.advanced = true, .losses = 7}, {}).wakes);
}

}  // namespace
}  // namespace truthsayer::model
