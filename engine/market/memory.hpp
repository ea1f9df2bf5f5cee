#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct MarketMemory {
  int unused = 0;
  TS_RECORD(MarketMemory, unused)
};

}  // namespace truthsayer::engine
