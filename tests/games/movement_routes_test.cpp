// The Homeworld route table, row by row, and the high Richese mixed shipment.
#include "movement_scenes.hpp"

namespace truthsayer::movement {
namespace {

using enum Place;

constexpr Modules kWorlds{Module::Homeworlds};

Action passage(Faction target, Option price) {
  return {.verb = Verb::OfferPassage, .seat = kGuild, .target = target, .option = price};
}

TEST(HomeworldRoutes, NativeReservesShipToArrakisByEachFactionsOwnRules) {
  Scenario game = start(table_of({kAtreides, kFremen, kGuild}, kWorlds));
  EXPECT_EQ(cost_of(game, shipment(kAtreides, 2, Caladan, BrokenLand11)), 4);
  EXPECT_EQ(game[kGuild].spice, 5 + 4);
  EXPECT_FALSE(
      game.until({Site::Ship, kFremen}).allows(shipment(kFremen, 1, SouthernHemisphere, RedChasm)));
  EXPECT_EQ(cost_of(game, shipment(kFremen, 4, SouthernHemisphere, TheGreatFlat)), 0);
  EXPECT_EQ(cost_of(game, shipment(kGuild, 5, Junction, Carthag)), 3);
  EXPECT_EQ(count(game, kGuild, Junction), 10);
}

TEST(HomeworldRoutes, WorldToWorldCostsOneAForceAndTheGuildHalf) {
  Scenario game = start(table_of({kAtreides, kFremen, kGuild, kHarkonnen}, kWorlds));
  EXPECT_EQ(cost_of(game, shipment(kAtreides, 3, Caladan, GiediPrime)), 3);
  EXPECT_EQ(cost_of(game, shipment(kFremen, 2, SouthernHemisphere, GiediPrime)), 2);
  EXPECT_EQ(cost_of(game, shipment(kGuild, 5, Junction, GiediPrime)), 3);
  EXPECT_EQ(count(game, kAtreides, GiediPrime), 3);
  EXPECT_EQ(count(game, kHarkonnen, GiediPrime), 10);
  EXPECT_FALSE(
      game.until({Site::Ship, kHarkonnen}).allows(shipment(kHarkonnen, 1, GiediPrime, Tleilax)));
}

TEST(HomeworldRoutes, OnlyTheGuildLeavesArrakisForAWorldUnaided) {
  Scenario game = start(table_of({kHarkonnen, kAtreides, kGuild}, kWorlds));
  game.deal_card(kAtreides, Card::Karama1).ally(kAtreides, kGuild).until({Site::Ship, kAtreides});
  EXPECT_TRUE(game.allows(shipment(kAtreides, 2, Arrakeen, SietchTabr)));
  for (const Place world : {GiediPrime, Caladan}) {
    EXPECT_FALSE(game.allows(shipment(kAtreides, 2, Arrakeen, world)));
    EXPECT_FALSE(game.allows(with_karama(shipment(kAtreides, 2, Arrakeen, world))));
  }
  EXPECT_TRUE(
      game.until({Site::Ship, kGuild}).allows(shipment(kGuild, 3, TueksSietch, GiediPrime)));
  EXPECT_EQ(cost_of(game, shipment(kGuild, 3, TueksSietch, Junction)), 2);
  EXPECT_EQ(count(game, kGuild, Junction), 18);
}

TEST(HomeworldRoutes, HighJunctionSellsPassageHomeOrAbroadAtTheGuildsPrice) {
  Scenario game = start(table_of({kAtreides, kHarkonnen, kGuild}, kWorlds));
  const Action home = shipment(kAtreides, 5, Arrakeen, Caladan, Power::JunctionHigh);
  EXPECT_FALSE(game.until({Site::Ship, kAtreides}).allows(home));
  EXPECT_EQ(cost_of(game.play(passage(kAtreides, Option::HalfPrice)), home), 3);
  EXPECT_EQ(count(game, kAtreides, Caladan), 15);

  const Action abroad = shipment(kHarkonnen, 5, Carthag, Caladan, Power::JunctionHigh);
  EXPECT_FALSE(game.until({Site::Ship, kHarkonnen}).allows(abroad));
  EXPECT_EQ(cost_of(game.play(passage(kHarkonnen, Option::FullPrice)), abroad), 5);
  EXPECT_EQ(game[kGuild].spice, 5 + 3 + 5);
}

TEST(HomeworldRoutes, LowJunctionSellsNoPassageAndKeepsTheLargerHalfOfAFare) {
  Scenario game = start(table_of({kAtreides, kGuild, kHarkonnen}, kWorlds));
  game.ship(kAtreides, {1, 0}, Arrakeen);
  EXPECT_EQ(cost_of(game, shipment(kGuild, 11, Junction, TueksSietch)), 6);
  EXPECT_FALSE(game.until({Site::Ship, kHarkonnen}).allows(passage(kHarkonnen, Option::HalfPrice)));
  EXPECT_EQ(cost_of(game, shipment(kHarkonnen, 5, GiediPrime, Carthag)), 5);
  EXPECT_EQ(game[kGuild].spice, 3);
}

TEST(HomeworldRoutes, TheOccupierOfJunctionTakesTheSmallerHalfOfAFare) {
  Scenario game = start(table_of({kAtreides, kGuild, kEmperor, kHarkonnen}, kWorlds));
  game.ship(kAtreides, {3, 0}, Arrakeen)
      .ship(kGuild, {15, 0}, TueksSietch)
      .ship(kEmperor, {1, 0}, Junction);
  ASSERT_EQ(game.table().occupiers[World::Junction], kEmperor);
  const int guild = game[kGuild].spice;
  game.ship(kHarkonnen, {5, 0}, Carthag);
  EXPECT_EQ(game[kGuild].spice, guild + 3);
  EXPECT_EQ(game[kEmperor].spice, 10 - 1 + 2);
}

TEST(HomeworldRoutes, AGarrisonStaysApartFromReservesAndHasNoFreeWayHome) {
  Scenario game = start(table_of({kAtreides, kEmperor, kHarkonnen}, kWorlds));
  game.ship(kAtreides, {10, 0}, Arrakeen).ship(kEmperor, {3, 0}, Caladan);
  game.until({.site = Site::Ship, .subject = kEmperor, .turn = 2});
  EXPECT_FALSE(game.allows(shipment(kEmperor, 1, Caladan, Kaitain)));
  EXPECT_FALSE(game.allows(shipment(kEmperor, 4, Caladan, GiediPrime)));
  Action both = shipment(kEmperor, 1, Caladan, SietchTabr);
  EXPECT_TRUE(game.allows(both));
  both.troops.push_back({Kaitain, {1, 0}});
  EXPECT_FALSE(game.allows(both));
  EXPECT_EQ(cost_of(game, shipment(kEmperor, 2, Caladan, GiediPrime)), 2);
  EXPECT_EQ(count(game, kEmperor, Caladan), 1);
  EXPECT_EQ(count(game, kEmperor, Kaitain), 17);
  EXPECT_FALSE(
      game.until({Site::Ship, kAtreides}).allows(shipment(kAtreides, 1, Caladan, Arrakeen)));
}

TEST(HomeworldRoutes, TheEmperorShipsFromBothWorldsAndSpendsItsMoveOnATransfer) {
  Scenario game = start(table_of({kEmperor, kAtreides}, kWorlds, Mode::Advanced));
  EXPECT_FALSE(
      game.until({Site::Ship, kEmperor}).allows(shipment(kEmperor, 1, Kaitain, SalusaSecundus)));
  Action combined = shipment(kEmperor, 2, Kaitain, Carthag);
  combined.troops.push_back({SalusaSecundus, {0, 1}});
  EXPECT_EQ(cost_of(game, combined), 3);
  EXPECT_EQ(game[kEmperor].forces[Carthag], (Forces{2, 1}));

  EXPECT_TRUE(game.until({Site::Move, kEmperor}).allows(march(kEmperor, 1, Carthag, Arsunt11)));
  EXPECT_FALSE(game.allows(march(kEmperor, 1, Kaitain, Caladan)));
  EXPECT_EQ(cost_of(game, march(kEmperor, 4, Kaitain, SalusaSecundus)), 0);
  EXPECT_EQ(game[kEmperor].forces[SalusaSecundus], (Forces{4, 4}));
  EXPECT_FALSE(game.allows(march(kEmperor, 1, Carthag, Arsunt11)));
}

TEST(HomeworldRoutes, NobodyShipsToItsAllysWorldNotEvenEcaz) {
  Scenario game = start(table_of({kAtreides, kEcaz, kEmperor, kGuild}, kWorlds, Mode::Advanced));
  game.ally(kEcaz, kEmperor).until({Site::Ship, kEcaz}).play(passage(kEcaz, Option::HalfPrice));
  for (const Power power : {Power::None, Power::JunctionHigh}) {
    EXPECT_TRUE(game.allows(shipment(kEcaz, 1, Ecaz, Caladan, power)));
    EXPECT_FALSE(game.allows(shipment(kEcaz, 1, Ecaz, Kaitain, power)));
    EXPECT_FALSE(game.allows(shipment(kEcaz, 1, Ecaz, SalusaSecundus, power)));
  }
  EXPECT_EQ(game.fired("homeworld.transport.ally"), 0);
  EXPECT_EQ(game.until({Site::Move, kEcaz}).fired("homeworld.transport.ally"), 1);
}

TEST(HomeworldRoutes, NoAdvisorGoesToAWorldAndNoFighterTurnsIntoOneThere) {
  Scenario game = start(table_of({kSisters, kAtreides, kHarkonnen}, kWorlds, Mode::Advanced));
  game.ship(kSisters, {2, 0}, GiediPrime).next(shipment(kAtreides, 1, Caladan, GiediPrime));
  EXPECT_FALSE(game.opens_this_phase({Site::Intrusion}));
  EXPECT_EQ(game.fired("bene-gesserit.accompany"), 0);
  game.next(shipment(kAtreides, 1, Caladan, WallachIx));
  EXPECT_FALSE(leads_to(game, Site::Accompany));
  game.next(shipment(kHarkonnen, 1, GiediPrime, Carthag));
  ASSERT_TRUE(leads_to(game, Site::Accompany));
  EXPECT_FALSE(
      game.allows({.verb = Verb::Accompany, .seat = kSisters, .place = GiediPrime, .amount = 1}));
  EXPECT_FALSE(
      game.allows({.verb = Verb::Accompany, .seat = kSisters, .place = Carthag, .amount = 2}));
  EXPECT_TRUE(
      game.allows({.verb = Verb::Accompany, .seat = kSisters, .place = PolarSink, .amount = 2}));
}

TEST(HomeworldRoutes, AShipmentToAWorldTriggersHeighlinersUnlessItIsTheGuilds) {
  const auto income = [](const Action& action) {
    Scenario game =
        start(table_of({kAtreides, kIxians, kGuild, kFremen}, kWorlds.with(Module::TechTokens)));
    game.until({Site::Ship, action.seat});
    if (action.power == Power::JunctionHigh) game.play(passage(action.seat, Option::HalfPrice));
    const int before = game.play(action).until({Site::EndPhase})[kIxians].spice;
    return game.take_default()[kIxians].spice - before;
  };
  EXPECT_EQ(income(shipment(kAtreides, 1, Caladan, Junction)), 1);
  EXPECT_EQ(income(shipment(kAtreides, 1, Arrakeen, Junction, Power::JunctionHigh)), 1);
  EXPECT_EQ(income(shipment(kFremen, 1, SouthernHemisphere, Junction)), 1);
  EXPECT_EQ(income(shipment(kFremen, 1, SouthernHemisphere, TheGreatFlat)), 0);
  EXPECT_EQ(income(shipment(kGuild, 1, Junction, Caladan)), 0);
}

TEST(HomeworldRoutes, AtreidesPaysTenToEmptyCaladanAndEcazPaysOneToCollectTwo) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Scenario game =
        start(table_of({kAtreides, kEcaz, kIxians}, kWorlds.with(Module::TechTokens), mode));
    EXPECT_EQ(cost_of(game, shipment(kAtreides, 10, Caladan, Arrakeen)), 10);
    EXPECT_EQ(cost_of(game, shipment(kEcaz, 1, Ecaz, Caladan)), 1);
    EXPECT_EQ(game.table().occupiers[World::Caladan], kEcaz);
    EXPECT_EQ(game[kEcaz].spice, 11);
    game.until({.phase = Phase::Mentat});
    EXPECT_EQ(game[kEcaz].spice, 11 + 2);
    EXPECT_EQ(game[kIxians].spice, 10 + 1);  // Heighliners, once for the two shipments.
    EXPECT_EQ(game[kAtreides].spice, mode == Mode::Advanced ? 2 : 0);
  }
}

// ---- The high Richese mixed shipment

Action mixed(int companions, Place to, NoField token = NoField::Five) {
  return with_token(shipment(kRichese, companions, Richese, to), token);
}

// Richese has 25 spice on turn 2, from two bribes, and holds the first Karama or faces it.
Scenario rich_richese(Faction karama_holder, const Setup& setup) {
  Scenario game = start(setup);
  game.deal_card(karama_holder, Card::Karama1).until({Site::Opening});
  for (const Faction giver : {kAtreides, kHarkonnen})
    game.play({.verb = Verb::Bribe, .seat = giver, .target = kRichese, .amount = 10});
  game.until({.site = Site::Ship, .subject = kRichese, .turn = 2});
  return game;
}

const Setup kRicheseTable = table_of({kRichese, kAtreides, kHarkonnen}, kWorlds);

TEST(MixedShipment, TheTokenIsOneMoreForceOnOneInvoiceAndStaysHidden) {
  Scenario game = rich_richese(kRichese, kRicheseTable);
  EXPECT_EQ(cost_of(game, mixed(3, RedChasm)), 8);
  EXPECT_EQ(count(game, kRichese, RedChasm), 3);
  EXPECT_EQ(count(game, kRichese, Richese), 17);
  EXPECT_EQ(game.view(kAtreides).table.no_fields.place, RedChasm);
  EXPECT_TRUE(game.view(kAtreides).table.no_fields.placed.empty());
}

TEST(MixedShipment, AHalfRateIsRoundedOnceUnlessARulingSaysOtherwise) {
  for (const auto& [reading, price] : {std::pair{Reading::MixedShipmentPriceOneInvoice, 2},
                                       {Reading::MixedShipmentPriceTwoInvoices, 3},
                                       {Reading::MixedShipmentPriceTokenOnly, 1}}) {
    Scenario game = rich_richese(kRichese, under(reading, kRicheseTable));
    EXPECT_EQ(cost_of(game, with_karama(mixed(3, SietchTabr))), price);
  }
}

TEST(MixedShipment, TheGroupMayTakeRicheseLowWhichThenGroundsTheToken) {
  Scenario game = rich_richese(kRichese, kRicheseTable);
  EXPECT_FALSE(game.allows(mixed(21, SietchTabr)));
  EXPECT_EQ(cost_of(game, mixed(17, SietchTabr)), 18);
  game.until({Site::Move, kRichese});
  EXPECT_TRUE(game.allows(march(kRichese, 1, SietchTabr, PlasticBasin14)));
  EXPECT_FALSE(
      game.allows(with_token(march(kRichese, 1, SietchTabr, PlasticBasin14), NoField::Five)));

  game.play({.verb = Verb::RevealNoField, .seat = kRichese});
  EXPECT_EQ(count(game, kRichese, SietchTabr), 20);  // The 5 found only three in reserve.
}

TEST(MixedShipment, LowRicheseShipsATokenOnlyAlone) {
  Scenario game = rich_richese(kRichese, kRicheseTable);
  game.ship(kRichese, {11, 0}, SietchTabr)
      .until({.site = Site::Ship, .subject = kRichese, .turn = 3});
  EXPECT_FALSE(game.allows(mixed(1, SietchTabr)));
  EXPECT_EQ(cost_of(game, mixed(0, SietchTabr)), 1);
}

TEST(MixedShipment, ARulingCanRequireRicheseToStayHigh) {
  Scenario game =
      rich_richese(kRichese, under(Reading::MixedShipmentThresholdAfter, kRicheseTable));
  EXPECT_TRUE(game.allows(mixed(10, SietchTabr)));
  EXPECT_FALSE(game.allows(mixed(11, SietchTabr)));
}

TEST(MixedShipment, CancellingTheNoFieldStopsTheWholeGroupAndLeavesTheShipmentUnused) {
  Scenario game = rich_richese(kAtreides, kRicheseTable);
  const Player before = game[kRichese];
  cancel(game.play(mixed(3, SietchTabr)), kAtreides, Power::RicheseNoField).settle();
  EXPECT_EQ(game[kRichese], before);
  EXPECT_EQ(game.table().no_fields.supply, NoFields::all());
  EXPECT_FALSE(game.allows(mixed(0, SietchTabr)));
  EXPECT_EQ(cost_of(game, shipment(kRichese, 3, Richese, SietchTabr)), 3);
}

TEST(MixedShipment, TheGuildsSpecialKaramaTurnsBackTheWholeGroupForTheTurn) {
  Scenario game = start(table_of({kRichese, kGuild}, kWorlds, Mode::Advanced));
  const Player before =
      game.deal_card(kGuild, Card::Karama1).until({Site::Ship, kRichese})[kRichese];
  game.play(mixed(3, SietchTabr))
      .next(with_karama({.verb = Verb::StopShipment, .seat = kGuild}))
      .settle();
  EXPECT_EQ(game[kRichese], before);
  EXPECT_FALSE(game.allows(shipment(kRichese, 1, Richese, SietchTabr)));
}

TEST(MixedShipment, CunningSetsThePaidForcesAsideBeforeTheShownTokenLands) {
  const auto holding = [](Reading reading) {
    Scenario game = start(
        under(reading, table_of({kRichese, kAtreides, kHarkonnen}, kWorlds.with(Module::Nexus))));
    for (const Faction giver : {kAtreides, kHarkonnen})
      game.until({Site::Opening})
          .play({.verb = Verb::Bribe, .seat = giver, .target = kRichese, .amount = 10});
    give_nexus(game, kRichese, kRichese).until({Site::Ship, kRichese});
    return game;
  };
  const Action pair = with_token(shipment(kRichese, 17, Richese, SietchTabr, Power::RicheseCunning),
                                 NoField::Zero, NoField::Five);
  EXPECT_FALSE(holding(Reading::MixedShipmentStockRefused).allows(pair));
  Scenario game = holding(Reading::MixedShipmentStockPaidFirst);
  EXPECT_EQ(cost_of(game, pair), 1 + 17);
  EXPECT_EQ(count(game, kRichese, SietchTabr), 17 + 3);
  EXPECT_EQ(game.table().no_fields.placed, NoFields{NoField::Zero});
}

TEST(NoField, GoesToAForeignWorldByRuling) {
  for (const Reading reading : {Reading::NoFieldOnWorldAllowed, Reading::NoFieldOnWorldBarred}) {
    Scenario game = start(under(reading, kRicheseTable));
    EXPECT_EQ(game.until({Site::Ship, kRichese}).allows(mixed(0, Caladan)),
              reading == Reading::NoFieldOnWorldAllowed);
  }
}

}  // namespace
}  // namespace truthsayer::movement
