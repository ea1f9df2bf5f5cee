// Who occupies a Homeworld under each reading, what that pays, and the victory of high Ecaz.
#include "market_script.hpp"

namespace truthsayer::script {
namespace {

using enum Faction;

constexpr Modules kWorlds{Module::Homeworlds};

int collected_by(Scenario& game, Faction seat) {
  opening(game, Phase::Collection);
  return gain_of(game, seat, [&] { closing(game, Phase::Collection); });
}

// ---- Qualifying

// The Atreides have shipped everything to Arrakeen, and Ecaz has walked into Caladan.
Scenario caladan_taken(Mode mode, Set<Reading> readings = {}) {
  Scenario game = start(setup_of({Atreides, Ecaz, Harkonnen}, kWorlds, mode, readings));
  return ship_all(game,
                  {shipment(Atreides, 10, Place::Arrakeen), shipment(Ecaz, 1, Place::Caladan)});
}

Faction caladans_occupier(const Scenario& game) { return game.table().occupiers[World::Caladan]; }

TEST(Occupation, AtreidesPayTenToLeaveAndEcazPaysOneToEnterAndCollectsTwo) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Scenario game = caladan_taken(mode);
    EXPECT_EQ(caladans_occupier(game), Ecaz);
    EXPECT_EQ(game[Atreides].spice, 0);
    EXPECT_EQ(game[Ecaz].spice, 11);
    EXPECT_EQ(collected_by(game, Ecaz), 2);
    EXPECT_EQ(game[Atreides].spice, mode == Mode::Advanced ? 2 : 0);
    EXPECT_EQ(opening(game, Phase::Collection, 2)[Ecaz].spice, 13);
  }
}

TEST(Occupation, BeginsWhenTheNativesShipAwayFromAnInvader) {
  Scenario game = start(setup_of({Ecaz, Atreides}, kWorlds));
  EXPECT_EQ(caladans_occupier(ship_all(game, {shipment(Ecaz, 1, Place::Caladan)})), None);
  EXPECT_EQ(caladans_occupier(ship_all(game, {shipment(Atreides, 10, Place::Arrakeen)})), Ecaz);
}

TEST(Occupation, ARivalsArrivalAndVictoryUnderEachReading) {
  struct Row {
    Mode mode;
    Set<Reading> readings;
    Faction on_arrival;
    Faction after_battle;
  };
  const Row rows[]{
      {Mode::Advanced, {}, Ecaz, Harkonnen},
      {Mode::Advanced, {Reading::AdvancedOccupationByTurn}, Ecaz, Ecaz},
      {Mode::Basic, {}, None, Harkonnen},
      {Mode::Basic, {Reading::BasicOccupationUntilGone}, Ecaz, Harkonnen},
      {Mode::Basic, {Reading::BasicOccupationByTurn}, Ecaz, Ecaz},
      {Mode::Basic,
       {Reading::BasicOccupationByTurn, Reading::RivalOccupiersLatest},
       Ecaz,
       Harkonnen},
      {Mode::Basic, {Reading::BasicOccupationByTurn, Reading::RivalOccupiersNobody}, Ecaz, None},
      {Mode::Basic,
       {Reading::BasicOccupationByTurn, Reading::DepartedOccupierLoses},
       Ecaz,
       Harkonnen},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(&row - rows);
    Scenario game = caladan_taken(row.mode, row.readings);
    EXPECT_EQ(caladans_occupier(ship_all(game, {shipment(Harkonnen, 1, Place::Caladan)})),
              row.on_arrival);
    EXPECT_EQ(caladans_occupier(win_battles(game, {Harkonnen})), row.after_battle);
    EXPECT_EQ(collected_by(game, Ecaz), row.after_battle == Ecaz ? 2 : 0);
    EXPECT_EQ(caladans_occupier(opening(game, Phase::Storm)), Harkonnen);
  }
}

// The Atreides took Kaitain on turn 1. As turn 2's Bidding closes, a Ghola makes it high again.
Scenario kaitain_repopulated(Mode mode, Set<Reading> readings) {
  Scenario game = start(setup_of({Atreides, Emperor}, kWorlds, mode, readings));
  invade(game.deal_card(Emperor, Card::TleilaxuGhola), Atreides, World::Kaitain);
  return closing(win_lot(game, Emperor), Phase::Bidding)
      .play({.verb = Verb::Ghola,
             .seat = Emperor,
             .card = Card::TleilaxuGhola,
             .troops = {{Place::Tanks, {5, 0}}}});
}

TEST(Occupation, TheNativesReturnToHighUnderEachReading) {
  struct Row {
    Mode mode;
    Set<Reading> readings;
    Faction occupier;
    bool high_effect;
    int price_of_two;
  };
  const Row rows[]{
      {Mode::Basic, {}, None, true, 2},
      {Mode::Basic, {Reading::BasicOccupationUntilGone}, Atreides, true, 2},
      {Mode::Basic, {Reading::BasicOccupationByTurn}, Atreides, true, 2},
      {Mode::Advanced, {}, Atreides, true, 2},
      {Mode::Advanced, {Reading::RepopulatedWorldLowOnly}, Atreides, false, 2},
      {Mode::Advanced, {Reading::OccupiedLowBonusYes}, Atreides, true, 0},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(&row - rows);
    Scenario game = kaitain_repopulated(row.mode, row.readings);
    EXPECT_FALSE(game.table().low_worlds.contains(World::Kaitain));
    EXPECT_EQ(game.table().occupiers[World::Kaitain], row.occupier);
    EXPECT_EQ(game.allows(
                  {.verb = Verb::PaidDiscard, .seat = Emperor, .card = game[Emperor].hand.first()}),
              row.high_effect);
    EXPECT_EQ(gain_of(game, Emperor,
                      [&] {
                        game.next(revival(Emperor, {2, 0})).settle();
                      }),
              -row.price_of_two);
  }
}

TEST(Occupation, BarsAnAllianceWithTheNativesAtANexus) {
  Scenario game = caladan_taken(Mode::Basic);
  pass_until(draw_worm(game), Site::Alliances);
  EXPECT_FALSE(game.allows({.verb = Verb::OfferAlliance, .seat = Ecaz, .target = Atreides}));
  EXPECT_FALSE(game.allows({.verb = Verb::OfferAlliance, .seat = Atreides, .target = Ecaz}));
  EXPECT_TRUE(game.allows({.verb = Verb::OfferAlliance, .seat = Ecaz, .target = Harkonnen}));
}

// ---- Income

TEST(OccupierIncome, IsWhatEachWorldPrints) {
  for (const World world : Worlds::all()) {
    SCOPED_TRACE(id_of(world));
    const Faction native = card_of(world).native;
    const Faction invader = native == Emperor ? Ecaz : Emperor;
    const bool salusa = world == World::SalusaSecundus;
    Scenario game =
        start(setup_of({invader, native}, kWorlds, salusa ? Mode::Advanced : Mode::Basic));
    EXPECT_EQ(invade(game, invader, world).table().occupiers[world], invader);
    const bool poor = world == World::WallachIx || world == World::Richese;
    EXPECT_EQ(collected_by(game, invader), salusa ? 0 : poor ? 1 : 2);
  }
}

TEST(OccupierIncome, MayBeSharedWithTheAllyAtOnce) {
  Scenario game = caladan_taken(Mode::Basic);
  game.ally(Ecaz, Harkonnen).until({Site::ShareIncome});
  Action share{.verb = Verb::ShareIncome, .seat = Ecaz, .amount = 3};
  EXPECT_FALSE(game.allows(share));
  share.amount = 2;
  EXPECT_EQ(gain_of(game, Harkonnen, [&] { game.play(share); }), 2);
}

TEST(OccupierIncome, TheSouthernHemisphereAddsTheSmallerHalfOfAllThatTheFremenCollect) {
  Scenario game = start(setup_of({Emperor, Fremen}, kWorlds));
  game.next({.verb = Verb::Deploy,
             .seat = Fremen,
             .place = Place::SietchTabr,
             .troops = {{Place::SouthernHemisphere, {10, 0}}}})
      .deal({Site::DrawSpice}, {.spice_card = SpiceCard::TheGreatFlat});
  ship_all(game, {shipment(Emperor, 1, Place::SouthernHemisphere),
                  shipment(Fremen, 3, Place::TheGreatFlat)});
  EXPECT_EQ(collected_by(win_battles(game, {Emperor}), Emperor), 2 + 3);
  EXPECT_EQ(game[Fremen].spice, 3 + 3);
}

TEST(GiediPrime, HighPaysTwoOnceAPhaseForDesertOrHomeworldSpice) {
  const auto harkonnen_takes = [](bool desert, int invaders) {
    Scenario game = start(setup_of({Atreides, Harkonnen}, kWorlds));
    ship_all(game, {shipment(Atreides, 10, Place::Arrakeen)});
    if (invaders > 0) ship_all(game, {shipment(Harkonnen, invaders, Place::Caladan)});
    if (desert) {
      game.next({.verb = Verb::Move,
                 .seat = Harkonnen,
                 .place = Place::BrokenLand12,
                 .troops = {{Place::Carthag, {1, 0}}}});
    }
    return collected_by(game, Harkonnen);
  };
  EXPECT_EQ(harkonnen_takes(false, 0), 0);
  EXPECT_EQ(harkonnen_takes(true, 0), 3 + 2);
  EXPECT_EQ(harkonnen_takes(false, 3), 2 + 2);
  EXPECT_EQ(harkonnen_takes(true, 3), 3 + 2 + 2);
  EXPECT_EQ(harkonnen_takes(true, 4), 3 + 2);  // Six are left, so the world is low.
}

// ---- Sandtrout

TEST(Sandtrout, WaitsAcrossTurnsWithHomeworldsAndDoublesOnlyTheNextBlow) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Scenario game =
        start(setup_of({Atreides, Emperor, Ixians},
                       {Module::Homeworlds, Module::TechTokens, Module::Sandtrout}, mode));
    for (const SpiceCard card : {SpiceCard::Sandtrout, SpiceCard::Worm1, SpiceCard::BrokenLand})
      game.deal({Site::DrawSpice}, {.spice_card = card});
    game.ship(Atreides, {2, 0}, Place::BrokenLand12);
    EXPECT_EQ(game[Atreides].spice, 10 - 4);
    EXPECT_EQ(opening(game, Phase::Battle)[Ixians].spice, 10 + 1);  // Heighliners.

    EXPECT_EQ(opening(game, Phase::SpiceBlow, 2).table().spice_cards.aside,
              SpiceCards{SpiceCard::Sandtrout});
    draw_worm(game).deal({Site::DrawSpice}, {.spice_card = SpiceCard::HaggaBasin});
    if (mode == Mode::Advanced) game.deal({Site::DrawSpice}, {.spice_card = SpiceCard::OldGap});
    EXPECT_FALSE(game.opens_this_phase({Site::Alliances}));
    const Table& table = game.table();
    EXPECT_EQ(table[Atreides].forces[Place::BrokenLand12].normal, 2);
    EXPECT_EQ(table.ground_spice[Place::BrokenLand12], 8 - 6);
    EXPECT_EQ(table.ground_spice[Place::HaggaBasin13], 12);
    EXPECT_EQ(table.ground_spice[Place::OldGap10], mode == Mode::Advanced ? 6 : 0);
    EXPECT_TRUE(table.spice_cards.pile_a.contains(SpiceCard::Sandtrout));
  }
}

// ---- The victory of high Ecaz

// Ecaz takes Kaitain and Harkonnen `second_world` on turn 1. They ally on turn 2, and later meet
// in Habbanya Sietch: with Carthag that is two strongholds, of the four that an alliance needs.
struct Campaign {
  World second_world = World::WallachIx;
  int ecaz_forces = 6;  // Of the 13 left at home.
  Place harkonnen_from = Place::GiediPrime;
  Place harkonnen_to = Place::HabbanyaSietch;
  int turn = 2;
  Prediction prediction{Guild, 1};
  bool atreides_conquer = false;
  Set<Reading> readings;
};

Factions winners_of(const Campaign& campaign) {
  Scenario game = start(setup_of({Ecaz, Harkonnen, Emperor, BeneGesserit, Atreides, Guild}, kWorlds,
                                 Mode::Advanced, campaign.readings));
  game.next({.verb = Verb::Predict,
             .seat = BeneGesserit,
             .target = campaign.prediction.winner,
             .turn = campaign.prediction.turn});
  ship_all(game, {shipment(Ecaz, 1, Place::Kaitain),
                  shipment(Harkonnen, 1, place_of(campaign.second_world)),
                  shipment(Atreides, 1, Place::SietchTabr)});
  win_battles(game, {Ecaz, Harkonnen}).ally(Ecaz, Harkonnen);
  std::vector shipments{shipment(Ecaz, campaign.ecaz_forces, Place::HabbanyaSietch),
                        shipment(Harkonnen, 1, campaign.harkonnen_to)};
  shipments.back().troops[0].from = campaign.harkonnen_from;
  if (campaign.atreides_conquer) shipments.push_back(shipment(Atreides, 1, Place::TueksSietch));
  win_battles(ship_all(opening(game, Phase::Shipment, campaign.turn), shipments), {Atreides});
  return game.until({Site::CheckVictory}).take_default().table().winners;
}

constexpr Factions kAlliance{Ecaz, Harkonnen};

TEST(HighEcaz, WinsWithSevenAtHomeOneSharedStrongholdAndTwoFactionsWorlds) {
  EXPECT_EQ(winners_of({}), kAlliance);
}

TEST(HighEcaz, NeedsEachPartOfTheCondition) {
  EXPECT_EQ(winners_of({.ecaz_forces = 7}), Factions{});
  EXPECT_EQ(winners_of({.harkonnen_to = Place::Carthag}), Factions{});
  EXPECT_EQ(winners_of({.harkonnen_from = Place::WallachIx}), Factions{});
}

TEST(HighEcaz, CountsKaitainAndSalusaOnce) {
  EXPECT_EQ(winners_of({.second_world = World::SalusaSecundus}), Factions{});
}

TEST(HighEcaz, CountsADepartedOccupierOnlyByRuling) {
  Campaign left{.harkonnen_from = Place::WallachIx,
                .readings = {Reading::AdvancedOccupationByTurn}};
  EXPECT_EQ(winners_of(left), Factions{});
  left.readings.insert(Reading::EcazVictoryHoldingOccupier);
  EXPECT_EQ(winners_of(left), kAlliance);
}

TEST(HighEcaz, JoinsAnOrdinaryWinner) {
  EXPECT_EQ(winners_of({.atreides_conquer = true}), kAlliance.with(Atreides));
}

TEST(HighEcaz, YieldsToATruePrediction) {
  EXPECT_EQ(winners_of({.prediction = {Harkonnen, 2}}), Factions{BeneGesserit});
}

TEST(HighEcaz, ComesBeforeTheLastTurnsFallback) {
  EXPECT_EQ(winners_of({.turn = kLastTurn}), kAlliance);
  EXPECT_EQ(winners_of({.ecaz_forces = 7, .turn = kLastTurn}), Factions{Guild});
}

}  // namespace
}  // namespace truthsayer::script
