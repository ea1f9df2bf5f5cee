// The Nexus panels that change a shipment or a move, other than Moritani's.
#include "movement_scenes.hpp"

namespace truthsayer::movement {
namespace {

using enum Place;

constexpr Modules kNexus{Module::Nexus};
constexpr Modules kBoth{Module::Nexus, Module::Homeworlds};
constexpr Action kShipAgain{.verb = Verb::ShipAgain, .seat = kGuild, .power = Power::GuildCunning};

// The holder stands at its `ship` window of turn 2.
Scenario holding(Faction holder, Faction card, const Setup& setup, Faction dealt_to = kAtreides,
                 Card dealt = Card::Karama1) {
  Scenario game = start(setup);
  give_nexus(game.deal_card(dealt_to, dealt), holder, card).until({Site::Ship, holder});
  return game;
}

Setup table_with(Faction seat, Modules modules = kNexus) {
  return table_of({kAtreides, kHarkonnen, seat}, modules);
}

TEST(GuildCunning, GivesASecondPaidShipmentWhoseForcesDoNotMove) {
  Scenario game = holding(kGuild, kGuild, table_with(kGuild));
  EXPECT_EQ(cost_of(game, shipment(kGuild, 4, Reserves, SietchTabr)), 2);
  EXPECT_FALSE(game.allows(shipment(kGuild, 1, Reserves, SietchTabr)));
  game.next(kShipAgain).settle();
  EXPECT_TRUE(game[kGuild].nexus.empty());
  EXPECT_TRUE(game.allows(shipment(kGuild, 3, TueksSietch, Reserves)));
  EXPECT_EQ(cost_of(game, shipment(kGuild, 3, TueksSietch, HabbanyaSietch)), 2);
  EXPECT_FALSE(game.until({Site::Move, kGuild})
                   .allows(march(kGuild, 3, HabbanyaSietch, HabbanyaRidgeFlat17)));
  EXPECT_FALSE(game.opens_this_phase({Site::SecondShipment}));
}

TEST(GuildCunning, FollowsADeclinedTurnAndLetsAnUnspentHajrMoveTheForces) {
  Scenario game = holding(kGuild, kGuild, table_with(kGuild), kGuild, Card::Hajr);
  game.next(kShipAgain).ship(kGuild, {2, 0}, HabbanyaSietch);
  game.next({.verb = Verb::Hajr, .seat = kGuild, .card = Card::Hajr});
  game.play(march(kGuild, 2, HabbanyaSietch, HabbanyaRidgeFlat17)).settle();
  EXPECT_EQ(count(game, kGuild, HabbanyaRidgeFlat17), 2);
  EXPECT_FALSE(game.allows(march(kGuild, 2, HabbanyaRidgeFlat17, HabbanyaSietch)));
}

TEST(GuildCunning, CancelledItStaysSpentAndTheTurnEnds) {
  Scenario game = holding(kGuild, kGuild, table_with(kGuild));
  cancel(game.next(kShipAgain), kAtreides, Power::GuildCunning);
  EXPECT_FALSE(game.opens_this_phase({Site::Ship, kGuild}));
  EXPECT_TRUE(game[kGuild].nexus.empty());
  EXPECT_EQ(game.fired("nexus.guild.cunning.cancelled"), 1);
}

TEST(GuildCunning, TheTableWaitsForAGuildThatHoldsAnyCard) {
  Scenario game = holding(kGuild, kEcaz, table_with(kGuild));
  ASSERT_TRUE(game.opens_this_phase({Site::SecondShipment}));
  EXPECT_FALSE(game.allows(kShipAgain));
}

TEST(GuildSecretAlly, ShipsOnceByTheGuildsRatesAndRoutes) {
  const auto cost = [](int forces, Place from, Place to) {
    Scenario game = holding(kEcaz, kGuild, table_with(kEcaz));
    const int paid = cost_of(game, shipment(kEcaz, forces, from, to, Power::GuildSecretAlly));
    EXPECT_TRUE(game[kEcaz].nexus.empty());
    EXPECT_FALSE(game.allows(shipment(kEcaz, 1, Reserves, SietchTabr)));
    return paid;
  };
  EXPECT_EQ(cost(5, Reserves, SietchTabr), 3);
  EXPECT_EQ(cost(5, Reserves, RedChasm), 5);
  EXPECT_EQ(cost(5, ImperialBasin10, SietchTabr), 3);
  EXPECT_EQ(cost(5, ImperialBasin10, Reserves), 3);
}

TEST(GuildSecretAlly, GoesFromWorldToWorldForHalfRoundedUp) {
  Scenario game = holding(kEmperor, kGuild, table_with(kEmperor, kBoth));
  EXPECT_EQ(cost_of(game, shipment(kEmperor, 5, Kaitain, Caladan, Power::GuildSecretAlly)), 3);
}

TEST(GuildSecretAlly, LeavesArrakisOnlyForItsOwnWorldAndOnlyByRuling) {
  for (const Reading reading : {Reading::GuildAllyReturnOwnWorld, Reading::GuildAllyReturnBarred}) {
    Scenario game = start(under(reading, table_with(kEmperor, kBoth)));
    give_nexus(game.ship(kEmperor, {3, 0}, SietchTabr), kEmperor, kGuild)
        .until({Site::Ship, kEmperor});
    EXPECT_FALSE(game.allows(shipment(kEmperor, 3, SietchTabr, Caladan, Power::GuildSecretAlly)));
    EXPECT_EQ(game.allows(shipment(kEmperor, 3, SietchTabr, Kaitain, Power::GuildSecretAlly)),
              reading == Reading::GuildAllyReturnOwnWorld);
  }
}

TEST(GuildSecretAlly, LetsTheFremenPayToLandBeyondTheirRangeButNotInTheStorm) {
  Scenario game =
      holding(kFremen, kGuild, table_of({kAtreides, kHarkonnen, kFremen}, kNexus, Mode::Advanced));
  const Place stormy = locations_in(game.table().storm).first();
  EXPECT_FALSE(game.allows(shipment(kFremen, 1, Reserves, stormy, Power::GuildSecretAlly)));
  EXPECT_FALSE(game.allows(shipment(kFremen, 3, Reserves, RedChasm)));
  EXPECT_EQ(cost_of(game, shipment(kFremen, 3, Reserves, RedChasm, Power::GuildSecretAlly)), 3);
}

constexpr Action kBetrayGuild{
    .verb = Verb::Betray, .seat = kEmperor, .power = Power::GuildBetrayal};

TEST(GuildBetrayal, TakesBackItsHoldersOwnFareWhichMustBeAffordable) {
  Scenario game =
      holding(kEmperor, kGuild, table_of({kAtreides, kHarkonnen, kEmperor, kGuild}, kNexus));
  EXPECT_FALSE(game.allows(shipment(kEmperor, 11, Reserves, SietchTabr)));
  game.play(shipment(kEmperor, 10, Reserves, SietchTabr)).next(kBetrayGuild).settle();
  EXPECT_EQ(game[kEmperor].spice, 10);
  EXPECT_EQ(game[kGuild].spice, 5);
}

TEST(GuildBetrayal, TakesAFareThatKaramaHasSentToTheBank) {
  Scenario game =
      holding(kEmperor, kGuild, table_of({kAtreides, kEmperor, kHarkonnen, kGuild}, kNexus));
  cancel(game.next(shipment(kHarkonnen, 4, Reserves, Carthag)), kAtreides, Power::GuildIncome);
  ASSERT_TRUE(leads_to(game, Site::Betrayal));
  game.play(kBetrayGuild).settle();
  EXPECT_EQ(game[kEmperor].spice, 10 + 4);
  EXPECT_EQ(game[kGuild].spice, 5);
}

TEST(RicheseSecretAlly, ShipsUpToFiveReservesForThePriceOfOne) {
  const auto cost = [](Faction seat, Place to) {
    Scenario game = holding(seat, kRichese, table_with(seat));
    EXPECT_FALSE(game.allows(shipment(seat, 6, Reserves, to, Power::RicheseSecretAlly)));
    const int paid = cost_of(game, shipment(seat, 5, Reserves, to, Power::RicheseSecretAlly));
    EXPECT_EQ(count(game, seat, to), 5);
    EXPECT_TRUE(game[seat].nexus.empty());
    return paid;
  };
  EXPECT_EQ(cost(kEmperor, SietchTabr), 1);
  EXPECT_EQ(cost(kEmperor, RedChasm), 2);
  EXPECT_EQ(cost(kGuild, RedChasm), 1);
  EXPECT_EQ(cost(kFremen, TheGreatFlat), 0);
}

TEST(RicheseSecretAlly, PaysTheGuildAsUsual) {
  Scenario game =
      holding(kEmperor, kRichese, table_of({kAtreides, kHarkonnen, kEmperor, kGuild}, kNexus));
  game.play(shipment(kEmperor, 5, Reserves, RedChasm, Power::RicheseSecretAlly)).settle();
  EXPECT_EQ(game[kGuild].spice, 5 + 2);
}

TEST(RicheseSecretAlly, GivesNoNewRoute) {
  EXPECT_FALSE(holding(kFremen, kRichese, table_with(kFremen))
                   .allows(shipment(kFremen, 5, Reserves, RedChasm, Power::RicheseSecretAlly)));
  EXPECT_FALSE(holding(kGuild, kRichese, table_with(kGuild))
                   .allows(shipment(kGuild, 5, TueksSietch, RedChasm, Power::RicheseSecretAlly)));
}

Action two_tokens(NoField hidden, NoField shown) {
  return with_token(shipment(kRichese, 0, Reserves, RedChasm, Power::RicheseCunning), hidden,
                    shown);
}

TEST(RicheseCunning, ShipsTwoTokensAsOneForceAndNeitherMayBeTheLastUsed) {
  Scenario game = start(table_with(kRichese));
  game.next(with_token(shipment(kRichese, 0, Reserves, SietchTabr), NoField::Zero));
  give_nexus(game, kRichese, kRichese).until({Site::Ship, kRichese});
  EXPECT_FALSE(game.allows(two_tokens(NoField::Five, NoField::Three)));
  game.play({.verb = Verb::RevealNoField, .seat = kRichese});
  EXPECT_FALSE(game.allows(two_tokens(NoField::Zero, NoField::Three)));
  EXPECT_FALSE(game.allows(two_tokens(NoField::Five, NoField::Zero)));
  EXPECT_EQ(cost_of(game, two_tokens(NoField::Five, NoField::Three)), 2);
  EXPECT_EQ(count(game, kRichese, RedChasm), 3);
  EXPECT_EQ(game.table().no_fields.placed, NoFields{NoField::Five});
  EXPECT_EQ(game.table().no_fields.spent, NoFields{NoField::Three});
}

TEST(RicheseCunning, CancelledItKeepsTokensSpiceAndTheShipment) {
  Scenario game = holding(kRichese, kRichese, table_with(kRichese));
  cancel(game.play(two_tokens(NoField::Five, NoField::Three)), kAtreides, Power::RicheseCunning)
      .settle();
  EXPECT_TRUE(game[kRichese].nexus.empty());
  EXPECT_EQ(game[kRichese].spice, 5);
  EXPECT_EQ(game.table().no_fields.supply, NoFields::all());
  EXPECT_TRUE(game.allows(with_token(shipment(kRichese, 0, Reserves, RedChasm), NoField::Five)));
}

TEST(EcazBetrayal, SendsTheAllyHomeFromOneSharedTerritoryUnlessCancelled) {
  for (const bool cancelled : {false, true}) {
    Scenario game = start(table_of({kHarkonnen, kEcaz, kEmperor}, kNexus));
    game.deal_card(kEcaz, Card::Karama1).ally(kEcaz, kHarkonnen).draw_nexus(kEmperor, kEcaz);
    game.ship(kEcaz, {2, 0}, Carthag).until({.site = Site::Opening, .phase = Phase::Shipment});
    Action recall{.verb = Verb::RecallAlly,
                  .seat = kEmperor,
                  .power = Power::EcazBetrayal,
                  .territory = Territory::ImperialBasin};
    EXPECT_FALSE(game.allows(recall));
    recall.territory = Territory::Carthag;
    game.play(recall);
    if (cancelled) cancel(game, kEcaz, Power::EcazBetrayal);
    EXPECT_EQ(count(game.settle(), kHarkonnen, Carthag), cancelled ? 10 : 0);
    EXPECT_EQ(count(game, kEcaz, Carthag), 2);
    EXPECT_TRUE(game[kEmperor].nexus.empty());
  }
}

TEST(BeneGesseritCunning, RousesEvenAnAdvisorThatHasJustArrivedUnlessCancelled) {
  for (const bool cancelled : {false, true}) {
    Scenario game = start(table_of({kAtreides, kHarkonnen, kSisters}, kNexus, Mode::Advanced));
    give_nexus(game.deal_card(kAtreides, Card::Karama1), kSisters, kSisters);
    game.next(shipment(kHarkonnen, 1, Reserves, Carthag))
        .next({.verb = Verb::Accompany, .seat = kSisters, .place = Carthag, .amount = 1});
    const Action rouse{.verb = Verb::RouseAdvisors,
                       .seat = kSisters,
                       .power = Power::BeneGesseritCunning,
                       .territories = {Territory::Carthag}};
    EXPECT_FALSE(game.settle().allows(rouse));
    game.until({Site::Ship, kSisters}).play(rouse);
    if (cancelled) cancel(game, kAtreides, Power::BeneGesseritCunning);
    EXPECT_EQ(game.settle().table().advisors.contains(Territory::Carthag), cancelled);
  }
}

TEST(FremenBetrayal, TakesRangeTwoFromEveryMoveOfThePhaseAndNoLonger) {
  Scenario game = start(table_of({kAtreides, kHarkonnen, kEmperor, kFremen}, kNexus));
  game.deal_card(kFremen, Card::Hajr).ship(kFremen, {4, 0}, TheGreatFlat);
  give_nexus(game, kEmperor, kFremen);
  const Action far = march(kFremen, 2, TheGreatFlat, PolarSink);
  game.next(far)
      .next({.verb = Verb::Betray, .seat = kEmperor, .power = Power::FremenBetrayal})
      .settle();
  EXPECT_EQ(count(game, kFremen, TheGreatFlat), 4);
  game.play(march(kFremen, 1, TheGreatFlat, FuneralPlain)).settle();
  EXPECT_FALSE(game.play({.verb = Verb::Hajr, .seat = kFremen, .card = Card::Hajr}).allows(far));
  EXPECT_TRUE(game.until({.site = Site::Move, .subject = kFremen, .turn = 3}).allows(far));
}

}  // namespace
}  // namespace truthsayer::movement
