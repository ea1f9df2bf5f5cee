// A position with its memory holds all that a game needs to go on.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "engine/rooms/staging.hpp"
#include "formats/records.hpp"
#include "model/turn/resume.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/generation/random_play.hpp"

namespace truthsayer::properties {
namespace {

using Played = Run;  // Inside a test, `Run` names a member of the test class.

struct Recorded {
  std::vector<Action> actions;
  std::vector<std::pair<std::size_t, Position>> boundaries;  // By the number of actions before.
  Table last;
};

Recorded random_game(std::uint64_t seed) {
  const GamePlan plan = draw_game({}, {}, seed);
  Played run(plan.setup);
  Recorded game;
  run.observe([&](const Match& match, const Step& step, bool /*is_default*/) {
    game.actions.push_back(step.action);
    if (match.window().site == Site::BeginPhase)
      game.boundaries.emplace_back(game.actions.size(), model::position_of(match.referee()));
  });
  Experience experience;
  RandomPlay play(run, plan.strategy, {}, experience);
  while (run.match().running()) play.step();
  game.last = run.match().table();
  return game;
}

// Whatever either side forgot at a boundary would change a later window, refusal or table.
TEST(Positions, AGameThatStartsAfreshAtEveryPhaseEndsTheSame) {
  for (int seed = 0; seed < 60; ++seed) {
    const Recorded game = random_game(static_cast<std::uint64_t>(seed));
    Match match(game.boundaries.front().second);
    for (std::size_t next = game.boundaries.front().first; next < game.actions.size(); ++next) {
      const bool taken = match.play(game.actions[next]);
      ASSERT_FALSE(match.violation()) << seed << ": " << explain(*match.violation());
      ASSERT_TRUE(taken) << seed << ": " << one_line(to_json(game.actions[next]));
      if (match.window().site == Site::BeginPhase)
        match = Match(model::position_of(match.referee()));
    }
    EXPECT_TRUE(match.table() == game.last) << seed;
  }
}

TEST(Positions, EveryPositionOfARealGameCanBeWrittenAndReadBack) {
  for (int seed = 0; seed < 5; ++seed) {
    for (auto [before, position] : random_game(static_cast<std::uint64_t>(seed)).boundaries) {
      const std::string text = one_line(rooms::to_json(position));
      const Position read = rooms::position_from(position.table.setup, Field::parse(text, text));
      position.table.glimpses = {};
      ASSERT_TRUE(read == position) << text << "\n" << one_line(rooms::to_json(read));
    }
  }
}

}  // namespace
}  // namespace truthsayer::properties
