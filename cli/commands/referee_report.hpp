// What `referee` found, as JSON and as text.
#pragma once

#include "cli/commands/outcome.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::commands {

// A case for each cause is written under `out`.
Outcome referee_report(const properties::Findings& findings, const std::vector<std::string>& errors,
                       const std::filesystem::path& out);

}  // namespace truthsayer::commands
