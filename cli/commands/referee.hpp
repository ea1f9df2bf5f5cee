// `referee`: judges another engine's games, move by move.
#pragma once

#include "bridge/treachery/adapter.hpp"
#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct RefereeRequest {
  std::vector<std::filesystem::path> files;
  std::optional<std::filesystem::path> treachery;  // The folder of that engine's assemblies.
  bridge::treachery::Order order;                  // The games for that engine to play.
  std::optional<std::filesystem::path> record;     // Where their recording goes.
  std::optional<std::filesystem::path> profile;    // In place of the shipped one.
  Set<Reading> readings;                           // Pinned by the user.
  std::optional<std::string> accept;  // The reason for which today's causes go into the profile.
  // For a case of each cause, and for the games played that show a departure.
  std::filesystem::path out = "reports/referee";
};

Outcome referee(const RefereeRequest& request);

}  // namespace truthsayer::commands
