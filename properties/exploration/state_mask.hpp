// Which bytes of the referee's state tell the states of a slice apart.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::properties::exploration {

using StateWords = std::array<std::uint64_t, sizeof(model::State) / sizeof(std::uint64_t)>;

// All ones over the table, the windows, and the memory that the slices' steps change. Padding holds
// anything, and g++ 12's __builtin_clear_padding wipes real members of a struct like this one.
const StateWords& state_mask();

}  // namespace truthsayer::properties::exploration
