// What Prescience and Truthtrance bind, and what happens when Karama takes a Cunning away.
#include "battle_script.hpp"

namespace truthsayer::battles {
namespace {

using enum Faction;

const Action kSardaukar{
    .verb = Verb::EmperorCunning, .seat = Emperor, .power = Power::EmperorCunning};

Action foresee(Option element) {
  return {.verb = Verb::Foresee,
          .seat = Atreides,
          .power = Power::AtreidesPrescience,
          .option = element};
}

Action foresee_again(Option element) {
  return {.verb = Verb::ForeseeAgain,
          .seat = Atreides,
          .power = Power::AtreidesCunning,
          .option = element};
}

Action borrow_prescience(Faction seat, Option element) {
  return {
      .verb = Verb::Foresee, .seat = seat, .power = Power::AtreidesSecretAlly, .option = element};
}

Action led_by(Leader leader, Action plan) {
  plan.leader = leader;
  return plan;
}

Setup table_with(Faction seer) {
  return {.seats = {Emperor, seer, Guild, Harkonnen},
          .mode = Mode::Advanced,
          .modules = {Module::Nexus}};
}

// The Emperor holds its own Nexus card and the seer the Atreides one.
void bring_to_battle(Scenario& game, Faction seer, int counters) {
  hand_out_nexus_cards(game, {{Emperor, Emperor}, {seer, Atreides}});
  land(game, {{Emperor, {counters, 0}, kTabr}, {seer, {1, 0}, kTabr}});
  attack(game, Emperor, seer, kTabr);
}

// The Guild, who is not in the battle, holds a Karama, and the Harkonnen a Truthtrance.
Scenario emperor_against(Faction seer, int counters = 7) {
  Scenario game(table_with(seer));
  deal_cards(game, {{Guild, Card::Karama1}, {Harkonnen, Card::Truthtrance1}});
  bribe(game, Harkonnen, Emperor, 10);
  bring_to_battle(game, seer, counters);
  return game;
}

void cancel_cunning(Scenario& game) {
  game.settle().play(kSardaukar).play(cancel(Guild)).until({Site::Resolve, Emperor}).take_default();
}

// The Emperor must give its dial again, may not repeat twelve, and is then held to five.
void expect_new_dial(Scenario& game) {
  ASSERT_EQ(game.window().site, Site::Disclose);
  EXPECT_FALSE(game.allows(answer_leader(Emperor, Leader::Caid)));
  EXPECT_FALSE(game.allows(answer_dial(Emperor, 12)));
  game.play(answer_dial(Emperor, 5));
  ASSERT_EQ(game.window().site, Site::Plan);
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 6, 6)));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 5, 5)));
}

TEST(Inspection, MayRestOnACunningThatIsStillHeld) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).until({Site::Disclose});
  EXPECT_FALSE(game.allows(answer_dial(Emperor, 12.5)));
  game.play(answer_dial(Emperor, 12));
  EXPECT_EQ(game[Emperor].nexus, Factions{Emperor});
  EXPECT_EQ(profile(game, Emperor).max_dial, points(7));
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 7, 7)));
  EXPECT_EQ(engine::default_action(game.game(), Emperor), kSardaukar);
  EXPECT_TRUE(game.play(kSardaukar).settle().allows(weak_plan(Emperor, 12, 7)));
}

TEST(Inspection, BarsACunningThatWouldBreakIt) {
  Scenario game = emperor_against(Atreides, 5);
  game.next(foresee(Option::Dial)).next(answer_dial(Emperor, 0.5));
  EXPECT_FALSE(game.allows(kSardaukar));
}

TEST(Inspection, IsAskedAgainWhenKaramaBreaksIt) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).next(answer_dial(Emperor, 12));
  cancel_cunning(game);
  expect_new_dial(game);
  EXPECT_EQ(game.fired("battle.prescience.again"), 1);
}

TEST(Inspection, StandsWhenItCanStillBeKept) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).next(answer_dial(Emperor, 6));
  cancel_cunning(game);
  ASSERT_EQ(game.window().site, Site::Plan);
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 5, 5)));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 6, 6)));
}

TEST(Inspection, ReachesNoThirdSeat) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).next(answer_dial(Emperor, 12));
  EXPECT_EQ(side(game.view(Atreides).table, Emperor).disclosure.dial, points(12));
  const int hidden = points(engine::kHidden);
  EXPECT_EQ(side(game.view(Guild).table, Emperor).disclosure, Plan{.dial = hidden});
  game.play(kSardaukar).settle().play(weak_plan(Emperor, 12, 7));
  const Plan sealed{.dial = hidden, .support = engine::kHidden};
  EXPECT_EQ(side(game.view(Atreides).table, Emperor).plan, sealed);
  EXPECT_EQ(side(game.view(Guild).table, Emperor).plan, sealed);
}

TEST(AtreidesCunningGame, KeepsTheLeaderBindingInEitherOrder) {
  for (const bool dial_first : {true, false}) {
    SCOPED_TRACE(dial_first);
    Scenario game = emperor_against(Atreides);
    const std::array answers{answer_dial(Emperor, 12), answer_leader(Emperor, Leader::Bashar)};
    const Action& first = answers[dial_first ? 0 : 1];
    const Action& second = answers[dial_first ? 1 : 0];
    game.next(foresee(first.option)).next(first);
    EXPECT_FALSE(game.allows(foresee_again(first.option)));
    game.play(foresee_again(second.option)).next(second);
    cancel_cunning(game);
    expect_new_dial(game);
    EXPECT_FALSE(game.allows(led_by(Leader::Caid, weak_plan(Emperor, 5, 5))));
  }
}

TEST(AtreidesCunningGame, FollowsPrescienceAndPrecedesItsOwnPlan) {
  Scenario game = emperor_against(Atreides);
  EXPECT_FALSE(game.allows(foresee_again(Option::Dial)));
  game.next(foresee(Option::Leader)).next(answer_leader(Emperor, Leader::Bashar));
  EXPECT_TRUE(game.allows(foresee_again(Option::Dial)));
  EXPECT_FALSE(game.play(weak_plan(Atreides, 0)).allows(foresee_again(Option::Dial)));
}

TEST(AtreidesCunningGame, ReadsAPlanThatIsAlreadySealed) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Leader)).next(answer_leader(Emperor, Leader::Bashar));
  game.play(weak_plan(Emperor, 3)).play(foresee_again(Option::Dial)).until({Site::Disclose});
  EXPECT_FALSE(game.allows(answer_dial(Emperor, 2)));
  EXPECT_TRUE(game.allows(answer_dial(Emperor, 3)));
}

TEST(AtreidesCunningGame, StillGivesOneElementAfterKaramaStoppedTheFirst) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).play(cancel(Guild)).settle();
  EXPECT_TRUE(side(game.table(), Emperor).disclosed.empty());
  game.play(foresee_again(Option::Dial)).next(answer_dial(Emperor, 2));
  EXPECT_EQ(side(game.table(), Emperor).disclosed, Options{Option::Dial});
}

TEST(AtreidesCunningGame, LeavesTheFirstAnswerWhenCancelled) {
  Scenario game = emperor_against(Atreides);
  game.next(foresee(Option::Dial)).next(answer_dial(Emperor, 2));
  game.play(foresee_again(Option::Leader)).play(cancel(Guild)).settle();
  EXPECT_EQ(side(game.table(), Emperor).disclosed, Options{Option::Dial});
  EXPECT_TRUE(game[Atreides].nexus.empty());
}

TEST(AtreidesSecretAllyGame, HasNoKaramaWindowAndIsAskedAgain) {
  Scenario game = emperor_against(Tleilaxu);
  game.next(borrow_prescience(Tleilaxu, Option::Dial));
  EXPECT_EQ(game.window().site, Site::Resolve);
  game.next(answer_dial(Emperor, 12));
  cancel_cunning(game);
  expect_new_dial(game);
}

TEST(AtreidesBetrayalGame, LeavesTheAtreidesWithoutAnAnswer) {
  Scenario game(table_with(Atreides));
  hand_out_nexus_cards(game, {{Emperor, Atreides}});
  land(game, {{Emperor, {3, 0}, Place::Arrakeen}});
  game.next(foresee(Option::Dial));
  game.next({.verb = Verb::Betray, .seat = Emperor, .power = Power::AtreidesBetrayal});
  EXPECT_FALSE(game.opens_this_phase({Site::Disclose}));
}

// Richese's No-Field stands in Arrakeen, where the second seat meets it.
Scenario against_a_no_field(Faction seer) {
  Scenario game({.seats = {Richese, seer, Guild, Harkonnen}, .modules = {Module::Nexus}});
  if (seer != Atreides) land(game, {{seer, {1, 0}, Place::Arrakeen}});
  hand_out_nexus_cards(game, {{seer, Atreides}});
  game.next(
      {.verb = Verb::Ship, .seat = Richese, .place = Place::Arrakeen, .token = NoField::Three});
  game.until({Site::Prescience, seer});
  return game;
}

TEST(Inspection, OfTheDialAgainstANoFieldIsForTheSecretAllyOnly) {
  Scenario game = against_a_no_field(Atreides);
  EXPECT_FALSE(game.allows(foresee(Option::Dial)));
  game.play(foresee(Option::Leader)).settle();
  EXPECT_FALSE(game.allows(foresee_again(Option::Dial)));
  EXPECT_TRUE(game.allows(foresee_again(Option::Weapon)));
  EXPECT_TRUE(against_a_no_field(Emperor).allows(borrow_prescience(Emperor, Option::Dial)));
}

// Richese has taken this card from its cache.
Scenario emperor_against_richese_with(Card card) {
  Scenario game(table_with(Richese));
  deal_cards(game, {{Richese, Card::Karama2}, {Guild, Card::Karama1}});
  bribe(game, Harkonnen, Emperor, 10);
  game.play({.verb = Verb::RicheseSpecial, .seat = Richese, .card = card, .karama = Card::Karama2});
  bring_to_battle(game, Richese, 7);
  return game;
}

TEST(Inspection, OfALeaderIsAskedAgainOnlyIfResidualPoisonKillsThatOne) {
  for (const Leader victim : {Leader::Bashar, Leader::Caid}) {
    Scenario game = emperor_against_richese_with(Card::ResidualPoison);
    game.next(borrow_prescience(Richese, Option::Leader))
        .next(answer_leader(Emperor, Leader::Bashar));
    game.settle().play(
        {.verb = Verb::ResidualPoison, .seat = Richese, .card = Card::ResidualPoison});
    game.deal({Site::PickLeader}, {.leader = victim});
    EXPECT_EQ(game.window().site, victim == Leader::Bashar ? Site::Disclose : Site::Plan);
    cancel_cunning(game);
    EXPECT_EQ(game.window().site, Site::Plan);
    EXPECT_EQ(game.allows(weak_plan(Emperor, 0)), victim != Leader::Bashar);
  }
}

TEST(EmperorCunningGame, LeavesPhysicalCountersUndialedUnderStoneBurner) {
  // Richese leaves its one counter undialed, and takes a tie as the aggressor.
  for (const auto& [dial, support, winner] : {std::tuple{10, 5, Emperor}, {11, 6, Richese}}) {
    Scenario game = emperor_against_richese_with(Card::StoneBurner);
    Action burner = weak_plan(Richese, 0);
    burner.weapon = Card::StoneBurner;
    fight(game.play(kSardaukar), weak_plan(Emperor, dial, support), burner);
    EXPECT_EQ(game.table().battle.winner, winner);
  }
}

void promise_dial(Scenario& game, double at_least, Option answer) {
  game.play({.verb = Verb::Truthtrance,
             .seat = Harkonnen,
             .target = Emperor,
             .option = Option::WillDial,
             .card = Card::Truthtrance1,
             .dial = points(at_least)});
  game.play({.verb = Verb::Answer, .seat = Emperor, .option = answer}).until({Site::Plan});
}

TEST(TruthtranceGame, BindsToADialThatNeedsAHeldCunningUntilKaramaStopsIt) {
  Scenario game = emperor_against(Atreides);
  promise_dial(game, 12, Option::Yes);
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 7, 7)));

  Scenario allowed = game;
  allowed.play(kSardaukar).settle();
  EXPECT_FALSE(allowed.allows(weak_plan(Emperor, 10, 5)));
  EXPECT_TRUE(allowed.allows(weak_plan(Emperor, 12, 7)));

  cancel_cunning(game);
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 7, 7)));
}

TEST(TruthtranceGame, StillBindsAfterACunning) {
  Scenario game = emperor_against(Atreides);
  promise_dial(game, 8, Option::No);
  game.play(kSardaukar).settle();
  EXPECT_FALSE(game.allows(weak_plan(Emperor, 8, 4)));
  EXPECT_TRUE(game.allows(weak_plan(Emperor, 7, 2)));
}

}  // namespace
}  // namespace truthsayer::battles
