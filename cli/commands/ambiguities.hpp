// `truthsayer ambiguities`: where rules, alone or together, have no single answer.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct AmbiguitiesRequest {
  Set<Reading> pinned;
  std::vector<std::string> only;  // Report the findings whose id or clauses contain one of these.
  std::optional<Set<Reading>> against;  // Compare the pinned readings with these instead.
  std::optional<std::filesystem::path> house_rules;
  std::optional<std::filesystem::path> precedence;  // In place of the shipped file.
  std::optional<std::filesystem::path> reviewed;    // On top of the shipped file.
  std::optional<std::filesystem::path> out;         // For findings.json and every game.
  // The budget for games that are not kept. Without one, only unreviewed findings get a search.
  std::optional<double> seconds;
  std::optional<std::int64_t> steps;
  std::uint64_t seed = 1;
};

// Fails on a finding that has not been reviewed.
Outcome ambiguities(const AmbiguitiesRequest& request);

}  // namespace truthsayer::commands
