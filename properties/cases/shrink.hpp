// Makes a case as short as it can be while it still shows the same thing.
#pragma once

#include "properties/cases/run.hpp"

namespace truthsayer::properties {

// `shows` is asked after every step of a replay, which ends as soon as it is true.
Case shrink(const Case& original, const std::function<bool(const Run&)>& shows);

// Keeps the invariant, the site and the verb of the violation.
Case shrink(const Case& original, const Violation& violation);

}  // namespace truthsayer::properties
