// Work that is skipped for speed would have found nothing.
#include <gtest/gtest.h>

#include "engine/core/hooks.hpp"
#include "properties/generation/random_play.hpp"

namespace truthsayer::properties {
namespace {

// `watcher_for` makes an observer for each game.
void play_games(std::uint64_t games, const auto& watcher_for) {
  Experience experience;
  const auto clauses = model::all_clauses();
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const GamePlan plan = draw_game({}, focus_on(clauses[seed * 7 % clauses.size()]->id()), seed);
    Run run(plan.setup);
    run.observe(watcher_for(plan.setup));
    RandomPlay play(run, plan.strategy, kNoSampledChecks, experience);
    while (run.match().running()) play.step();
    ASSERT_FALSE(run.match().violation());
  }
}

TEST(Shortcuts, TheLedgerIsStirredByEveryStepThatMovesAPiece) {
  int moves = 0;
  play_games(100, [&](const truthsayer::Setup& setup) {
    return [&, state = model::new_state(setup)](const Match&, const Step& step, bool) mutable {
      const Pieces before = state.table();
      ASSERT_FALSE(model::admit(state, step.window));
      ASSERT_FALSE(model::follow(state, step.window, step.action));
      if (before == static_cast<const Pieces&>(state.table())) return;
      ++moves;
      ASSERT_TRUE(state.ledger.stirred()) << id_of(step.window.site);
    };
  });
  EXPECT_GT(moves, 10000);
}

void expect_no_offer_out_of_reach(const Match& match, Verbs& tried) {
  const Window& window = match.window();
  if (!match.running() || kind_of(window.site) != SiteKind::Open) return;
  for (const Faction seat : match.table().seated) {
    for (const Verb verb : engine::out_of_reach(match.table(), seat)) {
      engine::Offer offer{.fixed = {.verb = verb, .seat = seat}};
      engine::Offers offers;
      engine::rules_for(verb, window.power).offer(match.game(), window, offer, offers);
      ASSERT_TRUE(offers.empty()) << id_of(seat) << " could " << id_of(verb);
      tried.insert(verb);
    }
  }
}

TEST(Shortcuts, NoActionOutOfReachWouldHaveBeenOffered) {
  Verbs tried;
  play_games(100, [&](const truthsayer::Setup&) {
    return
        [&](const Match& match, const Step&, bool) { expect_no_offer_out_of_reach(match, tried); };
  });
  EXPECT_GT(tried.size(), 40);
}

}  // namespace
}  // namespace truthsayer::properties
