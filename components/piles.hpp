// Where a faction's counters lie.
#pragma once

#include "components/table.hpp"

namespace truthsayer {

// The reserves and the Tanks included.
Places places_with_counters(const Player& player);

}  // namespace truthsayer
