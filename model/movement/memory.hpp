#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

struct MovementMemory {
  int unused = 0;
};

}  // namespace truthsayer::model
