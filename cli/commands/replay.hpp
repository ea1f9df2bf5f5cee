// `replay`: plays fixtures and cases, and says whether each gives what it expects.
#pragma once

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {

struct ReplayRequest {
  std::vector<std::filesystem::path> fixtures;
  bool trace = false;  // Also tell every default step but the passes.
  // Once a fault is mended: where to save its one counterexample as a fixture that expects none.
  // A case is saved there with every reading named.
  std::optional<std::filesystem::path> keep_as;
  std::string title;
};

Outcome replay(const ReplayRequest& request);

std::string story_text(const std::vector<std::string>& story);

}  // namespace truthsayer::commands
