// The twin follows a game for as long as its viewer may know nothing different, and no longer.
#include <gtest/gtest.h>

#include "properties/cases/fixture.hpp"
#include "properties/generation/random_play.hpp"
#include "properties/referee/supposing.hpp"

namespace truthsayer::properties {
namespace {

const Setup kThreeSeats{.seats = {Faction::Atreides, Faction::Guild, Faction::Emperor}};

void play_defaults_until(Run& run, const auto& arrived) {
  while (run.match().running() && !arrived(run.match()))
    run.play_default(engine::default_action(run.match().game()));
}

Run run_at(Site site) {
  Run run(kThreeSeats);
  play_defaults_until(run, [&](const Match& match) { return match.window().site == site; });
  return run;
}

// The first seat keeps another traitor in the twin.
Run forked_for(Faction viewer) {
  Run run = run_at(Site::KeepTraitor);
  Dice dice(1);
  const engine::Game& game = run.match().game();
  const auto other = look_alike(game, engine::default_action(game), viewer, dice);
  run.perform({.use = Use::Fork, .action = other.value(), .viewer = viewer});
  return run;
}

// What the first step after `opening` shows of a twin that has been tampered with.
Leak leak_of(Faction viewer, void (*tamper)(engine::Game&)) {
  Match match = run_at(Site::Opening).match();
  engine::Game game = match.game();
  tamper(game);
  Twin twin(game, viewer);
  for (Leak leak; !twin.has_parted() && match.table().turn == 1;) {
    const Step step{match.window(), engine::default_action(match.game())};
    match.play(step.action);
    if (leak = twin.follow(match, step); leak) return leak;
  }
  return std::nullopt;
}

TEST(Twin, ASecretChoiceIsFollowedToTheEndOfTheGame) {
  for (const Faction viewer : {Faction::Guild, Faction::None}) {
    properties::Run run = forked_for(viewer);
    play_defaults_until(run, [](const Match& match) { return match.table().turn == kLastTurn; });
    ASSERT_FALSE(run.match().violation()) << explain(*run.match().violation());
    ASSERT_NE(run.twin(), nullptr);
    EXPECT_EQ(run.twin()->game().table.turn, kLastTurn);
    EXPECT_NE(run.twin()->game().table[Faction::Atreides].traitors,
              run.match().table()[Faction::Atreides].traitors);
    EXPECT_TRUE(run.to_case().moves.empty());
  }
}

TEST(Twin, NothingSoundsAlikeToTheSeatThatChooses) {
  const properties::Run run = run_at(Site::KeepTraitor);
  const Action kept = engine::default_action(run.match().game());
  Dice dice(1);
  EXPECT_EQ(look_alike(run.match().game(), kept, kept.seat, dice), std::nullopt);
}

TEST(Twin, ADifferenceThatTheViewerMayKnowEndsItQuietly) {
  EXPECT_EQ(leak_of(Faction::Guild, [](engine::Game& g) { ++g.table[Faction::Guild].spice; }),
            std::nullopt);
}

TEST(Twin, AnEventIdThatDiffersIsALeakEvenToASpectator) {
  const Leak leak = leak_of(Faction::None, [](engine::Game& game) { ++game.event; });
  EXPECT_NE(leak.value_or("").find("event"), std::string::npos);
}

// Both sides would list this card, so only the rule about what lies face up can object.
TEST(Twin, APublicDifferenceNeedsSomethingTurnedFaceUp) {
  const Leak leak = leak_of(Faction::Guild, [](engine::Game& game) {
    game.table.shown_traitors = game.table[Faction::Atreides].traitors;
  });
  EXPECT_NE(leak.value_or("").find("nothing has been turned face up"), std::string::npos);
}

TEST(Twin, AFailingCaseHoldsItsForksAndRestores) {
  properties::Run run = forked_for(Faction::None);
  run.perform({.use = Use::Restore});
  run.play_default({.verb = Verb::Proceed});
  ASSERT_TRUE(run.match().violation());
  const Fixture stored =
      fixture_from(Field::parse(one_line(to_json(Fixture{"", run.to_case()})), "the fixture"));
  EXPECT_EQ(stored.script, run.to_case());
  EXPECT_EQ(std::ranges::count(stored.script.moves, Use::Restore, &Move::use), 1);
  EXPECT_EQ(std::ranges::count(stored.script.moves, Use::Fork, &Move::use), 1);
}

TEST(Supposing, ASeatIsAskedAboutACardThatItHasNotDrawn) {
  const Match match = run_at(Site::Opening).match();
  const Action question{.verb = Verb::Truthtrance,
                        .seat = Faction::Guild,
                        .target = Faction::Emperor,
                        .option = Option::HasSpice,
                        .card = Card::Truthtrance1,
                        .amount = 3};
  ASSERT_EQ(match.opinion_of(question), Opinion::Illegal);
  Supposing supposing(match);
  ASSERT_TRUE(supposing.deal_for(question));
  EXPECT_FALSE(model::find_breach(supposing.table(), match.inventory()));
  EXPECT_FALSE(supposing.offers().empty());
  EXPECT_EQ(supposing.dispute(question), std::nullopt);
  EXPECT_FALSE(supposing.deal_for(
      {.seat = Faction::Guild, .card = match.table()[Faction::Emperor].hand.first()}));
}

TEST(Novelty, EachKindIsCountedApart) {
  Novelty novelty;
  EXPECT_EQ(novelty.meet(Sighting::Receipt, Power::EmperorCunning, Site::Plan), 1);
  EXPECT_EQ(novelty.meet(Sighting::Receipt, Power::EmperorCunning, Site::Plan), 2);
  EXPECT_EQ(novelty.meet(Sighting::Receipt, Power::EmperorCunning, Site::Traitor), 1);
}

}  // namespace
}  // namespace truthsayer::properties
