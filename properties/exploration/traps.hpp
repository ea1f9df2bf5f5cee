// The states of a graph from which no goal can be reached.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace truthsayer::properties::exploration {

using Arc = std::pair<std::uint32_t, std::uint32_t>;

enum class Outlook : std::uint8_t {
  Open,
  DeadEnd,  // No goal, and no step.
  Trap,     // One of a set of states, with no goal, that play circles in and never leaves.
};

// One for each entry of `goals`. A state that only leads to a dead end or a trap counts as open.
std::vector<Outlook> outlooks_of(const std::vector<Arc>& arcs, const std::vector<bool>& goals);

}  // namespace truthsayer::properties::exploration
