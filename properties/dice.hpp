// The dice under the names that the properties layer uses.
#pragma once

#include "components/dice.hpp"

namespace truthsayer::properties {

using truthsayer::Dice;
using truthsayer::mix;

}  // namespace truthsayer::properties
