// Breadth-first search of a slice, so that every counterexample is a shortest one.
#pragma once

#include <functional>

#include "properties/exploration/slice.hpp"

namespace truthsayer::properties::exploration {

struct Counterexample {
  Fault fault;
  std::vector<std::string> story;  // The opening, and then each step.
};

enum class Ending : std::uint8_t { Exhausted, OutOfMemory, Stopped };

struct Exploration {
  Ending ending = Ending::Exhausted;
  std::size_t states = 0;
  std::size_t steps = 0;
  std::size_t depth = 0;
  std::size_t bytes = 0;
  std::vector<Counterexample> violations;  // One for each kind.
  std::vector<std::string_view> missed_landmarks;
};

struct SearchLimits {
  std::size_t bytes = std::size_t{1} << 30U;
  // Told now and then how many states there are so far; false stops the search.
  std::function<bool(std::size_t)> go_on = [](std::size_t /*states*/) { return true; };
};

Exploration search(Slice& slice, const SearchLimits& limits = {});

}  // namespace truthsayer::properties::exploration
