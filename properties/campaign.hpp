// Many random games. They are played in blocks, each seeded by the seed and its own number and
// sharing nothing with the others, so threads and shards all give one result.
#pragma once

#include <atomic>
#include <set>

#include "properties/search/guide.hpp"

namespace truthsayer::properties {

inline constexpr std::int64_t kGamesPerBlock = 200;

inline constexpr int kMostShards = 100000;

struct CampaignOptions {
  std::uint64_t seed = 1;
  std::int64_t games = 1000;
  std::optional<double> seconds;  // Of wall-clock time; it ends the run even if games are left.
  int jobs = 1;
  int shard = 1;  // Counted from 1.
  int shards = 1;
  GameFilter filter;
  CheckRates rates;
  Family aims;  // If there are any, every game is steered toward one of these that has not fired.
  bool stop_at_first_failure = false;  // The result then depends on the number of jobs.
  const std::atomic<bool>* interrupted = nullptr;
  std::function<void(std::int64_t games)> progress;
};

// The games that failed in one way.
struct Failure {
  Violation violation;
  Case script;  // The shortest of them, not yet shrunk.
  std::int64_t game = 0;
  std::int64_t count = 0;
};

struct Tally {
  std::int64_t games = 0;
  std::int64_t resumed = 0;  // Those that share their opening with an earlier one.
  std::int64_t retakes = 0;  // Battles and phases played again, beside the games.
  std::int64_t won = 0;
  std::int64_t actions = 0;         // A shared opening counts once.
  std::int64_t chosen_actions = 0;  // Those that were not defaults.
  std::uint64_t digest = 0;
  CheckCounts checks;
  Per<Reading, std::int64_t> readings;  // Games under each in which its ruling's clause fired.
  Firings firings = Firings(model::all_clauses().size());   // By an effect, a sight or a refusal,
  Firings refusals = Firings(model::all_clauses().size());  // and by a refusal alone.
  std::set<ClausePair> pairs;
  std::vector<Failure> failures;

  // The result does not depend on the order of adding.
  void add(const Tally& other);
};

Tally run_campaign(const CampaignOptions& options);

}  // namespace truthsayer::properties
