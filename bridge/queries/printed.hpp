// The boxes whose Treachery cards a query can ask for.
#pragma once

#include "components/ids.hpp"

namespace truthsayer::bridge {

#define TS_BOXES(X) \
  X(Base, "base") \
  X(Ix, "ix") \
  X(Choam, "choam")
TS_IDS(Box, TS_BOXES)

}  // namespace truthsayer::bridge
