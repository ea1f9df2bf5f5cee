// `readings`: for each reading that is not a default, a game that it changes.
#pragma once

#include <filesystem>

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {

struct ReadingsRequest {
  std::vector<std::string> only;  // Rulings, or NAME=READING; all if empty.
  std::int64_t steps = 0;         // Of random play, to look for the games that are missing.
  std::uint64_t seed = 1;
  std::filesystem::path out = "reports/readings";
};

Outcome readings(const ReadingsRequest& request);

}  // namespace truthsayer::commands
