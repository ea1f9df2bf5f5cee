// Moritani Cunning, by the sentences of its contract.
#include "engine/rooms/store.hpp"
#include "engine/turn/validation.hpp"
#include "formats/narration.hpp"
#include "model/movement/terror.hpp"
#include "terror_scenes.hpp"

namespace truthsayer::movement::terror {
namespace {

using enum Terror;

// ---- One earned placement

TEST(MoritaniCunning, PlacesOneSupplyTokenInEitherModeAndSpendsTheCardOnce) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Scenario game = desert_token(four_seats(kNexus, mode));
    EXPECT_EQ(site_of(game, Extortion), kDesert);
    EXPECT_EQ(game.table().terror.board.size(), 2U);
    EXPECT_EQ(game.table().terror.supply.size(), 4U);
    EXPECT_TRUE(game[kMoritani].nexus.empty());
    EXPECT_EQ(game.table().nexus.discard, Factions{kMoritani});
    EXPECT_FALSE(game.opens_this_phase({Site::PlaceTerror}));
    EXPECT_FALSE(
        game.until({Site::PlaceTerror}).allows(terror_placement(Atomics, kDesert, kCunning)));
  }
}

TEST(MoritaniCunning, NeedsMoritanisOwnCardAndAnEarnedPlacement) {
  Scenario other_card = start(four_seats());
  give_nexus(other_card, kMoritani, kGuild).until({Site::PlaceTerror});
  EXPECT_FALSE(other_card.allows(terror_placement(Atomics, kDesert, kCunning)));
  EXPECT_FALSE(cunning_in_hand()
                   .until({Site::Ship, kMoritani})
                   .allows(terror_placement(Atomics, kDesert, kCunning)));
}

TEST(MoritaniCunning, CannotPlaceARemovedTokenOrTheExtortionBeforeTheShield) {
  for (const Terror face : {Sabotage, Extortion}) {
    Scenario game = start(under(Reading::TerrorCunningGrummanAlways, four_seats(kBoth)));
    give_nexus(game.next(terror_placement(face, kSietch)), kMoritani, kMoritani);
    ASSERT_TRUE(meets_terror(game, emperor_lands(1, Place::SietchTabr, Place::Kaitain)));
    game.play(terror_reveal(face)).until({Site::Grumman});
    EXPECT_FALSE(game.allows(addition(face, kDesert, kCunning)));
    EXPECT_TRUE(game.allows(addition(Atomics, kDesert, kCunning)));
  }
}

// ---- The destination

TEST(MoritaniCunning, ReachesEveryPrintedTerritoryWhateverIsThere) {
  Scenario game = at_placement();
  for (const Territory territory : Territories::all().without(Territory::Hms)) {
    EXPECT_TRUE(game.allows(terror_placement(Atomics, territory, kCunning))) << id_of(territory);
    EXPECT_EQ(game.allows(terror_placement(Atomics, territory)),
              kPrintedStrongholds.without(kSietch).contains(territory))
        << id_of(territory);
  }
  Action on_a_world = terror_placement(Atomics, Territory::None, kCunning);
  EXPECT_FALSE(game.allows(on_a_world));
  on_a_world.place = Place::Caladan;
  EXPECT_FALSE(game.allows(on_a_world));
}

TEST(MoritaniCunning, APlacementIsNoEntry) {
  Scenario game =
      start(table_of({kAtreides, kHarkonnen, kMoritani, kSisters, kEcaz}, kNexus, Mode::Advanced));
  game.next(
      {.verb = Verb::PlaceAmbassador, .seat = kEcaz, .territory = kSietch, .ambassador = kEcaz});
  game.ship(kSisters, {1, 0}, Place::SietchTabr).next(terror_placement(Robbery, kSietch));
  give_nexus(game, kMoritani, kMoritani).next(terror_placement(Atomics, kSietch, kCunning));
  for (game.until({Site::Resolve}).take_default(); game.window().site != Site::Closing;
       game.take_default()) {
    ADD_FAILURE() << narrate(game.window()) << " follows the placement";
  }
  EXPECT_EQ(site_of(game, Atomics), kSietch);
  EXPECT_EQ(site_of(game, Robbery), kSietch);
}

// ---- The Karama response

TEST(MoritaniCunning, MovesNoTokenWhileKaramaCanAnswer) {
  Scenario game = at_placement();
  const TerrorZones before = game.table().terror;
  game.play(terror_placement(Atomics, kDesert, kCunning));
  EXPECT_EQ(game.window().site, Site::Karama);
  EXPECT_EQ(game.table().terror, before);
  EXPECT_TRUE(game[kMoritani].nexus.empty());
  EXPECT_EQ(game.view(kAtreides).declared.back().terror, Terror::None);
  game.settle();
  EXPECT_EQ(site_of(game, Atomics), kDesert);
  EXPECT_EQ(game.fired("nexus.moritani.cunning.allowed"), 1);
}

TEST(MoritaniCunning, CancelledItMovesNoTokenAndUsesCardAndOpportunity) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Scenario game = at_placement(four_seats(kNexus, mode));
    const TerrorZones before = game.table().terror;
    cancel(game.play(terror_placement(Atomics, kDesert, kCunning)), kAtreides, kCunning);
    EXPECT_FALSE(game.opens_this_phase({Site::PlaceTerror}));
    EXPECT_EQ(game.table().terror, before);
    EXPECT_TRUE(game[kMoritani].nexus.empty());
    EXPECT_TRUE(game.game().movement.permits.empty());
  }
}

// ---- The placement lasts, and later entries meet it

TEST(MoritaniCunning, TheTokenOutlastsTurnsAndTheStorm) {
  Scenario game = at_placement();
  game.play(terror_placement(Extortion, Territory::SouthMesa, kCunning))
      .until({.site = Site::Ship, .turn = 5});
  ASSERT_GT(game.table().storm, 6);
  ASSERT_TRUE(meets_terror(game, emperor_lands(1, Place::SouthMesa5)));
  game.play(terror_reveal(Extortion));
  EXPECT_EQ(game.table().terror.extorting, Terrors{Extortion});
  EXPECT_TRUE(game.game().movement.permits.empty());
}

TEST(MoritaniCunning, AMoveSetsItOffButNotMoritanisOwnEntry) {
  Scenario game = desert_token();
  EXPECT_FALSE(meets_terror(game, shipment(kMoritani, 1, Place::Reserves, kDesertPlace)));
  game.ship(kEmperor, {1, 0}, Place::TheGreatFlat);
  EXPECT_TRUE(meets_terror(game, march(kEmperor, 1, Place::TheGreatFlat, kDesertPlace)));
}

TEST(MoritaniCunning, TheTokenOutlastsANewAllianceAndSparesTheAlly) {
  Scenario game = desert_token();
  EXPECT_FALSE(meets_terror(game.ally(kMoritani, kEmperor), emperor_lands(1)));
  EXPECT_TRUE(meets_terror(game, shipment(kAtreides, 1, Place::Reserves, kDesertPlace)));
}

TEST(MoritaniCunning, GrummansPopulationAtTheEntryDecidesWhetherThreeForcesAreNeeded) {
  const auto meets = [](int moritani_shipped, int entering) {
    Scenario game = desert_token(four_seats(kBoth));
    game.ship(kMoritani, {moritani_shipped, 0}, Place::HabbanyaSietch);
    EXPECT_EQ(site_of(game, Extortion), kDesert);
    return meets_terror(game, emperor_lands(entering, kDesertPlace, Place::Kaitain));
  };
  EXPECT_TRUE(meets(6, 1));  // Eight are left, which is high.
  EXPECT_FALSE(meets(7, 2));
  EXPECT_TRUE(meets(7, 3));
}

TEST(MoritaniCunning, AHiddenNoFieldEntersAsOneForceAndItsRevealIsNoEntry) {
  const auto meets = [](int companions) {
    Scenario game = start(table_of({kAtreides, kHarkonnen, kMoritani, kRichese}, kBoth));
    game.until({Site::Opening})
        .play({.verb = Verb::Bribe, .seat = kAtreides, .target = kRichese, .amount = 5});
    give_nexus(game, kMoritani, kMoritani).next(terror_placement(Extortion, kDesert, kCunning));
    game.ship(kMoritani, {7, 0}, Place::HabbanyaSietch);
    const bool met = meets_terror(
        game,
        with_token(shipment(kRichese, companions, Place::Richese, kDesertPlace), NoField::Five));
    EXPECT_TRUE(game.view(kMoritani).table.no_fields.placed.empty());
    EXPECT_FALSE(leads_to(game.settle().play({.verb = Verb::RevealNoField, .seat = kRichese}),
                          Site::Terror));
    return met;
  };
  EXPECT_FALSE(meets(1));
  EXPECT_TRUE(meets(2));
}

// ---- Stacks

Action enemy(Terror face) {
  return {.verb = Verb::EnemyOfMyEnemy, .seat = kMoritani, .terror = face};
}

TEST(MoritaniCunning, AnEntrySetsOffOneChosenTokenOfADesertStack) {
  Scenario game = desert_stack();
  ASSERT_TRUE(meets_terror(game, emperor_lands(1)));
  EXPECT_TRUE(game.allows(terror_reveal(Extortion)));
  EXPECT_FALSE(game.allows(terror_reveal(Atomics)));
  EXPECT_FALSE(leads_to(game.play(terror_reveal(Sabotage)), Site::Terror));
  EXPECT_TRUE(game[kEmperor].hand.empty());
  EXPECT_EQ(game.table().terror.removed, Terrors{Sabotage});
  EXPECT_EQ(site_of(game, Extortion), kDesert);
}

TEST(MoritaniCunning, ARefusedAllianceRevealsTheTokenThatWasNamed) {
  Scenario game = desert_stack();
  game.next(emperor_lands(1)).next(enemy(Extortion)).until({Site::AllianceOffer}).settle();
  EXPECT_EQ(game.table().terror.extorting, Terrors{Extortion});
  EXPECT_EQ(site_of(game, Sabotage), kDesert);
}

TEST(MoritaniCunning, ACancelledOfferLeavesOnlyTheNamedTokenToReveal) {
  Scenario game = desert_stack();
  cancel(game.next(emperor_lands(1)).next(enemy(Extortion)), kAtreides, Power::MoritaniEnemy);
  ASSERT_TRUE(leads_to(game, Site::Terror));
  EXPECT_TRUE(game.allows(terror_reveal(Extortion)));
  EXPECT_FALSE(game.allows(terror_reveal(Sabotage)));
  EXPECT_FALSE(game.allows(enemy(Sabotage)));
  EXPECT_EQ(game.settle().table().terror.board.size(), 2U);
}

TEST(MoritaniCunning, AnAcceptedAllianceReturnsOnlyTheNamedTokenUnseen) {
  Scenario game = desert_stack();
  const int last_label = game.table().terror.last_label;
  game.next(shipment(kAtreides, 1, Place::Reserves, kDesertPlace)).next(enemy(Extortion));
  game.next({.verb = Verb::AcceptAlliance, .seat = kAtreides}).settle();
  EXPECT_EQ(game[kMoritani].ally, kAtreides);
  EXPECT_EQ(game[kHarkonnen].ally, Faction::None);
  EXPECT_EQ(site_of(game, Sabotage), kDesert);
  EXPECT_TRUE(game.table().terror.removed.empty());
  EXPECT_EQ(game.table().terror.supply.size(), 5U);
  EXPECT_GT(game.table().terror.supply.front().label, last_label);
  EXPECT_EQ(game.game().movement.permits.size(), 1U);
  EXPECT_FALSE(game.until({Site::PlaceTerror}).allows(terror_placement(Extortion, kDesert)));
}

// ---- The end of the permit

TEST(MoritaniCunning, AnOrdinaryRelocationTakesTheTokenOutForGood) {
  Scenario game = desert_token();
  game.until({Site::PlaceTerror});
  EXPECT_FALSE(game.allows(terror_placement(Extortion, Territory::RedChasm)));
  EXPECT_FALSE(game.allows(terror_placement(Extortion, kSietch)));
  game.play(terror_placement(Extortion, Territory::Carthag)).settle();
  EXPECT_TRUE(game.game().movement.permits.empty());
  EXPECT_FALSE(meets_terror(game, emperor_lands(1)));
  EXPECT_FALSE(game.until({Site::PlaceTerror}).allows(terror_placement(Extortion, kDesert)));
}

TEST(MoritaniCunning, TheRefereeObjectsToAStaleMissingOrMovedPermit) {
  Scenario game = desert_token();
  const TerrorToken permit = on_board(game.table(), Extortion);
  EXPECT_FALSE(model::check_terror_permits(game.referee(), {permit}));
  EXPECT_TRUE(model::check_terror_permits(game.referee(), {}));
  EXPECT_TRUE(model::check_terror_permits(game.referee(),
                                          {{Extortion, Territory::RedChasm, permit.label}}));
  game.next(terror_placement(Extortion, Territory::Carthag)).settle();
  EXPECT_FALSE(model::check_terror_permits(game.referee(), {}));
  EXPECT_TRUE(model::check_terror_permits(game.referee(), {permit}));
}

TEST(MoritaniCunning, ASaveWithAMissingAlteredOrOrphanedPermitIsRefused) {
  const engine::Game sound = desert_token().game();
  EXPECT_EQ(engine::check_saved(sound), engine::kAllowed);
  engine::Game missing = sound;
  missing.movement.permits.clear();
  engine::Game altered = sound;
  altered.movement.permits.front().label = on_board(sound.table, Robbery).label;
  engine::Game orphaned = sound;
  orphaned.movement.permits.push_back({1, Territory::RedChasm});
  for (const engine::Game* game : {&missing, &altered, &orphaned})
    EXPECT_NE(engine::check_saved(*game), engine::kAllowed);
}

TEST(MoritaniCunning, ARoomReopenedBetweenRequestsPlacesTheTokenOnce) {
  const std::filesystem::path file =
      std::filesystem::path(testing::TempDir()) /
      ("moritani-cunning-" + rooms::Chance::unguessable().seed + ".sqlite");
  const engine::Game waiting = at_placement().game();
  const auto stored = [&] { return rooms::Store(file).read("table").session.game; };
  const auto commit = [&](const rooms::Request& request) {
    return rooms::Store(file).commit("table", request).result;
  };
  rooms::Store(file).create("table", rooms::begin({.game = waiting, .chance = {.seed = "fixed"}}));

  const rooms::Request placement =
      rooms::request_for(waiting.event, terror_placement(Atomics, kDesert, kCunning), "placement");
  EXPECT_EQ(commit(placement), rooms::Result::Committed);
  EXPECT_EQ(stored().table.terror, waiting.table.terror);
  for (const Faction seat : {kAtreides, kHarkonnen, kEmperor}) {
    EXPECT_EQ(commit(rooms::request_for(stored().event, {.seat = seat})), rooms::Result::Committed);
  }
  EXPECT_EQ(commit(placement), rooms::Result::Repeated);
  EXPECT_EQ(on_board(stored().table, Atomics).territory, kDesert);
  EXPECT_EQ(stored().movement.permits.size(), 1U);
  std::filesystem::remove(file);
}

// ---- The three rulings

TEST(MoritaniCunning, RelocatesOnlyByRuling) {
  const Action relocation = terror_placement(Robbery, kDesert, kCunning);
  EXPECT_FALSE(at_placement().allows(relocation));
  Scenario game = at_placement(under(Reading::TerrorCunningRelocationYes, four_seats()));
  EXPECT_EQ(site_of(game.play(relocation).settle(), Robbery), kDesert);
}

TEST(MoritaniCunning, EntersTheHiddenMobileStrongholdOnlyByRuling) {
  const auto setup = table_of({kAtreides, kHarkonnen, kMoritani, kIxians}, kNexus);
  const Action inside = terror_placement(Atomics, Territory::Hms, kCunning);
  EXPECT_FALSE(at_placement(setup).allows(inside));
  Scenario game = at_placement(under(Reading::TerrorCunningHmsAllowed, setup));
  EXPECT_FALSE(game.allows(terror_placement(Atomics, Territory::Hms)));
  EXPECT_TRUE(meets_terror(game.play(inside), shipment(kIxians, 1, Place::Reserves, Place::Hms)));
}

TEST(MoritaniCunning, ATokenUnderThePointerDoesNotTravelWithTheStronghold) {
  Scenario game = start(table_of({kAtreides, kHarkonnen, kMoritani, kIxians}, kNexus));
  game.next({.verb = Verb::PointHms, .seat = kIxians, .place = kDesertPlace});
  give_nexus(game, kMoritani, kMoritani).next(terror_placement(Atomics, kDesert, kCunning));
  game.next({.verb = Verb::MoveHms, .seat = kIxians, .route = {Place::TheGreatFlat}}).settle();
  EXPECT_EQ(game.table().hms_pointer, Place::TheGreatFlat);
  EXPECT_EQ(site_of(game, Atomics), kDesert);
}

TEST(MoritaniCunning, RedirectsGrummanForFourSpiceWithNoKaramaAndKeepsTheMentatPlacement) {
  Scenario game = cunning_in_hand(four_seats(kBoth));
  const int spice = game.until({Site::Grumman})[kMoritani].spice;
  EXPECT_FALSE(game.allows(addition(Atomics, kDesert)));
  EXPECT_TRUE(game.allows(addition(Atomics, kSietch)));
  game.play(addition(Atomics, kDesert, kCunning));
  EXPECT_EQ(game.window().site, Site::Closing);
  EXPECT_EQ(site_of(game, Atomics), kDesert);
  EXPECT_EQ(game[kMoritani].spice, spice + 4);
  EXPECT_TRUE(game[kMoritani].nexus.empty());
  EXPECT_TRUE(
      game.until({Site::PlaceTerror}).allows(terror_placement(Sabotage, Territory::Carthag)));
  EXPECT_EQ(game.table().turn, 2);
  // The desert token neither blocks Grumman's ordinary addition nor widens it.
  EXPECT_TRUE(game.until({Site::Grumman}).allows(addition(Sabotage, kSietch)));
  EXPECT_FALSE(game.allows(addition(Sabotage, kDesert)));
}

TEST(MoritaniCunning, ARulingDecidesWhenGrummanCanBeRedirected) {
  const auto allowed = [](Reading reading, bool ordinary_is_possible) {
    Scenario game = start(under(reading, four_seats(kBoth)));
    if (ordinary_is_possible) game.next(terror_placement(Robbery, kSietch));
    return give_nexus(game, kMoritani, kMoritani)
        .until({Site::Grumman})
        .allows(addition(Atomics, kDesert, kCunning));
  };
  EXPECT_FALSE(allowed(Reading::TerrorCunningGrummanIfOrdinary, false));
  EXPECT_TRUE(allowed(Reading::TerrorCunningGrummanAlways, false));
  EXPECT_FALSE(allowed(Reading::TerrorCunningGrummanNever, true));
}

TEST(Grumman, ARemovedTokenGoesToTheSupplyOrByRulingOutOfTheGame) {
  for (const Reading reading : {Reading::GrummanRemovalSupply, Reading::GrummanRemovalOutOfGame}) {
    Scenario game = desert_token(under(reading, four_seats(kBoth)));
    EXPECT_EQ(cost_of(game, {.verb = Verb::RemoveTerror, .seat = kMoritani, .terror = Extortion}),
              -4);
    EXPECT_EQ(game.table().terror.supply.size(),
              reading == Reading::GrummanRemovalSupply ? 5U : 4U);
    EXPECT_TRUE(game.game().movement.permits.empty());
  }
}

// ---- Privacy

TEST(MoritaniCunning, OthersSeeWhereAStackLiesAndHowHighButNoFaceSupplyOrOffer) {
  Scenario game = at_placement();
  for (const Faction seat : game.table().seated.without(kMoritani))
    EXPECT_TRUE(game.view(seat).offers.empty());
  game.play(terror_placement(Atomics, kSietch, kCunning)).settle();
  EXPECT_EQ(game.view(kMoritani).table.terror, game.table().terror);
  for (const Faction seat : game.table().seated.without(kMoritani)) {
    const TerrorZones seen = game.view(seat).table.terror;
    EXPECT_TRUE(seen.supply.empty());
    ASSERT_EQ(seen.board.size(), 2U);
    for (const TerrorToken& token : seen.board) {
      EXPECT_EQ(token.territory, kSietch);
      EXPECT_EQ(token.face, Terror::None);
    }
  }
}

}  // namespace
}  // namespace truthsayer::movement::terror
