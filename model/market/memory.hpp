#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

struct MarketMemory {
  int unused = 0;
};

}  // namespace truthsayer::model
