#include "components/piles.hpp"

#include <algorithm>
#include <cstring>

namespace truthsayer {

// Most of the hundred piles are empty, so they are passed over four at a time.
Places places_with_counters(const Player& player) {
  const auto& piles = player.forces.values;
  constexpr std::size_t kStride = sizeof(std::uint64_t) / sizeof(Forces);
  Places places;
  for (std::size_t first = 0; first < kCount<Place>; first += kStride) {
    const std::size_t end = std::min(first + kStride, kCount<Place>);
    std::uint64_t any = 0;
    std::memcpy(&any, &piles[first], (end - first) * sizeof(Forces));
    for (std::size_t index = first; any != 0 && index < end; ++index) {
      if (!piles[index].empty()) places.insert(static_cast<Place>(index));
    }
  }
  return places;
}

}  // namespace truthsayer
