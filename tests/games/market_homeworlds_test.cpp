// What the Homeworld faces do to Charity, Bidding and Revival.
#include "market_script.hpp"

namespace truthsayer::script {
namespace {

using enum Faction;

constexpr Modules kWorlds{Module::Homeworlds};

int revival_price(Scenario& game, const Action& action) {
  game.until({Site::Revive, action.seat});
  return -gain_of(game, action.seat, [&] { game.play(action).settle(); });
}

// ---- Charity

TEST(LowBonus, AddsOneToCharityFromTheBankAndNotFromChoam) {
  Scenario game = start(setup_of({Atreides, Choam}, kWorlds));
  ship_all(game, {shipment(Atreides, 10, Place::Arrakeen)}).until({Site::Charity});
  const auto claim = [&] { game.play({.verb = Verb::ClaimCharity, .seat = Atreides}).settle(); };
  EXPECT_EQ(gain_of(game, Choam, claim), -2);
  EXPECT_EQ(game[Atreides].spice, 3);
}

// ---- Kaitain

TEST(Kaitain, HighTakesTheWholePriceAndLowTheLargerHalf) {
  Scenario game = start(setup_of({Atreides, Emperor, Harkonnen}, kWorlds));
  EXPECT_EQ(win_lot(game, Harkonnen, 7)[Emperor].spice, 10 + 7);
  ship_all(game, {shipment(Emperor, 16, Place::HabbanyaSietch)});
  EXPECT_EQ(gain_of(game, Emperor, [&] { win_lot(game, Atreides, 5); }), 3);
  EXPECT_EQ(game[Atreides].spice, 5);
}

// The Atreides occupy Kaitain as turn 2's Bidding opens, and the Guild holds a Karama.
Scenario kaitain_occupied() {
  Scenario game = start(setup_of({Atreides, Emperor, Guild}, kWorlds));
  return opening(invade(game.deal_card(Guild, Card::Karama1), Atreides, World::Kaitain),
                 Phase::Bidding);
}

TEST(Kaitain, OccupiedSplitsFiveAsThreeAndTwoWhoeverBuys) {
  for (const Faction buyer : {Guild, Atreides}) {
    const Scenario before = kaitain_occupied();
    Scenario game = before;
    win_lot(game, buyer, 5);
    EXPECT_EQ(game[Emperor].spice - before[Emperor].spice, 3);
    EXPECT_EQ(game[Atreides].spice - before[Atreides].spice, buyer == Atreides ? 2 - 5 : 2);
  }
}

TEST(Kaitain, KaramaStopsTheEmperorsShareButNotTheOccupiers) {
  const Scenario before = kaitain_occupied();
  Scenario game = before;
  game.next({.verb = Verb::Bid, .seat = Guild, .amount = 5})
      .until({Site::Karama, Emperor})
      .play({.verb = Verb::Cancel, .seat = Guild, .karama = Card::Karama1})
      .settle();
  EXPECT_EQ(game[Emperor].spice, before[Emperor].spice);
  EXPECT_EQ(game[Atreides].spice, before[Atreides].spice + 2);
}

TEST(Kaitain, HighDiscardsForTwoAndHighEcazTakesThreeForPoison) {
  Scenario game = start(setup_of({Emperor, Ecaz}, kWorlds));
  const Action discard{.verb = Verb::PaidDiscard, .seat = Emperor, .card = Card::Chaumas};
  EXPECT_FALSE(opening(game.deal_card(Emperor, Card::Chaumas), Phase::Bidding).allows(discard));
  closing(game, Phase::Bidding).play(discard);
  EXPECT_EQ(game[Emperor].spice, 10 - 2);
  EXPECT_EQ(game[Ecaz].spice, 12 + 3);
}

// ---- The other occupiers at auction

TEST(OccupiedCaladan, SharesTheLookAtEachLot) {
  Scenario game = start(setup_of({Emperor, Atreides}, kWorlds));
  const Table& table = invade(game, Emperor, World::Caladan).until({Site::Bid}).table();
  EXPECT_EQ(table.glimpses[Emperor].cards, table.treachery.lot);
  EXPECT_EQ(table.glimpses[Atreides].cards, table.treachery.lot);
}

TEST(OccupiedIx, InspectsThePoolInTheIxiansPlaceWithNoKaramaWindow) {
  Scenario game = start(setup_of({Emperor, Ixians}, kWorlds));
  opening(invade(game, Emperor, World::Ix), Phase::Bidding);
  EXPECT_FALSE(Scenario(game).opens_this_phase({Site::Karama, Ixians}));
  EXPECT_EQ(pass_until(game, Site::ReturnCard).window().subject, Emperor);
  EXPECT_EQ(game.view(Emperor).table.treachery.inspected.size(), 3);
  EXPECT_TRUE(game.view(Ixians).table.treachery.inspected.empty());
}

TEST(OccupiedGiediPrime, TakesHarkonnensExtraCard) {
  Scenario game = start(setup_of({Emperor, Harkonnen}, kWorlds));
  win_lot(invade(game, Emperor, World::GiediPrime), Harkonnen).settle();
  EXPECT_EQ(game[Harkonnen].hand.size(), 3);
  EXPECT_EQ(game[Emperor].hand.size(), 2);
}

TEST(OccupiedRichese, PicksTheCacheCardAndTakesTheSmallerHalf) {
  Scenario game = start(setup_of({Emperor, Richese, Atreides}, kWorlds));
  invade(game, Emperor, World::Richese)
      .next({.verb = Verb::PickCacheCard, .seat = Emperor, .card = Card::Karama3});
  EXPECT_FALSE(game.allows({.verb = Verb::OfferCache,
                            .seat = Richese,
                            .option = Option::Silent,
                            .card = Card::StoneBurner}));
  EXPECT_EQ(gain_of(game, Emperor, [&] { win_lot(game, Atreides, 5); }), 2);
  EXPECT_EQ(game[Richese].spice, 5 + 3);
  EXPECT_TRUE(game[Atreides].hand.contains(Card::Karama3));
}

// ---- Southern Hemisphere

// The Fremen hold `card` as turn 2's Revival opens. The storm has killed all their reserves but
// `left_at_home` ordinary ones, and the three starred counters with them.
Scenario fremen_in_the_tanks(int left_at_home, Card card, Set<Reading> readings = {}) {
  Scenario game = start(
      setup_of({Fremen, Emperor}, {Module::Homeworlds, Module::EcazCards}, Mode::Basic, readings));
  game.next({.verb = Verb::Deploy,
             .seat = Fremen,
             .place = Place::SietchTabr,
             .troops = {{Place::SouthernHemisphere, {10, 0}}}});
  land_first_storm(game.deal_card(Fremen, card), 15).until({Site::Ship});
  game.ship(Fremen, {7 - left_at_home, 3}, Place::HabbanyaErg16);
  return opening(game, Phase::Revival, 2);
}

constexpr Action kRecruits{.verb = Verb::Recruits, .seat = Fremen, .card = Card::Recruits};

TEST(SouthernHemisphere, LowWithRecruitsRevivesFourDoubledButCappedAtSeven) {
  Scenario game = fremen_in_the_tanks(0, Card::Recruits);
  EXPECT_FALSE(
      game.play(kRecruits).until({Site::Revive, Fremen}).allows(revival(Fremen, {7, 1}, 1)));
  EXPECT_EQ(revival_price(game, revival(Fremen, {7, 0})), 0);
  EXPECT_EQ(game[Fremen].forces[Place::SouthernHemisphere].total(), 7);
}

TEST(SouthernHemisphere, HighWithRecruitsRevivesSix) {
  Scenario game = fremen_in_the_tanks(3, Card::Recruits);
  EXPECT_FALSE(
      game.play(kRecruits).until({Site::Revive, Fremen}).allows(revival(Fremen, {4, 3}, 2)));
  EXPECT_EQ(revival_price(game, revival(Fremen, {4, 2}, 2)), 0);
}

TEST(SouthernHemisphere, LowRevivesFourFreeAndHighThree) {
  Scenario low = fremen_in_the_tanks(2, Card::Hajr);
  EXPECT_FALSE(low.until({Site::Revive, Fremen}).allows(revival(Fremen, {5, 0})));
  EXPECT_EQ(revival_price(low, revival(Fremen, {4, 0})), 0);
  Scenario high = fremen_in_the_tanks(3, Card::Hajr);
  EXPECT_FALSE(high.until({Site::Revive, Fremen}).allows(revival(Fremen, {4, 0})));
  EXPECT_EQ(revival_price(high, revival(Fremen, {3, 0})), 0);
}

TEST(SouthernHemisphere, TheFourthFreeForceAfterTheThresholdDependsOnTheRuling) {
  for (const Reading reading : readings_of(Ruling::FreeRevivalRate)) {
    Scenario game = fremen_in_the_tanks(0, Card::Hajr, {reading});
    game.next(revival(Fremen, {3, 0})).settle();
    EXPECT_EQ(game.allows(revival(Fremen, {1, 0})), reading == Reading::FreeRevivalRatePhaseStart);
  }
}

Action landing(Faction seat, Forces forces, Place place) {
  return {.verb = Verb::PlaceRevived,
          .seat = seat,
          .place = place,
          .troops = {{place_of(homeworld_of(seat)), forces}}};
}

TEST(SouthernHemisphere, ARevivalThatReachesTheThresholdEarnsTheHighFaceByRuling) {
  for (const Reading reading : readings_of(Ruling::RevivalThreshold)) {
    Scenario game = fremen_in_the_tanks(0, Card::Hajr, {reading});
    game.next(revival(Fremen, {2, 1}, 1));
    EXPECT_EQ(game.opens_this_phase({Site::PlaceRevived}),
              reading == Reading::RevivalThresholdAfter);
  }
}

TEST(SouthernHemisphere, HighSendsStarredForcesToOtherFremenHoweverTheyAreRevived) {
  const Action ghola{.verb = Verb::Ghola,
                     .seat = Fremen,
                     .card = Card::TleilaxuGhola,
                     .troops = {{Place::Tanks, {1, 2}}}};
  for (const Action& action : {revival(Fremen, {1, 2}, 2), ghola}) {
    Scenario game = fremen_in_the_tanks(3, Card::TleilaxuGhola);
    pass_until(game.until({Site::Revive, Fremen}).play(action), Site::PlaceRevived);
    EXPECT_FALSE(game.allows(landing(Fremen, {1, 0}, Place::SietchTabr)));
    EXPECT_FALSE(game.allows(landing(Fremen, {0, 1}, Place::Carthag)));
    game.play(landing(Fremen, {0, 2}, Place::SietchTabr));
    EXPECT_EQ(game[Fremen].forces[Place::SietchTabr], (Forces{10, 2}));
  }
}

// ---- Ix and Salusa Secundus

TEST(Ix, HighAddsTwoSuboidsForAPaidCyborgOnlyOutsideTheLimit) {
  Scenario game = start(setup_of({Ixians, Emperor}, kWorlds));
  opening(game, Phase::Storm)
      .play({.verb = Verb::Bribe, .seat = Emperor, .target = Ixians, .amount = 5});
  game.ship(Ixians, {3, 2}, Place::CielagoNorth2);
  EXPECT_EQ(revival_price(game, revival(Ixians, {0, 1}, 1)), 0);
  EXPECT_EQ(game[Ixians].forces[Place::Tanks], (Forces{3, 1}));
  EXPECT_EQ(revival_price(game, revival(Ixians, {0, 1})), 3);
  EXPECT_EQ(game[Ixians].forces[Place::Tanks], (Forces{1, 0}));
  EXPECT_EQ(revival_price(game, revival(Ixians, {1, 0})), 2);
  EXPECT_EQ(game[Ixians].forces[Place::Ix], (Forces{10, 4}));
}

TEST(SalusaSecundus, LowMakesASardaukarCostTwoAndAddsNoFreeRevival) {
  for (const int shipped : {3, 4}) {
    Scenario game = start(setup_of({Emperor, Guild}, kWorlds, Mode::Advanced));
    game.next({.verb = Verb::Ship,
               .seat = Emperor,
               .place = Place::CielagoNorth2,
               .troops = {{Place::SalusaSecundus, {0, shipped}}}});
    const bool high = 5 - shipped >= 2;
    EXPECT_EQ(revival_price(game, revival(Emperor, {0, 1}, high ? 1 : 0)), high ? 0 : 2);
    EXPECT_EQ(game[Emperor].forces[Place::SalusaSecundus].elite, 6 - shipped);
    EXPECT_FALSE(game.allows(revival(Emperor, {0, 1})));
  }
}

// ---- Tleilax

// Turn 3's Revival opens with that many on Tleilax, and two dead of the Tleilaxu and of Harkonnen.
Scenario tleilax_with(int population) {
  Scenario game = start(setup_of({Harkonnen, Atreides, Tleilaxu}, kWorlds));
  opening(game, Phase::Storm)
      .play({.verb = Verb::Bribe, .seat = Atreides, .target = Tleilaxu, .amount = 10});
  ship_all(game, {shipment(Harkonnen, 3, Place::CielagoDepression2),
                  shipment(Tleilaxu, 2, Place::CielagoNorth2)});
  ship_all(opening(game, Phase::Shipment, 2),
           {shipment(Tleilaxu, 18 - population, Place::HabbanyaSietch)});
  return opening(game, Phase::Revival, 3);
}

TEST(Tleilax, IsJudgedAsRevivalStartsForTheFeeOnOthersFreeRevivals) {
  for (const int population : {8, 9}) {
    Scenario game = tleilax_with(population);
    game.next(revival(Tleilaxu, {2, 0})).until({Site::Revive, Harkonnen});
    EXPECT_FALSE(game.table().low_worlds.contains(World::Tleilax));
    const auto revive = [&] { game.play(revival(Harkonnen, {3, 0})).settle(); };
    EXPECT_EQ(gain_of(game, Tleilaxu, revive), population == 9 ? 2 + 1 : 2);
  }
}

TEST(Tleilax, HighLandsFreeRevivalsOnArrakisOrAWorldForNothing) {
  Scenario game = tleilax_with(9);
  pass_until(game.next(revival(Tleilaxu, {2, 0})), Site::PlaceRevived);
  EXPECT_FALSE(game.allows(landing(Tleilaxu, {3, 0}, Place::Carthag)));
  EXPECT_FALSE(game.allows(landing(Tleilaxu, {2, 0}, Place::TueksSietch)));  // In the storm.
  EXPECT_TRUE(game.allows(landing(Tleilaxu, {2, 0}, Place::Carthag)));
  EXPECT_EQ(gain_of(game, Tleilaxu,
                    [&] {
                      game.play(landing(Tleilaxu, {2, 0}, Place::Caladan));
                    }),
            0);
  EXPECT_EQ(game[Tleilaxu].forces[Place::Caladan].normal, 2);
}

// ---- Tupile

constexpr Action kSale{.verb = Verb::SellCards, .seat = Choam, .cards = {Card::LaLaLa}};

Action question_to(Faction target, Option kind) {
  return {.verb = Verb::QuestionByTupile, .seat = Choam, .target = target, .option = kind};
}

Scenario choam_at_four(Mode mode = Mode::Basic) {
  Scenario game = start(setup_of({Choam, Atreides, Emperor, Guild}, kWorlds, mode));
  return game.deal_card(Choam, Card::LaLaLa);
}

TEST(Tupile, HighBarsTheSaleOfWorthlessCardsButNotTheirEffectsOrTheSpecial) {
  Scenario game = choam_at_four(Mode::Advanced);
  EXPECT_FALSE(closing(game.buy(Choam, Card::Karama1), Phase::Bidding).allows(kSale));
  EXPECT_TRUE(opening(game, Phase::Revival)
                  .allows({.verb = Verb::LaLaLa,
                           .seat = Choam,
                           .target = Guild,
                           .power = Power::ChoamWorthless,
                           .card = Card::LaLaLa}));
  const Action special{
      .verb = Verb::ChoamSpecial, .seat = Choam, .karama = Card::Karama1, .cards = kSale.cards};
  EXPECT_EQ(gain_of(game, Choam, [&] { game.play(special).settle(); }), 3);
}

TEST(Tupile, LowSellsAgainAndQuestionsEachFactionThatItMeetsOnce) {
  Scenario game = choam_at_four();
  ship_all(game, {shipment(Choam, 10, Place::Caladan)});
  EXPECT_FALSE(game.allows(question_to(Emperor, Option::Weapon)));
  game.play(question_to(Atreides, Option::Weapon));
  EXPECT_EQ(game.table().glimpses[Choam],
            (Glimpse{.power = Power::TupileLow, .about = Atreides, .number = 10, .count = 1}));
  EXPECT_EQ(game.view(Emperor).table.glimpses[Choam], Glimpse{});
  EXPECT_FALSE(game.allows(question_to(Atreides, Option::Defense)));

  ship_all(game, {shipment(Emperor, 1, Place::Tupile)}).play(question_to(Emperor, Option::Defense));
  EXPECT_EQ(game.table().glimpses[Choam].count, 0);
  closing(game, Phase::Shipment);
  EXPECT_EQ(gain_of(game, Choam, [&] { game.play(kSale).settle(); }), 2);
}

TEST(Tupile, OccupiedLendsAHandSlotThatIsTakenBackOnLeaving) {
  Scenario game = choam_at_four();
  invade(game, Atreides, World::Tupile).ally(Atreides, Guild);
  EXPECT_FALSE(opening(game, Phase::Bidding).allows(question_to(Atreides, Option::Weapon)));
  for (const Faction buyer : {Atreides, Guild}) {
    for (int lot = 0; lot < 4; ++lot) win_lot(game, buyer);
    EXPECT_EQ(game[buyer].hand.size(), 5);
  }
  game.next({.verb = Verb::Ship,
             .seat = Atreides,
             .place = Place::Kaitain,
             .troops = {{Place::Tupile, {1, 0}}}});
  EXPECT_FALSE(pass_until(game, Site::DiscardDown).allows({.seat = game.window().subject}));
  EXPECT_EQ(game.settle()[Atreides].hand.size(), 4);
  EXPECT_EQ(game[Guild].hand.size(), 4);
}

}  // namespace
}  // namespace truthsayer::script
