// `referee`: judges another engine's games, move by move.
#pragma once

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct RefereeRequest {
  std::vector<std::filesystem::path> files;
  std::optional<std::filesystem::path> treachery;  // The folder of that engine's assemblies.
  std::int64_t games = 0;                          // For that engine to play.
  std::uint64_t seed = 1;
  std::optional<std::filesystem::path> profile;  // In place of the shipped one.
  Set<Reading> readings;                         // Pinned by the user.
  std::optional<std::string> accept;  // The reason for which today's causes go into the profile.
  // For a case of each cause, and for the games played that show a departure.
  std::filesystem::path out = "reports/referee";
};

Outcome referee(const RefereeRequest& request);

}  // namespace truthsayer::commands
