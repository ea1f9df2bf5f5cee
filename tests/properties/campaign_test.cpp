#include "properties/campaign.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <future>

#include "engine/core/rulebook.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/shard_file.hpp"

namespace truthsayer::properties {
namespace {

using std::filesystem::path;

path folder(const std::string& name) {
  return path(testing::TempDir()) / ("truthsayer-shards-" + std::to_string(getpid())) / name;
}

path played_shard(CampaignOptions options, int shard, int shards, const std::string& name) {
  options.shard = shard;
  options.shards = shards;
  save_shard(folder(name), options, run_campaign(options), true);
  return folder(name);
}

std::string refusal_of(const std::vector<path>& shards) {
  try {
    merge_shards(shards);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Campaign, ThreadsAndShardsGiveOneCleanResult) {
  CampaignOptions options{.seed = 11, .games = 2 * kGamesPerBlock + 20};
  const Tally one = run_campaign(options);
  for (const Failure& failure : one.failures) ADD_FAILURE() << explain(failure.violation);
  EXPECT_EQ(one.won, options.games);
  EXPECT_GT(one.resumed, 0);
  for (const Use use : {Use::Probe, Use::Redeal, Use::Fork, Use::Restore, Use::Damage})
    EXPECT_GT(one.checks[use], 0) << id_of(use);

  options.jobs = 2;
  const Tally merged =
      merge_shards({played_shard(options, 2, 2, "b"), played_shard(options, 1, 2, "a")}).tally;
  EXPECT_EQ(merged.digest, one.digest);
  EXPECT_EQ(merged.actions, one.actions);
  EXPECT_EQ(merged.firings, one.firings);
  EXPECT_EQ(merged.pairs, one.pairs);
  EXPECT_EQ(merged.readings, one.readings);
}

TEST(Campaign, AnotherSeedPlaysOtherGames) {
  EXPECT_NE(run_campaign({.seed = 1, .games = 2}).digest,
            run_campaign({.seed = 2, .games = 2}).digest);
}

TEST(Campaign, MergeRefusesMissingRepeatedAndForeignShards) {
  const path first = played_shard({.seed = 1, .games = 1}, 1, 2, "first");
  const path second = played_shard({.seed = 1, .games = 1}, 2, 2, "second");
  const path foreign = played_shard({.seed = 2, .games = 1}, 2, 2, "foreign");
  EXPECT_EQ(refusal_of({first, second}), "accepted");
  EXPECT_EQ(refusal_of({first}), "shard 2/2 is missing");
  EXPECT_NE(refusal_of({first, second, first}).find("shard 1 is repeated"), std::string::npos);
  EXPECT_NE(refusal_of({first, foreign}).find("seed is 2, not 1"), std::string::npos);
}

// tests/properties/data/shard-1 was written by 0.1.0: fuzz --seed 7 --games 3 --shard 1/2.
TEST(Campaign, ShardsOfOneOldVersionMergeAndThoseOfTwoVersionsDoNot) {
  const path data = PROPERTIES_DATA;
  const CampaignResult old = merge_shards({data / "shard-1", data / "shard-2"});
  EXPECT_EQ(old.version, "0.1.0");
  EXPECT_EQ(old.tally.games, 3);
  EXPECT_EQ(old.clauses.size(),
            Field::load(data / "shard-1/shard.json")["clauses"].entries().size());
  const path ours = played_shard({.seed = 7, .games = 3}, 2, 2, "ours");
  EXPECT_NE(refusal_of({data / "shard-1", ours}).find("another version"), std::string::npos);
}

TEST(Campaign, StopsWhenInterrupted) {
  const std::atomic<bool> interrupted{true};
  EXPECT_EQ(run_campaign({.games = 1000, .interrupted = &interrupted}).games, 0);
}

TEST(Generation, TheFilterBindsWhateverTheFocus) {
  const Factions pool{Faction::Atreides, Faction::Fremen, Faction::Guild, Faction::Ixians};
  const GameFilter filter{.factions = pool,
                          .seat_counts = {3},
                          .mode = Mode::Basic,
                          .modules = Modules{Module::Sandtrout},
                          .readings = {Reading::SalusaAtTwoLow}};
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const auto setup = draw_game(filter, focus_on("homeworld.salusa-secundus.high"), seed).setup;
    ASSERT_EQ(setup.seats.size(), 3U);
    for (const Faction seat : setup.seats) EXPECT_TRUE(pool.contains(seat));
    EXPECT_EQ(setup.mode, Mode::Basic);
    EXPECT_EQ(setup.modules, Modules{Module::Sandtrout});
    EXPECT_TRUE(setup.rulings.has(Reading::SalusaAtTwoLow));
  }
}

TEST(Generation, ThreadsDrawTheSameGamesAtOnce) {
  const auto draw_many = [] {
    std::vector<truthsayer::Setup> setups;
    for (std::uint64_t seed = 0; seed < 1000; ++seed)
      setups.push_back(draw_game({}, {}, seed).setup);
    return setups;
  };
  auto other = std::async(std::launch::async, draw_many);
  const auto own = draw_many();
  EXPECT_TRUE(own == other.get());
}

TEST(Generation, FocusFollowsTheClauseId) {
  EXPECT_EQ(focus_on("nexus.guild.secret-ally").absent, Factions{Faction::Guild});
  EXPECT_TRUE(focus_on("nexus.guild.secret-ally").seated.empty());
  EXPECT_EQ(focus_on("homeworld.kaitain.low").seated, Factions{Faction::Emperor});
  EXPECT_TRUE(focus_on("card.ecaz.recruits").seated.empty());
  EXPECT_FALSE(
      (focus_on("nexus.guild.secret-ally") + focus_on("homeworld.junction.low")).is_consistent());
}

TEST(Coverage, BothSidesKnowEveryVerb) {
  EXPECT_TRUE(model::unchecked_verbs().empty());
  EXPECT_TRUE(model::unchecked_sites().empty());
  for (const Verb verb : Verbs::all() - engine::verbs_with_rules())
    EXPECT_TRUE(is_generic(verb)) << id_of(verb);
}

TEST(Coverage, ClauseIdsAreUniqueAndEveryRulingNamesOne) {
  for (const model::Clause* clause : model::all_clauses())
    EXPECT_EQ(model::find_clause(clause->id()), clause) << clause->id();
  for (const Ruling ruling : Set<Ruling>::all())
    EXPECT_NE(model::find_clause(text_of(ruling).clause), nullptr) << id_of(ruling);
}

}  // namespace
}  // namespace truthsayer::properties
