// The search, on small graphs with known faults, and then on the model's slices.
#include "cli/commands/explore.hpp"

#include <gtest/gtest.h>

#include "formats/error.hpp"
#include "properties/exploration/search.hpp"

namespace truthsayer::properties::exploration {
namespace {

using commands::Verdict;
using Story = std::vector<std::string>;

constexpr Key kFaulty = 99;

class Graph final : public Slice {
 public:
  Graph(std::vector<std::vector<Key>> next, Key goal) : next_(std::move(next)), goal_(goal) {}

  void open(Steps& steps) override { arrive(0, steps); }
  void expand(Key key, Steps& steps) override {
    if (key == 2) steps.landmarks.insert("two is reached");
    for (const Key next : next_.at(key)) arrive(next, steps);
  }
  std::vector<std::string_view> landmarks() const override { return {"two is reached"}; }
  bool has_goals() const override { return true; }
  bool is_goal(Key key) const override { return key == goal_; }

 private:
  static void arrive(Key key, Steps& steps) {
    const auto tell = [&] { return std::to_string(key); };
    key == kFaulty ? steps.add(Fault{model::Invariant::Flow, "planted"}, tell)
                   : steps.add(key, tell);
  }

  std::vector<std::vector<Key>> next_;
  Key goal_;
};

TEST(Search, ACounterexampleIsAShortestOne) {
  Graph graph({{1, 4}, {2}, {3}, {5}, {0, 5}, {kFaulty}}, 5);
  const Exploration found = search(graph);
  ASSERT_EQ(found.violations.size(), 1);
  EXPECT_EQ(found.violations[0].story, (Story{"0", "4", "5", "99"}));
  EXPECT_EQ(found.states, 6);
  EXPECT_EQ(found.depth, 3);
}

TEST(Search, FindsADeadEndAndATrap) {
  Graph graph({{1, 2, 3}, {}, {4}, {5}, {}, {6}, {5}}, 1);
  const Exploration found = search(graph);
  ASSERT_EQ(found.violations.size(), 2);
  EXPECT_TRUE(found.violations[0].fault.detail.starts_with("a dead end"));
  EXPECT_EQ(found.violations[0].story, (Story{"0", "2", "4"}));
  EXPECT_TRUE(found.violations[1].fault.detail.starts_with("a trap"));
  EXPECT_EQ(found.violations[1].story, (Story{"0", "3", "5"}));
  EXPECT_EQ(commands::explore(graph, "graph", 1).verdict, Verdict::Fail);
}

TEST(Search, ALoopWithAWayOutIsNoTrap) {
  Graph graph({{1}, {0, 2}, {}}, 2);
  EXPECT_EQ(commands::explore(graph, "graph", 1).verdict, Verdict::Pass);
}

TEST(Search, AMissedLandmarkIsInconclusive) {
  Graph graph({{1}, {}}, 1);
  EXPECT_EQ(commands::explore(graph, "graph", 1).verdict, Verdict::Inconclusive);
}

TEST(Explore, RunningOutOfMemoryIsInconclusive) {
  const commands::Outcome outcome = commands::explore({.slice = "nexus-custody", .mebibytes = 1});
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
  EXPECT_EQ(outcome.data["complete"], false);
}

TEST(Explore, RefusesAnUnknownSlice) {
  EXPECT_THROW(commands::explore({.slice = "nexus"}), InputError);
}

// With k cards in hands, the other 12 - k lie in the deck or the discards in 2^(12 - k) ways.
TEST(Explore, NexusCustodyHasEveryLawfulPosition) {
  constexpr int kTwoSeats = 4096 + 2 * 12 * 2048 + 12 * 11 * 1024;
  constexpr int kThreeSeats = 4096 + 3 * 12 * 2048 + 3 * 12 * 11 * 1024 + 12 * 11 * 10 * 512;
  constexpr int kOneBesideAllies = 4096 + 12 * 2048;
  static_assert(kThreeSeats + 3 * kOneBesideAllies == 1'245'184);
  EXPECT_EQ(commands::explore({.slice = "nexus-custody", .seats = 2}).data["states"],
            kTwoSeats + 4096);
  const commands::Outcome three = commands::explore({.slice = "nexus-custody", .seats = 3});
  EXPECT_EQ(three.data["states"], kThreeSeats + 3 * kOneBesideAllies);
  EXPECT_EQ(three.verdict, Verdict::Pass);
}

TEST(Explore, TheSmallSlicesHoldAndReachTheirLandmarks) {
  for (const char* slice : {"cunning-window", "betrayal-window", "terror-custody", "occupation"}) {
    const commands::Outcome outcome = commands::explore({.slice = slice});
    EXPECT_EQ(outcome.verdict, Verdict::Pass) << outcome.text;
  }
}

TEST(Explore, OccupationHoldsUnderEachOfItsReadings) {
  for (const Ruling ruling : {Ruling::AdvancedOccupation, Ruling::BasicOccupation,
                              Ruling::RivalOccupiers, Ruling::DepartedOccupier}) {
    for (const Reading reading : readings_of(ruling)) {
      commands::ExploreRequest request{.slice = "occupation"};
      request.rulings.choose(reading);
      const commands::Outcome outcome = commands::explore(request);
      EXPECT_EQ(outcome.verdict, Verdict::Pass) << id_of(reading) << '\n' << outcome.text;
    }
  }
}

}  // namespace
}  // namespace truthsayer::properties::exploration
