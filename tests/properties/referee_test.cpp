// The referee is shown windows that a faulty engine might open out of turn.
#include <gtest/gtest.h>

#include "properties/search/reach.hpp"

namespace truthsayer::properties {
namespace {

// The referee's state when a game that cancels Guild Cunning first stands at this site with a
// declaration of that verb innermost.
model::State referee_at(Site site, Verb declared) {
  static const Case kScript = *reach({.clauses = {"nexus.guild.cunning.cancelled"}});
  const auto arrived = [&](const Run& run) {
    const auto& pending = run.match().referee().declared;
    return run.match().window().site == site && !pending.empty() &&
           pending.back().action.verb == declared;
  };
  Run run(kScript.setup);
  replay(run, kScript, arrived);
  EXPECT_TRUE(arrived(run));
  return run.match().referee();
}

TEST(Referee, ADeclarationWaitsForItsResponseWindowToClose) {
  model::State state = referee_at(Site::Karama, Verb::ShipAgain);
  EXPECT_STREQ(model::admit(state, {.site = Site::Resolve, .subject = Faction::Guild}).reason,
               "a response window still waits for a seat");
}

TEST(Referee, AWindowWaitsForTheActionDeclaredAtIt) {
  model::State state = referee_at(Site::SpendKarama, Verb::Cancel);
  const Window karama = state.sittings.back();
  EXPECT_STREQ(model::admit(state, karama).reason,
               "an action declared at this window is not resolved yet");
}

TEST(Referee, WhatTheEngineThrowsBetweenStepsIsAViolation) {
  for (const bool at_a_decision : {false, true}) {
    properties::Run run({.seats = {Faction::Atreides, Faction::Guild}});
    while (waits_for_seats(run.match().window().site) != at_a_decision)
      run.play_default(engine::default_action(run.match().game()));
    run.blame(std::logic_error("a fixed list is empty"));
    ASSERT_TRUE(run.match().violation());
    EXPECT_EQ(run.match().violation()->invariant, Invariant::NeverStuck);
    EXPECT_EQ(run.match().violation()->detail, "internal error: a fixed list is empty");
  }
}

}  // namespace
}  // namespace truthsayer::properties
