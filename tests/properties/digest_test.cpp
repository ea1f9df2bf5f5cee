// One seed, one result: for every build of one source.
#include <gtest/gtest.h>

#include <algorithm>

#include "properties/campaign.hpp"

namespace truthsayer::properties {
namespace {

// A change to a rule or to the steering moves it. `truthsayer fuzz --seed 7 --games 40` prints it.
constexpr std::uint64_t kPinnedDigest = 0xee69b61602c4a7bc;

TEST(Digest, IsThePinnedOne) {
  const std::uint64_t digest = run_campaign({.seed = 7, .games = 40}).digest;
  EXPECT_EQ(digest, kPinnedDigest) << "this source gives 0x" << std::hex << digest;
}

TEST(Digest, ClausesAndRulesAreNumberedByIdAndNotByStartUp) {
  const auto clauses = model::all_clauses();
  EXPECT_TRUE(std::ranges::is_sorted(clauses, {}, &model::Clause::id));
  for (std::size_t index = 0; index < clauses.size(); ++index)
    EXPECT_EQ(clauses[index]->index(), index);
  EXPECT_TRUE(std::ranges::is_sorted(model::all_rules(), {}, &model::AnyRule::id));
}

TEST(Digest, WatchersRunInTheOrderOfTheirFiles) {
  model::ByFile<int, 4> watchers;
  watchers.add(3, "turn/storm.cpp");
  watchers.add(1, "market/bidding.cpp");
  watchers.add(4, "turn/storm.cpp");
  watchers.add(2, "market/bidding.cpp");
  EXPECT_TRUE(std::ranges::equal(watchers, std::array{1, 2, 3, 4}));
}

}  // namespace
}  // namespace truthsayer::properties
