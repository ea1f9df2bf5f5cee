#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

struct BattleMemory {
  int unused = 0;
};

}  // namespace truthsayer::model
