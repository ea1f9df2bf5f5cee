// The Nexus panels and cards of Bidding and Revival.
#include "market_script.hpp"

namespace truthsayer::script {
namespace {

using enum Faction;

// ---- Ixian Betrayal

constexpr Action kBetrayal{.verb = Verb::Betray, .seat = Atreides, .power = Power::IxiansBetrayal};

// Turn 2's Bidding opens. The Bene Gesserit hold a Worthless card and a Nexus card that is of no
// use here, the Emperor a Karama, and the Atreides `card`.
Scenario before_ixian_bidding(Faction card = Ixians) {
  Scenario game = start(setup_of({Ixians, Atreides, BeneGesserit, Emperor, Guild},
                                 {Module::Nexus, Module::IxCards}, Mode::Advanced));
  game.deal({Site::DrawTreachery}, {.card = Card::Karama1})
      .deal({Site::DrawTreachery}, {.card = Card::Baliset})
      .deal({Site::DealInspected, BeneGesserit}, {.card = Card::Baliset})
      .deal({Site::DealInspected, Emperor}, {.card = Card::Karama1});
  game.ally(Emperor, Guild).draw_nexus(Atreides, card).draw_nexus(BeneGesserit, Choam);
  return opening(game, Phase::Bidding);
}

// The cards that the Ixians are shown before the first lot opens.
int cards_inspected(Scenario& game) {
  int most = 0;
  for (; game.window().site != Site::OpenLot; game.take_default())
    most = std::max(most, game.table().treachery.inspected.size());
  return most;
}

TEST(IxianBetrayal, ComesAfterKaramaAndAsksEveryHolderWhateverItHolds) {
  Scenario game = before_ixian_bidding();
  EXPECT_FALSE(game.until({Site::Karama, Ixians, Power::IxiansBidding}).allows(kBetrayal));
  EXPECT_EQ(pass_until(game, Site::Betrayal).window().waiting, (Factions{Atreides, BeneGesserit}));
  EXPECT_TRUE(game.table().treachery.inspected.empty());
  EXPECT_TRUE(game.allows(kBetrayal));
  EXPECT_FALSE(game.allows({.verb = Verb::Betray, .seat = BeneGesserit, .power = kBetrayal.power}));
  EXPECT_FALSE(game.allows({.verb = Verb::Bid, .seat = Atreides, .amount = 1}));

  Scenario harmless = before_ixian_bidding(Richese);
  EXPECT_EQ(pass_until(harmless, Site::Betrayal).view(Ixians), game.view(Ixians));
}

TEST(IxianBetrayal, EachHolderPassesOnceAndTheIxiansThenSeeOneExtraCard) {
  Scenario game = before_ixian_bidding();
  pass_until(game, Site::Betrayal).play({.seat = Atreides});
  EXPECT_EQ(game.window().waiting, Factions{BeneGesserit});
  EXPECT_FALSE(game.allows({.seat = Atreides}));
  EXPECT_FALSE(game.allows(kBetrayal));
  EXPECT_EQ(cards_inspected(game), 6);
  EXPECT_EQ(game.table().treachery.row.size(), 5U);
  EXPECT_EQ(game[Atreides].nexus, Factions{Ixians});
}

TEST(IxianBetrayal, LeavesTheNormalPoolUnseenAndSpendsOneCard) {
  Scenario game = before_ixian_bidding();
  pass_until(game, Site::Betrayal).play(kBetrayal);
  EXPECT_EQ(cards_inspected(game), 0);
  EXPECT_EQ(game.table().treachery.row.size(), 5U);
  EXPECT_EQ(game.table().nexus.discard, Factions{Ixians});
  EXPECT_EQ(game[BeneGesserit].nexus, Factions{Choam});
  EXPECT_TRUE(game.opens_this_phase({Site::Technology}));
}

TEST(IxianBetrayal, IsNeverAskedAfterAPrintedOrWorthlessKarama) {
  for (const Faction seat : {Emperor, BeneGesserit}) {
    Scenario game = before_ixian_bidding();
    game.until({Site::Karama, Ixians, Power::IxiansBidding})
        .play({.verb = Verb::Cancel, .seat = seat, .karama = game[seat].hand.first()});
    EXPECT_FALSE(Scenario(game).opens_this_phase({Site::Betrayal}));
    EXPECT_EQ(cards_inspected(game), 0);
    EXPECT_EQ(game[Atreides].nexus, Factions{Ixians});
  }
}

TEST(IxianBetrayal, IsNotAskedWhenOnlyTheIxiansHoldACard) {
  Scenario game = start(setup_of({Ixians, Emperor, Guild}, {Module::Nexus}));
  opening(game.ally(Emperor, Guild).draw_nexus(Ixians, Choam), Phase::Bidding);
  EXPECT_FALSE(Scenario(game).opens_this_phase({Site::Betrayal}));
  EXPECT_EQ(cards_inspected(game), 4);
}

TEST(IxianBetrayal, StopsTechnologyBeforeTheAtreidesLookAndTheAttemptIsUsed) {
  Scenario game = before_ixian_bidding();
  const Cards hand = pass_until(game, Site::Technology)[Ixians].hand;
  const Cards lot = game.table().treachery.lot;
  game.play({.verb = Verb::Technology, .seat = Ixians, .card = hand.first()});
  pass_until(game, Site::Betrayal);

  Scenario allowed = game;
  EXPECT_EQ(allowed.settle().table().glimpses[Atreides].cards, hand);
  EXPECT_EQ(allowed[Ixians].hand, lot);

  EXPECT_EQ(game.play(kBetrayal).settle().table().glimpses[Atreides].cards, lot);
  EXPECT_EQ(game[Ixians].hand, hand);
  EXPECT_FALSE(win_lot(game, Guild).opens_this_phase({Site::Technology}));
}

// ---- Ixian Secret Ally

Action replacement_by(Faction buyer) {
  return {.verb = Verb::ReplacePurchase, .seat = buyer, .power = Power::IxiansSecretAlly};
}

void win_lots(Scenario& game, std::initializer_list<Faction> buyers) {
  for (const Faction buyer : buyers) win_lot(game, buyer);
}

TEST(IxianSecretAlly, ReplacesTheCardThatFilledTheHandAndThePriceStaysPaid) {
  Scenario game = start(setup_of({Atreides, Emperor, Guild, Choam}, {Module::Nexus}));
  game.ally(Guild, Choam).draw_nexus(Atreides, Ixians);
  win_lots(game, {Atreides, Atreides});
  const Cards kept = game[Atreides].hand;
  const Cards bought = win_lot(game, Atreides, 5)[Atreides].hand - kept;
  game.play(replacement_by(Atreides)).until({Site::DrawTreachery});
  EXPECT_EQ(game.table().treachery.discard, bought);
  game.deal({Site::DrawTreachery}, {.card = Card::Hajr});
  EXPECT_EQ(game[Atreides].hand, kept.with(Card::Hajr));
  EXPECT_EQ(game[Atreides].hand.size(), 4);
  EXPECT_EQ(game[Atreides].spice, 3);
  EXPECT_EQ(game[Emperor].spice, 17);
  EXPECT_EQ(game.window().site, Site::OpenLot);
  EXPECT_EQ(game.table().treachery.row.size(), 1U);
}

void pay_to_discard(Scenario& game, int cards) {
  closing(game, Phase::Bidding);
  for (; cards > 0; --cards)
    game.play({.verb = Verb::PaidDiscard, .seat = Emperor, .card = game[Emperor].hand.first()});
}

TEST(IxianSecretAlly, AnExhaustedDeckCanDealTheSameCardBack) {
  // The 26 cards left after set-up go in 9, 5, 4 and 4; the last 4 are turn 5's row.
  Scenario game = start(setup_of({Atreides, Emperor, Harkonnen, Guild, BeneGesserit, Ecaz},
                                 {Module::Nexus, Module::Homeworlds}));
  win_lots(game, {Harkonnen, Harkonnen, Harkonnen, Emperor, Emperor, Emperor});
  pay_to_discard(game, 4);
  game.ally(Guild, BeneGesserit).draw_nexus(Atreides, Ixians);
  win_lots(game, {Guild, Guild, Guild, BeneGesserit, BeneGesserit});
  win_lots(game, {Emperor, Emperor, Emperor, Ecaz});
  pay_to_discard(game, 1);
  win_lots(game, {Emperor, Ecaz, Atreides, Atreides});
  const Card bought = game.until({Site::Bid}).table().treachery.lot.first();
  const Cards hand = win_lot(game, Atreides)[Atreides].hand;
  ASSERT_TRUE(game.table().treachery.deck.empty() && game.table().treachery.top.empty());

  game.play(replacement_by(Atreides)).deal({Site::DrawTreachery}, {.card = bought});
  EXPECT_EQ(game[Atreides].hand, hand);
  EXPECT_EQ(game.table().treachery.deck.size(), 5);
  EXPECT_TRUE(game.table().treachery.discard.empty());
}

// Whether the buyer, who holds the Ixian card, may replace what `purchase` gets it on turn 2.
bool may_replace(Faction buyer, Card card, Reading reading, void (*purchase)(Scenario&, Faction)) {
  Scenario game =
      start(setup_of({buyer, Emperor, Guild, Richese}, {Module::Nexus}, Mode::Advanced, {reading}));
  purchase(game.deal_card(buyer, card).ally(Emperor, Guild).draw_nexus(buyer, Ixians), buyer);
  return game.window().site == Site::AfterPurchase && game.allows(replacement_by(buyer));
}

void buy_cache_lot(Scenario& game, Faction buyer) { win_lot(game, buyer); }
void buy_ordinary_lot(Scenario& game, Faction buyer) {
  win_lot(game.until({Site::OpenLot}), buyer);
}
void take_with_karama(Scenario& game, Faction buyer) {
  game.until({Site::OpenLot})
      .next({.verb = Verb::BuyWithKarama, .seat = buyer, .karama = game[buyer].hand.first()});
  pass_until(game, Site::Sell).take_default();
}

TEST(IxianSecretAlly, CoversAPaidOrKaramaLotAndOtherPurchasesOnlyByRuling) {
  for (const Reading reading : readings_of(Ruling::IxianAllySpecialLots)) {
    const bool all = reading == Reading::IxianAllySpecialLotsAllowed;
    EXPECT_TRUE(may_replace(Atreides, Card::Hajr, reading, buy_ordinary_lot));
    EXPECT_TRUE(may_replace(Atreides, Card::Karama1, reading, take_with_karama));
    EXPECT_EQ(may_replace(Atreides, Card::Hajr, reading, buy_cache_lot), all);
    EXPECT_EQ(may_replace(Harkonnen, Card::Hajr, reading, buy_ordinary_lot), all);
    EXPECT_EQ(may_replace(BeneGesserit, Card::Baliset, reading, take_with_karama), all);
  }
}

// ---- Emperor Secret Ally

// The storm has killed the ten Atreides of Arrakeen, who hold the Emperor's card on turn 2.
Scenario atreides_with_ten_dead() {
  Scenario game = start(setup_of({Atreides, Harkonnen, Guild, Tleilaxu}, {Module::Nexus}));
  land_first_storm(game, 8).next({.verb = Verb::Move,
                                  .seat = Atreides,
                                  .place = Place::OldGap10,
                                  .troops = {{Place::Arrakeen, {10, 0}}}});
  return game.ally(Harkonnen, Guild).draw_nexus(Atreides, Emperor);
}

Action revival_by_panel(int forces) {
  return {.verb = Verb::ReviveByNexus,
          .seat = Atreides,
          .power = Power::EmperorSecretAlly,
          .troops = {{Place::Tanks, {forces, 0}}}};
}

TEST(EmperorSecretAlly, RevivesExactlyThreeFreeBesideTheOrdinaryAllowances) {
  Scenario game = atreides_with_ten_dead();
  game.until({Site::Revive, Atreides});
  EXPECT_FALSE(game.allows(revival_by_panel(2)));
  EXPECT_FALSE(game.allows(revival_by_panel(4)));
  EXPECT_EQ(gain_of(game, Atreides, [&] { game.play(revival_by_panel(3)).settle(); }), 0);
  EXPECT_FALSE(game.allows(revival_by_panel(3)));
  EXPECT_EQ(gain_of(game, Atreides, [&] { game.play(revival(Atreides, {3, 0})).settle(); }), -2);
  EXPECT_EQ(game[Atreides].forces[Place::Tanks].normal, 4);
  EXPECT_FALSE(game.allows(revival(Atreides, {1, 0})));
}

TEST(EmperorSecretAlly, StillRevivesOnceTheLimitIsUsed) {
  Scenario game = atreides_with_ten_dead();
  game.next(revival(Atreides, {3, 0})).settle().play(revival_by_panel(3)).settle();
  EXPECT_EQ(game[Atreides].forces[Place::Reserves].normal, 16);
}

TEST(EmperorSecretAlly, BuysForNothingInstead) {
  Scenario game = atreides_with_ten_dead();
  game.next({.verb = Verb::Bid, .seat = Atreides, .amount = 10})
      .next({.verb = Verb::BuyFree, .seat = Atreides, .power = Power::EmperorSecretAlly})
      .until({Site::Revive, Atreides});
  EXPECT_EQ(game[Atreides].spice, 10);
  EXPECT_EQ(game[Atreides].hand.size(), 2);
  EXPECT_FALSE(game.allows(revival_by_panel(3)));
}

// ---- Juice of Sapho

TEST(JuiceOfSapho, ChangesTheOrderOfAPhaseOnlyOnce) {
  Scenario game = start(setup_of({Richese, Emperor}, {}));
  for (const auto& [buyer, card] :
       {std::pair{Richese, Card::JuiceOfSapho}, {Emperor, Card::SemutaDrug}}) {
    game.next(
        {.verb = Verb::OfferCache, .seat = Richese, .option = Option::OnceAround, .card = card});
    win_lot(game, buyer);
  }
  Action sapho{
      .verb = Verb::Sapho, .seat = Richese, .option = Option::First, .card = Card::JuiceOfSapho};
  opening(game, Phase::Revival)
      .play(sapho)
      .play({.verb = Verb::Semuta, .seat = Emperor, .card = Card::JuiceOfSapho});
  sapho.seat = Emperor;
  EXPECT_FALSE(game.allows(sapho));
  EXPECT_EQ(game.until({Site::Revive}).window().subject, Richese);
  EXPECT_TRUE(opening(game, Phase::Shipment).allows(sapho));
}

// ---- CHOAM Cunning

TEST(ChoamCunning, CannotDiscardTheLastKaramaBehindABid) {
  Scenario game =
      start(setup_of({Choam, BeneGesserit, Emperor, Guild}, {Module::Nexus}, Mode::Advanced));
  game.deal_card(Choam, Card::Karama1).deal_card(BeneGesserit, Card::Baliset);
  opening(game, Phase::Bidding)
      .deal({Site::DrawTreachery}, {.card = Card::Karama2})
      .deal({Site::DrawTreachery}, {.card = Card::Kulon});
  win_lots(game, {Choam, BeneGesserit});
  game.ally(Emperor, Guild).draw_nexus(Choam, Choam);
  game.next({.verb = Verb::Bid, .seat = BeneGesserit, .amount = 1})
      .next({.verb = Verb::Bid, .seat = Choam, .amount = 99})
      .next({.verb = Verb::BuyWithKarama, .seat = BeneGesserit, .karama = Card::Baliset})
      .play({.verb = Verb::KullWahad,
             .seat = Choam,
             .power = Power::ChoamCunning,
             .card = Card::Karama1})
      .play({.verb = Verb::Cancel, .seat = BeneGesserit, .karama = Card::Kulon})
      .play({.verb = Verb::Cancel, .seat = Choam, .karama = Card::Karama2});
  EXPECT_EQ(pass_until(game, Site::Sell).window().subject, BeneGesserit);
  EXPECT_EQ(game[Choam].hand, Cards{Card::Karama1});
}

}  // namespace
}  // namespace truthsayer::script
