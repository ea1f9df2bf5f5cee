// `audit`: applies the model's invariants to other engines' traces, saves and recordings.
#pragma once

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct AuditRequest {
  std::vector<std::filesystem::path> files;
  bool strict = false;  // Notes fail too, or are inconclusive if they are only about the unchecked.
  Rulings rulings;
};

Outcome audit(const AuditRequest& request);

}  // namespace truthsayer::commands
