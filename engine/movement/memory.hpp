#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct MovementMemory {
  int unused = 0;
  TS_RECORD(MovementMemory, unused)
};

}  // namespace truthsayer::engine
