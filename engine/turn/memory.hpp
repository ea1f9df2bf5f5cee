#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct TurnMemory {
  int unused = 0;
  TS_RECORD(TurnMemory, unused)
};

}  // namespace truthsayer::engine
