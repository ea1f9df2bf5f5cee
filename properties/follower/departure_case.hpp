// The shortest written case that shows a departure. It asserts what the rules give, so it holds
// here, and the other engine fails it.
#pragma once

#include "properties/cases/written_case.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::properties {

// Every case is read back and played before it is given out. Nothing if none leads to the dispute.
std::optional<WrittenCase> case_for(const Departure& departure, const Evidence& evidence);

}  // namespace truthsayer::properties
