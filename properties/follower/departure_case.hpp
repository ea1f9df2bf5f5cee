// The shortest written case that shows a departure. It asserts what the rules give, so it holds
// here, and the other engine fails it.
#pragma once

#include "properties/cases/written_case.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::properties {

struct CaseFound {
  std::optional<WrittenCase> written;
  std::string why_not;
};

// Every case is read back and played before it is given out.
CaseFound case_for(const Departure& departure, const Evidence& evidence);

}  // namespace truthsayer::properties
