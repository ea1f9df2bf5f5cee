#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

struct TurnMemory {
  int unused = 0;
};

}  // namespace truthsayer::model
