// `check`: the release gate. `show`: its report for chosen fixtures.
#pragma once

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

inline constexpr std::int64_t kQuickGames = 2000;
inline constexpr std::int64_t kReleaseGames = 50000;
// For another engine to play.
inline constexpr std::int64_t kTheirQuickGames = 40;
inline constexpr std::int64_t kTheirReleaseGames = 500;

#define TS_GATE_PARTS(X) \
  X(Replay, "replay") \
  X(Cases, "cases") \
  X(Fuzz, "fuzz") \
  X(Coverage, "coverage") \
  X(Prove, "prove") \
  X(Explore, "explore") \
  X(Ambiguities, "ambiguities") \
  X(Outside, "outside")
TS_IDS(GatePart, TS_GATE_PARTS)

struct CheckRequest {
  std::optional<Set<GatePart>> only;  // A part for which an input is named runs too.
  bool release = false;
  std::filesystem::path out = "reports/latest";
  std::uint64_t seed = 1;
  std::optional<std::int64_t> games;
  int jobs = 1;
  Set<Reading> readings;                          // Pinned by the user.
  std::optional<std::filesystem::path> fixtures;  // In place of the shipped ones.
  std::optional<std::filesystem::path> cases;     // The same.

  // Another engine's files for `audit`, and its stored answers and checkout for `conform`.
  std::vector<std::filesystem::path> audited;
  std::vector<std::filesystem::path> recorded;
  std::optional<std::filesystem::path> repo;

  // The same inputs as `referee` takes.
  std::vector<std::filesystem::path> refereed;
  std::optional<std::filesystem::path> treachery;
  std::optional<std::int64_t> their_games;
  std::optional<std::filesystem::path> profile;
};

Outcome check(const CheckRequest& request);

struct ShowRequest {
  std::vector<std::filesystem::path> fixtures;
  std::filesystem::path out = "reports/latest";
};

Outcome show(const ShowRequest& request);

}  // namespace truthsayer::commands
