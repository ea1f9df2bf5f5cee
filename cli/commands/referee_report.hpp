// What `referee` found, as JSON and as text.
#pragma once

#include "cli/commands/outcome.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::commands {

// With `out`, a case for each cause is written there.
Outcome referee_report(const properties::Findings& findings, const std::vector<std::string>& errors,
                       const std::optional<std::filesystem::path>& out);

}  // namespace truthsayer::commands
