#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct BattleMemory {
  int unused = 0;
  TS_RECORD(BattleMemory, unused)
};

}  // namespace truthsayer::engine
