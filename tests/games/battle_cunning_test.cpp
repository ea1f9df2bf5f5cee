// Ixian Cunning and Emperor Cunning in real games: strength, lifetime, losses and recovery.
#include "battle_script.hpp"

namespace truthsayer::battles {
namespace {

using enum Faction;

const Action kSuboids{.verb = Verb::IxianCunning, .seat = Ixians, .power = Power::IxiansCunning};
const Action kSardaukar{
    .verb = Verb::EmperorCunning, .seat = Emperor, .power = Power::EmperorCunning};

Setup table_for(Faction holder, Faction foe, Mode mode = Mode::Advanced, Modules more = {}) {
  return {
      .seats = {holder, foe, Guild, Harkonnen}, .mode = mode, .modules = more.with(Module::Nexus)};
}

// At `prepare` on turn 2. The first seat holds its own Nexus card, and the second a Karama.
Scenario battle_at_tabr(const Setup& setup, Forces army) {
  const Faction holder = setup.seats[0];
  const Faction foe = setup.seats[1];
  Scenario game(setup);
  deal_cards(game, {{foe, Card::Karama1}});
  if (holder == Emperor) bribe(game, Harkonnen, holder, 10);
  hand_out_nexus_cards(game, {{holder, holder}});
  land(game, {{holder, army, kTabr}, {foe, {1, 0}, kTabr}});
  attack(game, holder, foe, kTabr);
  return game;
}

// The same at Sietch Tabr, with a second battle to come in Arrakeen.
Scenario two_battles(Faction holder, Forces army) {
  Scenario game(table_for(holder, Atreides));
  bribe(game, Harkonnen, holder, 10);
  land(game, {{holder, army, kTabr}});
  hand_out_nexus_cards(game, {{holder, holder}});
  land(game, {{holder, army, Place::Arrakeen}, {Atreides, {1, 0}, kTabr}});
  attack(game, holder, Atreides, kTabr);
  return game;
}

// ---- Ixians

TEST(IxianCunningGame, DoublesOnlySuboidsInBasic) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides, Mode::Basic), {4, 2});
  EXPECT_EQ(profile(game, Ixians), (ArmyProfile{points(6), 0, 0}));
  game.play(kSuboids);
  EXPECT_EQ(profile(game, Ixians, Guild), (ArmyProfile{points(8), 0, 0}));
  EXPECT_EQ(game[Ixians].forces[kTabr], Forces(4, 2));
  game.until({Site::Plan});
  EXPECT_TRUE(game.allows(weak_plan(Ixians, 8)));
  EXPECT_FALSE(game.allows(weak_plan(Ixians, 0.5)));
}

TEST(IxianCunningGame, ChargesCyborgsButNoSuboidInAdvanced) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 2});
  EXPECT_EQ(profile(game, Ixians), (ArmyProfile{points(6), 2, 0}));
  game.play(kSuboids).until({Site::Plan});
  EXPECT_EQ(profile(game, Ixians), (ArmyProfile{points(8), 2, 0}));
  EXPECT_FALSE(game.allows(weak_plan(Ixians, 8, 0)));
  EXPECT_FALSE(game.allows(weak_plan(Ixians, 8, 3)));
  fight(game, weak_plan(Ixians, 8, 2), weak_plan(Atreides, 0));
  EXPECT_EQ(game[Ixians].spice, 10 - 6 - 2);
}

TEST(IxianCunningGame, NeedsNoSpice) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {6, 4});
  ASSERT_EQ(game[Ixians].spice, 0);
  game.play(kSuboids).until({Site::Plan});
  EXPECT_FALSE(game.allows(weak_plan(Ixians, 11, 1)));
  fight(game, weak_plan(Ixians, 10), strong_plan(Atreides, 1, 1));
  EXPECT_EQ(game.table().battle.winner, Ixians);
}

TEST(IxianCunningGame, SpendsOneCardAtOnceWithNoKaramaWindow) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 0});
  const int event = game.game().event;
  game.play(kSuboids);
  EXPECT_EQ(game.window().site, Site::Prepare);
  EXPECT_TRUE(game[Ixians].nexus.empty());
  EXPECT_EQ(game.table().nexus.discard, Factions{Ixians});
  EXPECT_FALSE(game.allows(kSuboids));
  engine::Game stale = game.game();
  EXPECT_NE(engine::submit(stale, event, kSuboids), nullptr);
  EXPECT_EQ(stale, game.game());
  EXPECT_FALSE(game.opens_this_phase({Site::Karama}));
}

TEST(IxianCunningGame, BelongsToItsOwnerBeforeItsOwnPlan) {
  Scenario game(table_for(Ixians, Atreides));
  hand_out_nexus_cards(game, {{Ixians, Ixians}});
  EXPECT_FALSE(game.until({Site::Ship}).allows(kSuboids));
  land(game, {{Ixians, {4, 0}, Place::Arrakeen}});
  EXPECT_FALSE(game.until({.site = Site::Opening, .phase = Phase::Battle}).allows(kSuboids));
  game.next(weak_plan(Atreides, 0));
  EXPECT_TRUE(game.allows(kSuboids));
  EXPECT_FALSE(
      game.allows({.verb = Verb::IxianCunning, .seat = Atreides, .power = Power::IxiansCunning}));
}

TEST(IxianCunningGame, CannotReopenASealedPlan) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 0});
  game.next(weak_plan(Ixians, 2));
  ASSERT_EQ(game.window().site, Site::Plan);
  EXPECT_FALSE(game.allows(kSuboids));
}

TEST(IxianCunningGame, IsNotPlayedByAnotherHolderOfTheCard) {
  Scenario game(table_for(Ixians, Atreides));
  hand_out_nexus_cards(game, {{Atreides, Ixians}});
  land(game, {{Ixians, {4, 0}, Place::Arrakeen}});
  game.until({Site::Prepare});
  EXPECT_FALSE(game.allows(kSuboids));
  EXPECT_FALSE(
      game.allows({.verb = Verb::IxianCunning, .seat = Atreides, .power = Power::IxiansCunning}));
}

TEST(IxianCunningGame, LastsForLaterBattlesAndEndsWithTheTurn) {
  Scenario game = two_battles(Ixians, {4, 0});
  game.play(kSuboids);
  fight(game, strong_plan(Ixians, 0), weak_plan(Atreides, 0));
  attack(game, Ixians, Atreides, Place::Arrakeen);
  EXPECT_EQ(profile(game, Ixians).max_dial, points(4));
  EXPECT_EQ(profile(game, Atreides), (ArmyProfile{points(10), 10, 0}));
  land(game, {{Atreides, {1, 0}, kTabr}});
  attack(game, Ixians, Atreides, kTabr);
  EXPECT_EQ(game.table().turn, 3);
  EXPECT_EQ(profile(game, Ixians).max_dial, points(2));
}

TEST(IxianCunningGame, LeavesAnEarlierBattleAsItWas) {
  Scenario game = two_battles(Ixians, {4, 0});
  fight(game, strong_plan(Ixians, 1), weak_plan(Atreides, 0));
  attack(game, Ixians, Atreides, Place::Arrakeen);
  game.play(kSuboids);
  EXPECT_EQ(game[Ixians].forces[Place::Tanks], Forces(2, 0));
  EXPECT_EQ(game[Ixians].forces[kTabr], Forces(2, 0));
}

// The Ixians have won with 3 points and a supported Cyborg, and lost it and one Suboid.
Scenario after_ixian_losses() {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 2});
  game.play(kSuboids);
  fight(game, strong_plan(Ixians, 3, 1), weak_plan(Atreides, 0));
  EXPECT_FALSE(game.allows(lose(Ixians, kTabr, {2, 1})));
  EXPECT_TRUE(game.allows(lose(Ixians, kTabr, {0, 2})));
  game.play(lose(Ixians, kTabr, {1, 1})).until({Site::Substitute});
  return game;
}

TEST(IxianCunningGame, LosesPhysicalCountersAndSubstitutesOneForOne) {
  Scenario game = after_ixian_losses();
  EXPECT_FALSE(
      game.allows({.verb = Verb::Substitute, .seat = Ixians, .troops = {{kTabr, {2, 0}}}}));
  game.play({.verb = Verb::Substitute, .seat = Ixians, .troops = {{kTabr, {1, 0}}}}).settle();
  EXPECT_EQ(game[Ixians].forces[kTabr], Forces(2, 2));
  EXPECT_EQ(game[Ixians].forces[Place::Tanks], Forces(2, 0));
}

TEST(IxianCunningGame, LeavesSubstitutionOpenToKarama) {
  Scenario game = after_ixian_losses();
  game.play({.verb = Verb::Substitute, .seat = Ixians, .troops = {{kTabr, {1, 0}}}});
  game.next(cancel(Atreides)).settle();
  EXPECT_EQ(game[Ixians].forces[kTabr], Forces(3, 1));
}

TEST(IxianCunningGame, SurvivesKaramaAgainstTheCyborgs) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 2});
  game.play(kSuboids).next(cancel(Atreides)).settle();
  EXPECT_EQ(profile(game, Ixians), (ArmyProfile{points(4 + 2), 2, 0}));
}

TEST(IxianCunningGame, KeepsADisclosedDial) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 0});
  game.next({.verb = Verb::Foresee,
             .seat = Atreides,
             .power = Power::AtreidesPrescience,
             .option = Option::Dial});
  Scenario half = game;
  EXPECT_FALSE(half.next(answer_dial(Ixians, 1.5)).allows(kSuboids));

  game.next(answer_dial(Ixians, 2)).play(kSuboids);
  EXPECT_FALSE(game.allows(weak_plan(Ixians, 4)));
  EXPECT_TRUE(game.allows(weak_plan(Ixians, 2)));
}

TEST(IxianCunningGame, CoversSuboidsThatAreRevivedOnIxLaterInTheTurn) {
  Scenario game(table_for(Ixians, Atreides, Mode::Basic, {Module::Homeworlds}));
  deal_cards(game, {{Ixians, Card::TleilaxuGhola}});
  hand_out_nexus_cards(game, {{Ixians, Ixians}});
  land(game, {{Ixians, {4, 0}, Place::Arrakeen}, {Atreides, {1, 0}, Place::Ix}});
  attack(game, Ixians, Atreides, Place::Arrakeen);
  game.play(kSuboids);
  fight(game, weak_plan(Ixians, 0), strong_plan(Atreides, 0));
  attack(game, Ixians, Atreides, Place::Ix);
  EXPECT_EQ(profile(game, Ixians).max_dial, points(6 + 2 * 4));
  game.play({.verb = Verb::Ghola,
             .seat = Ixians,
             .card = Card::TleilaxuGhola,
             .troops = {{Place::Tanks, {3, 0}}}});
  EXPECT_EQ(profile(game, Ixians).max_dial, points(9 + 2 * 4));
}

TEST(IxianCunningGame, IsRestoredOnlyWithItsOwnReceipt) {
  Scenario game = battle_at_tabr(table_for(Ixians, Atreides), {4, 0});
  game.play(kSuboids);
  EXPECT_TRUE(loads_after(game, [](engine::Game&) {}));
  EXPECT_FALSE(
      loads_after(game, [](engine::Game& saved) { saved.turn.receipts[0].holder = Atreides; }));
  EXPECT_FALSE(loads_after(game, [](engine::Game& saved) { saved.turn.receipts[0].turn = 1; }));
  fight(game, strong_plan(Ixians, 2), weak_plan(Atreides, 0));
  EXPECT_FALSE(loads_after(game, [](engine::Game& saved) { saved.turn.receipts.clear(); }));
}

// ---- Emperor

TEST(EmperorCunningGame, SevenCountersReachTwelveForSevenSpice) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {7, 0});
  const int spice = game[Emperor].spice;
  game.play(kSardaukar).until({Site::Plan});
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(12), 7, 5}));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 12.5, 7)));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 12, 6)));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 12, 8)));
  fight(game, weak_plan(Emperor, 12, 7), strong_plan(Atreides, 1, 1));
  game.play(lose(Emperor, kTabr, {7, 0}));
  EXPECT_EQ(game[Emperor].spice, spice - 7);
  EXPECT_EQ(game[Emperor].forces[Place::Tanks], Forces(7, 0));
  EXPECT_EQ(game[Emperor].forces[Place::Reserves], Forces(8, 5));
}

TEST(EmperorCunningGame, OnePaidAndFourUnpaidDialSix) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {5, 0});
  game.play(kSardaukar).until({Site::Plan});
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 5, 0)));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 6, 1)));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 5.5, 1)));
}

TEST(EmperorCunningGame, GivesNoStrengthAgainstFremen) {
  Scenario game = battle_at_tabr(table_for(Emperor, Fremen), {7, 0});
  game.play(kSardaukar).until({Site::Plan});
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(7), 7, 5}));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 3.5, 0)));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 4, 0)));
}

TEST(EmperorCunningGame, NeedsFiveCountersInTheAdvancedGame) {
  EXPECT_TRUE(battle_at_tabr(table_for(Emperor, Atreides), {5, 0}).allows(kSardaukar));
  EXPECT_FALSE(battle_at_tabr(table_for(Emperor, Atreides), {4, 0}).allows(kSardaukar));
  EXPECT_FALSE(
      battle_at_tabr(table_for(Emperor, Atreides, Mode::Basic), {7, 0}).allows(kSardaukar));
}

TEST(EmperorCunningGame, PromotesAShortArmyByTheOtherReading) {
  auto setup = table_for(Emperor, Atreides);
  setup.rulings.choose(Reading::ShortSardaukarAll);
  Scenario game = battle_at_tabr(setup, {3, 0});
  EXPECT_EQ(profile(game.play(kSardaukar).settle(), Emperor), (ArmyProfile{points(6), 3, 3}));
}

TEST(EmperorCunningGame, IsBarredByASardaukarEvenOnceKaramaHasBluntedIt) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {6, 1});
  EXPECT_FALSE(game.allows(kSardaukar));
  game.until({Site::Karama, Emperor, Power::EmperorSardaukar}).play(cancel(Atreides)).settle();
  EXPECT_EQ(profile(game, Emperor).max_dial, points(7));
  EXPECT_FALSE(game.allows(kSardaukar));
}

TEST(EmperorCunningGame, CannotReopenASealedPlan) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {7, 0});
  EXPECT_TRUE(game.until({Site::Plan}).allows(kSardaukar));
  EXPECT_FALSE(game.play(weak_plan(Emperor, 2)).allows(kSardaukar));
}

TEST(EmperorCunningGame, ShowsNothingAndBlocksPlansWhileKaramaMayAnswer) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {7, 0});
  game.until({Site::Plan}).play(kSardaukar);
  EXPECT_EQ(game.window(), (Window{.site = Site::Karama,
                                   .subject = Emperor,
                                   .power = Power::EmperorCunning,
                                   .waiting = {Atreides, Guild, Harkonnen}}));
  EXPECT_TRUE(game[Emperor].nexus.empty());
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 0)));
  EXPECT_FALSE(game.allows(kSardaukar));
  for (const Faction viewer : game.table().seated) {
    EXPECT_EQ(profile(game, Emperor, viewer), (ArmyProfile{points(7), 7, 0}));
  }
  game.settle();
  for (const Faction viewer : game.table().seated) {
    EXPECT_EQ(profile(game, Emperor, viewer), (ArmyProfile{points(12), 7, 5}));
  }
  EXPECT_FALSE(game.opens_this_phase({Site::Karama}));
  EXPECT_EQ(game.fired("nexus.emperor.cunning.allowed"), 1);
}

TEST(EmperorCunningGame, StaysSpentWhenCancelled) {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {7, 0});
  game.play(kSardaukar).play(cancel(Atreides)).settle();
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(7), 7, 0}));
  EXPECT_EQ(game.table().nexus.discard, Factions{Emperor});
  EXPECT_FALSE(game.allows(kSardaukar));
  EXPECT_EQ(game.fired("nexus.emperor.cunning.cancelled"), 1);
}

TEST(EmperorCunningGame, EndsWithItsBattle) {
  Scenario game = two_battles(Emperor, {5, 0});
  game.play(kSardaukar);
  fight(game, strong_plan(Emperor, 1), weak_plan(Atreides, 0));
  attack(game, Emperor, Atreides, Place::Arrakeen);
  EXPECT_EQ(game.table().turn, 2);
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(5), 5, 0}));
}

// The Emperor has won with a dial of 3 for one spice, and is to name its losses.
Scenario at_imperial_losses() {
  Scenario game = battle_at_tabr(table_for(Emperor, Atreides), {7, 0});
  game.play(kSardaukar);
  fight(game, strong_plan(Emperor, 3, 1), weak_plan(Atreides, 0));
  return game;
}

TEST(EmperorCunningGame, OffersEveryPhysicalLossAndNoStarredOne) {
  Scenario game = at_imperial_losses();
  for (int lost = 1; lost <= 7; ++lost) {
    EXPECT_EQ(game.allows(lose(Emperor, kTabr, {lost, 0})), lost == 2 || lost == 3) << lost;
    EXPECT_FALSE(game.allows(lose(Emperor, kTabr, {lost - 1, 1})));
  }
}

TEST(EmperorCunningGame, SettlesOnlyOneOfTwoCompetingLosses) {
  engine::Game game = at_imperial_losses().game();
  const int event = game.event;
  EXPECT_EQ(engine::submit(game, event, lose(Emperor, kTabr, {2, 0})), nullptr);
  EXPECT_NE(engine::submit(game, event, lose(Emperor, kTabr, {3, 0})), nullptr);
  EXPECT_EQ(game.table[Emperor].forces[Place::Tanks], Forces(2, 0));
}

TEST(EmperorCunningGame, RefusesASaveWhoseCasualtyCommitmentIsBroken) {
  const Scenario game = at_imperial_losses();
  ASSERT_EQ(game.table().battle.defender.faction, Emperor);
  EXPECT_TRUE(loads_after(game, [](engine::Game&) {}));
  EXPECT_FALSE(loads_after(game, [](engine::Game& saved) { saved.turn.receipts.clear(); }));
  EXPECT_FALSE(
      loads_after(game, [](engine::Game& saved) { saved.battle.fight.defender.army = {}; }));
  EXPECT_FALSE(loads_after(
      game, [](engine::Game& saved) { saved.battle.fight.defender.army.temporary.supported = 2; }));
  EXPECT_FALSE(
      loads_after(game, [](engine::Game& saved) { saved.table.battle.defender.plan.support = 7; }));
}

// ---- Emperor Cunning and the Homeworlds

// Seven ordinary counters at Sietch Tabr, after so many Sardaukar left Salusa Secundus on turn 1.
Scenario battle_with_salusa_at(int sardaukar, std::optional<Reading> reading = {}) {
  auto setup = table_for(Emperor, Atreides, Mode::Advanced, {Module::Homeworlds});
  if (reading) setup.rulings.choose(*reading);
  Scenario game(setup);
  deal_cards(game, {{Atreides, Card::Karama1}});
  bribe(game, Harkonnen, Emperor, 10);
  land(game, {{Emperor, {0, 5 - sardaukar}, kHabbanya, Place::SalusaSecundus}});
  hand_out_nexus_cards(game, {{Emperor, Emperor}});
  land(game, {{Emperor, {7, 0}, kTabr}, {Atreides, {1, 0}, kTabr}});
  attack(game, Emperor, Atreides, kTabr);
  return game;
}

TEST(EmperorCunningGame, IsSupportedFreeFromTwoSardaukarOnSalusa) {
  Scenario game = battle_with_salusa_at(2);
  game.play(kSardaukar).until({Site::Plan});
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(12), 2, 5}));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 11, 0)));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 12, 0)));
}

TEST(EmperorCunningGame, AddsNothingToSalusasPopulation) {
  Scenario game = battle_with_salusa_at(1);
  game.play(kSardaukar).settle();
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(12), 7, 5}));
  EXPECT_TRUE(game.table().low_worlds.contains(World::SalusaSecundus));
}

TEST(EmperorCunningGame, PaysOnHighSalusaByTheOtherReadings) {
  for (const Reading reading : {Reading::TemporarySardaukarSupportPaid, Reading::SalusaAtTwoLow}) {
    Scenario game = battle_with_salusa_at(2, reading);
    EXPECT_EQ(profile(game.play(kSardaukar).settle(), Emperor).max_support, 7);
  }
}

TEST(EmperorCunningGame, LeavesNoFreeSupportWhenCancelled) {
  Scenario game = battle_with_salusa_at(2);
  game.play(kSardaukar).play(cancel(Atreides)).settle();
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(7), 7, 0}));
}

TEST(EmperorCunningGame, HasOrdinaryStrengthWhileSalusaIsOccupied) {
  Scenario game(table_for(Emperor, Atreides, Mode::Advanced, {Module::Homeworlds}));
  land(game, {{Emperor, {0, 5}, kHabbanya, Place::SalusaSecundus},
              {Atreides, {1, 0}, Place::SalusaSecundus}});
  hand_out_nexus_cards(game, {{Emperor, Emperor}});
  land(game, {{Emperor, {5, 0}, Place::Arrakeen}});
  game.until({Site::Prepare}).play(kSardaukar).settle();
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(5), 5, 5}));
}

TEST(EmperorCunningGame, PromotesFiveOfKaitainsDefendersAndNoMore) {
  Scenario game(table_for(Emperor, Atreides, Mode::Advanced, {Module::Homeworlds}));
  hand_out_nexus_cards(game, {{Emperor, Emperor}});
  land(game, {{Atreides, {1, 0}, Place::Kaitain}});
  game.until({Site::Prepare}).play(kSardaukar).settle();
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(10 + 2 * 5), 10, 5}));
  EXPECT_EQ(game[Emperor].forces[Place::Kaitain], Forces(15, 0));
}

TEST(EmperorCunningGame, OutlastsASardaukarRevivedIntoTheBattle) {
  Scenario game(table_for(Emperor, Atreides, Mode::Advanced, {Module::Homeworlds}));
  deal_cards(game, {{Emperor, Card::TleilaxuGhola}});
  land(game, {{Emperor, {0, 5}, Place::Arrakeen, Place::SalusaSecundus}});
  game.play({.verb = Verb::Move,
             .seat = Emperor,
             .place = Place::SalusaSecundus,
             .troops = {{Place::Kaitain, {5, 0}}}});
  fight(game, weak_plan(Emperor, 0), strong_plan(Atreides, 0));
  hand_out_nexus_cards(game, {{Emperor, Emperor}});
  land(game, {{Atreides, {1, 0}, Place::SalusaSecundus}});
  game.until({Site::Prepare}).play(kSardaukar).settle();
  game.play({.verb = Verb::Ghola,
             .seat = Emperor,
             .card = Card::TleilaxuGhola,
             .troops = {{Place::Tanks, {0, 1}}}});
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(12), 6, 5}));
}

}  // namespace
}  // namespace truthsayer::battles
