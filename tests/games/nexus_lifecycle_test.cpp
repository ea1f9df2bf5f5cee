// Who draws a Nexus card and when, what becomes of one's own card, and how a card is lost.
#include "market_script.hpp"

namespace truthsayer::script {
namespace {

using enum Faction;

constexpr std::array kModes{Mode::Basic, Mode::Advanced};

Setup four_seats(Mode mode = Mode::Basic) {
  return setup_of({Atreides, Emperor, Harkonnen, Guild}, {Module::Nexus, Module::Sandtrout}, mode);
}

// The seats that are asked to draw in the rest of this phase; each keeps what it has.
Seats drawers(Scenario& game) {
  Seats asked;
  for (; game.opens_this_phase({Site::NexusDraw}); game.take_default())
    asked.push_back(game.window().subject);
  return asked;
}

Action request(const Scenario& game, Faction seat, Option policy) {
  return {.verb = Verb::DrawNexus,
          .seat = seat,
          .option = policy,
          .nexus = game[seat].nexus.first(),
          .turn = game.table().turn};
}

Scenario& deal_nexus(Scenario& game, Faction card) {
  return game.play({.verb = Verb::Chance, .nexus = card});
}

TEST(NexusDeck, HasAllTwelveCardsAtEveryTableAndDealsNone) {
  Seats seats{Atreides};
  for (const Faction next : {Emperor, Harkonnen, Guild, Fremen, Choam}) {
    seats.push_back(next);
    Scenario game = start(setup_of(seats, {Module::Nexus}));
    EXPECT_EQ(opening(game, Phase::Charity).table().nexus.deck, Factions::all());
    EXPECT_TRUE(game.view(Atreides).counts.nexus_holders.empty());
  }
}

TEST(NexusDraw, ComesAfterThePhaseClosesForUnalliedSeatsInStormOrder) {
  Scenario game = start(four_seats());
  game.ally(Emperor, Guild);
  pass_until(game, Site::Closing);
  EXPECT_EQ(drawers(game), (Seats{Harkonnen, Atreides}));
  EXPECT_EQ(game.table().nexus.deck, Factions::all());
}

TEST(NexusDraw, NeedsANexusInThisPhase) {
  Scenario game = start(four_seats());
  game.ally(Emperor, Guild).deal({Site::PeekSpice}, {.spice_card = SpiceCard::OldGap});
  EXPECT_TRUE(drawers(opening(game, Phase::SpiceBlow, 3)).empty());
  EXPECT_EQ(game[Emperor].ally, Guild);
}

TEST(NexusDraw, NeedsAnAlliance) {
  Scenario game = start(four_seats());
  pass_until(draw_worm(game), Site::Alliances);
  EXPECT_TRUE(drawers(game).empty());
}

TEST(NexusDraw, CountsAnAllianceOfAnEarlierTurn) {
  Scenario game = start(four_seats());
  game.ally(Emperor, Guild);
  EXPECT_EQ(drawers(draw_worm(opening(game, Phase::SpiceBlow, 3))).size(), 2U);
}

TEST(NexusDraw, IsNotEarnedByAFirstTurnWorm) {
  Scenario game = start(four_seats());
  game.deal({Site::DrawSpice}, {.spice_card = SpiceCard::Worm1});
  EXPECT_FALSE(Scenario(game).opens_this_phase({Site::Alliances}));
  EXPECT_TRUE(drawers(game).empty());
  EXPECT_TRUE(opening(game, Phase::Charity).table().spice_cards.deck.contains(SpiceCard::Worm1));
}

TEST(NexusDraw, HasNobodyToAskWhenTwoSeatsAlly) {
  Scenario game = start(setup_of({Atreides, Emperor}, {Module::Nexus}));
  EXPECT_TRUE(drawers(game.ally(Atreides, Emperor)).empty());
}

TEST(NexusDraw, RemembersTheNexusOfPileAUntilPileBIsOver) {
  Scenario game = start(four_seats(Mode::Advanced));
  game.ally(Emperor, Guild);
  pass_until(game, Site::NexusDraw);
  EXPECT_EQ(game.table().spice_cards.pile_b.size(), 2);
  EXPECT_EQ(drawers(game).size(), 2U);
}

TEST(NexusDraw, IsOfferedOnceAfterTwoNexusesToThoseUnalliedAtTheEnd) {
  Scenario game = start(four_seats(Mode::Advanced));
  draw_worm(game.ally(Emperor, Guild)).next({.verb = Verb::BreakAlliance, .seat = Guild});
  Scenario unallied = game;
  EXPECT_TRUE(drawers(unallied).empty());
  EXPECT_EQ(drawers(game.ally(Atreides, Harkonnen)), (Seats{Emperor, Guild}));
}

TEST(NexusDraw, IsLostWhenSandtroutEndsTheAllianceInPileB) {
  Scenario game = start(four_seats(Mode::Advanced));
  game.ally(Emperor, Guild).deal({Site::DrawSpice}, {.spice_card = SpiceCard::Sandtrout});
  EXPECT_EQ(game[Emperor].ally, None);
  EXPECT_TRUE(drawers(game).empty());
}

TEST(NexusDraw, FollowsAWormCalledBeforeTheBlowAndItsRide) {
  Scenario game = start(setup_of({Fremen, Emperor, Guild}, {Module::Nexus}, Mode::Advanced));
  game.deal_card(Fremen, Card::Karama1).ship(Fremen, {2, 0}, Place::TheGreatFlat);
  opening(game, Phase::SpiceBlow, 2)
      .play({.verb = Verb::CallWorm,
             .seat = Fremen,
             .territory = Territory::TheGreatFlat,
             .karama = Card::Karama1});
  pass_until(game, Site::Alliances).ally(Emperor, Guild);
  pass_until(game, Site::Ride);
  EXPECT_EQ(game.table().spice_cards.pile_a.size(), 2);  // The Nexus has waited for the blow.
  EXPECT_EQ(drawers(game), Seats{Fremen});
  EXPECT_FALSE(game.table().spice_cards.pile_a.meets(kWorms));
}

Scenario own_card_drawn(Mode mode, Option policy) {
  Scenario game = start(four_seats(mode));
  game.ally(Emperor, Guild).until({Site::NexusDraw, Harkonnen});
  return deal_nexus(game.play(request(game, Harkonnen, policy)), Harkonnen);
}

TEST(NexusRedraw, KeepingRetainsTheOwnCard) {
  for (const Mode mode : kModes) {
    const Scenario game = own_card_drawn(mode, Option::KeepOwn);
    EXPECT_EQ(game[Harkonnen].nexus, Factions{Harkonnen});
    EXPECT_EQ(game.window().subject, Atreides);
  }
}

TEST(NexusRedraw, ReplacesTheOwnCardWithNoFurtherDecision) {
  for (const Mode mode : kModes) {
    for (const Option policy : {Option::RedrawOnce, Option::RedrawAlways}) {
      Scenario game = own_card_drawn(mode, policy);
      EXPECT_EQ(deal_nexus(game, Ecaz)[Harkonnen].nexus, Factions{Ecaz});
      EXPECT_EQ(game.table().nexus.discard, Factions{Harkonnen});
      EXPECT_EQ(game.table().nexus.deck.size(), 10);
      EXPECT_EQ(game.window().subject, Atreides);
    }
  }
}

TEST(NexusRedraw, DoesNotReplaceAnotherFactionsCard) {
  Scenario game = start(four_seats());
  game.ally(Emperor, Guild).until({Site::NexusDraw, Harkonnen});
  deal_nexus(game.play(request(game, Harkonnen, Option::RedrawAlways)), Atreides);
  EXPECT_EQ(game[Harkonnen].nexus, Factions{Atreides});
  EXPECT_TRUE(game.table().nexus.discard.empty());
}

// Four seats draw turn after turn, until Harkonnen is asked with only its own card in the deck.
Scenario last_card_is_harkonnens() {
  Scenario game =
      start(setup_of({Atreides, Emperor, Harkonnen, Guild, Choam, Ecaz}, {Module::Nexus}));
  game.ally(Emperor, Guild);
  for (;;) {
    if (!game.opens_this_phase({Site::NexusDraw})) {
      draw_worm(game);
      continue;
    }
    const Factions others = game.table().nexus.deck.without(Harkonnen);
    const Faction seat = game.window().subject;
    if (others.empty() && seat == Harkonnen) return game;
    others.empty() ? game.take_default() : game.draw_nexus(seat, others.first());
  }
}

TEST(NexusRedraw, RecyclingCanDealTheOwnCardAgainAndOnceThenKeepsIt) {
  Scenario game = last_card_is_harkonnens();
  deal_nexus(game.play(request(game, Harkonnen, Option::RedrawOnce)), Harkonnen);
  EXPECT_TRUE(game.table().nexus.deck.empty());
  EXPECT_FALSE(game.allows({.verb = Verb::Chance, .nexus = game[Atreides].nexus.first()}));
  EXPECT_EQ(deal_nexus(game, Harkonnen)[Harkonnen].nexus, Factions{Harkonnen});
  EXPECT_EQ(game.table().nexus.deck.size(), 8);
  EXPECT_TRUE(game.table().nexus.discard.empty());
}

TEST(NexusRedraw, AlwaysGoesOnThroughARecycledOwnCard) {
  Scenario game = last_card_is_harkonnens();
  const Faction old_card = game[Harkonnen].nexus.first();
  deal_nexus(game.play(request(game, Harkonnen, Option::RedrawAlways)), Harkonnen);
  deal_nexus(deal_nexus(game, Harkonnen), old_card);
  EXPECT_EQ(game[Harkonnen].nexus, Factions{old_card});
  EXPECT_EQ(game.table().nexus.discard, Factions{Harkonnen});
}

TEST(NexusRedraw, ShowsOthersOnlyTheCountsAndTheNextSeat) {
  const Scenario own = own_card_drawn(Mode::Basic, Option::KeepOwn);
  Scenario other = start(four_seats());
  other.ally(Emperor, Guild).draw_nexus(Harkonnen, Ecaz);
  EXPECT_EQ(own.view(Atreides), other.view(Atreides));
  EXPECT_EQ(own.view(Atreides).counts.nexus_holders, Factions{Harkonnen});
  EXPECT_EQ(own.view(Atreides).counts.nexus_deck, 11);
  EXPECT_EQ(other.view(Harkonnen).table[Harkonnen].nexus, Factions{Ecaz});
}

// Harkonnen holds the Ecaz card, and a second Nexus is open on turn 3.
Scenario holder_at_second_nexus() {
  Scenario game = start(four_seats());
  game.ally(Emperor, Guild).draw_nexus(Harkonnen, Ecaz);
  return pass_until(draw_worm(game), Site::Alliances);
}

TEST(NexusHand, AHolderKeepsByPassingOrDiscardsBeforeItDraws) {
  Scenario game = holder_at_second_nexus();
  game.until({Site::NexusDraw, Harkonnen});
  EXPECT_EQ(Scenario(game).take_default()[Harkonnen].nexus, Factions{Ecaz});
  EXPECT_EQ(game.draw_nexus(Harkonnen, Choam)[Harkonnen].nexus, Factions{Choam});
  EXPECT_EQ(game.table().nexus.discard, Factions{Ecaz});
}

TEST(NexusHand, AStaleOrForeignRequestIsRefused) {
  Scenario game = holder_at_second_nexus();
  const Action current =
      request(game.until({Site::NexusDraw, Harkonnen}), Harkonnen, Option::KeepOwn);
  const auto allows_with = [&](auto Action::*field, auto value) {
    Action changed = current;
    changed.*field = value;
    return game.allows(changed);
  };
  EXPECT_TRUE(game.allows(current));
  EXPECT_FALSE(allows_with(&Action::turn, 2));
  EXPECT_FALSE(allows_with(&Action::nexus, None));
  EXPECT_FALSE(allows_with(&Action::nexus, Choam));
  EXPECT_FALSE(allows_with(&Action::option, Option::Yes));
  EXPECT_FALSE(game.allows(request(game, Atreides, Option::KeepOwn)));
  EXPECT_FALSE(game.allows(request(game, Emperor, Option::KeepOwn)));

  engine::Game copy = game.game();
  EXPECT_NE(engine::submit(copy, game.view(Harkonnen).event - 1, current), engine::kAllowed);
  EXPECT_TRUE(copy == game.game());

  game.draw_nexus(Harkonnen, Choam);
  EXPECT_FALSE(game.allows(current));
  EXPECT_FALSE(game.allows(request(game, Harkonnen, Option::KeepOwn)));
}

TEST(NexusHand, TheRosterChoosesThePanel) {
  const auto panels_open = [](const Seats& seats, Faction holder) {
    Scenario game = start(setup_of(seats, {Module::Nexus}));
    opening(game.ally(Emperor, Guild).draw_nexus(holder, Harkonnen), Phase::Mentat);
    return Powers{Power::HarkonnenCunning, Power::HarkonnenSecretAlly}.where([&](Power panel) {
      return game.allows({.verb = Verb::DrawTraitors, .seat = holder, .power = panel});
    });
  };
  EXPECT_EQ(panels_open({Harkonnen, Emperor, Guild}, Harkonnen), Powers{Power::HarkonnenCunning});
  EXPECT_EQ(panels_open({Atreides, Emperor, Guild}, Atreides), Powers{Power::HarkonnenSecretAlly});
  EXPECT_EQ(panels_open({Atreides, Emperor, Guild, Harkonnen}, Atreides), Powers{});
}

TEST(NexusForfeit, AnAllianceAtANexusTakesTheCardButAMereOfferDoesNot) {
  Scenario game = holder_at_second_nexus();
  game.play({.verb = Verb::OfferAlliance, .seat = Harkonnen, .target = Atreides});
  EXPECT_EQ(game[Harkonnen].nexus, Factions{Ecaz});
  game.play({.verb = Verb::OfferAlliance, .seat = Atreides, .target = Harkonnen});
  EXPECT_TRUE(game[Harkonnen].nexus.empty());
  EXPECT_EQ(game.table().nexus.discard, Factions{Ecaz});
}

// The Atreides and `suitor` both hold a card on turn 2.
Scenario two_holders(Faction suitor, const std::function<void(Scenario&)>& on_turn_one) {
  Scenario game = start(setup_of({Atreides, suitor, Emperor, Guild}, {Module::Nexus}));
  on_turn_one(game.deal_card(Emperor, Card::Karama1));
  return game.ally(Emperor, Guild).draw_nexus(suitor, Choam).draw_nexus(Atreides, Fremen);
}

void enter_habbanya(Scenario& game) {
  game.next({.verb = Verb::Ship,
             .seat = Atreides,
             .place = Place::HabbanyaSietch,
             .troops = {{Place::Reserves, {1, 0}}}});
}

void expect_only_acceptance_forfeits(Scenario& game) {
  pass_until(game, Site::AllianceOffer);
  EXPECT_EQ(Scenario(game).settle().view(Emperor).counts.nexus_holders.size(), 2);
  game.play({.verb = Verb::AcceptAlliance, .seat = Atreides});
  EXPECT_EQ(game.table().nexus.discard, (Factions{Choam, Fremen}));
}

TEST(NexusForfeit, AnAmbassadorsAllianceTakesBothCards) {
  Scenario game = two_holders(Ecaz, [](Scenario& first) {
    first.next({.verb = Verb::PlaceAmbassador,
                .seat = Ecaz,
                .territory = Territory::HabbanyaSietch,
                .ambassador = Ecaz});
  });
  enter_habbanya(game);
  game.next({.verb = Verb::TriggerAmbassador, .seat = Ecaz, .target = Ecaz})
      .next({.verb = Verb::EnvoyAlliance, .seat = Ecaz});
  expect_only_acceptance_forfeits(game);
}

TEST(NexusForfeit, EnemyOfMyEnemyTakesBothCardsUnlessItIsCancelled) {
  Scenario game = two_holders(Moritani, [](Scenario& first) {
    first.next({.verb = Verb::PlaceTerror,
                .seat = Moritani,
                .territory = Territory::HabbanyaSietch,
                .terror = Terror::Extortion});
  });
  enter_habbanya(game);
  game.next({.verb = Verb::EnemyOfMyEnemy, .seat = Moritani, .terror = Terror::Extortion});
  Scenario cancelled = game;
  cancelled.play({.verb = Verb::Cancel, .seat = Emperor, .karama = Card::Karama1}).settle();
  EXPECT_EQ(cancelled.view(Emperor).counts.nexus_holders, (Factions{Atreides, Moritani}));
  expect_only_acceptance_forfeits(game);
}

}  // namespace
}  // namespace truthsayer::script
