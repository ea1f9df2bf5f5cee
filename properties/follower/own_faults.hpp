// Blame for the faults of our own engine.
#pragma once

#include <optional>

#include "properties/cases/run.hpp"

namespace truthsayer::properties {

// The violation in which this case has ended, if any, with the clause that is really at fault.
std::optional<Violation> blamed_violation(const Case& script, const Match& end);

}  // namespace truthsayer::properties
