// The ids and fields that a case may use.
#pragma once

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {

// All of them, or those under one heading such as "card", "actions" or "paths".
Outcome case_words(const std::string& heading);

}  // namespace truthsayer::commands
