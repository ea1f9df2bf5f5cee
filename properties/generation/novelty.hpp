// How often a block of games has met each kind of thing. The dear checks and the retakes go to the
// kinds that are new.
#pragma once

#include <algorithm>
#include <vector>

#include "components/dice.hpp"

namespace truthsayer::properties {

// What a kind is made of.
enum class Sighting : std::uint8_t {
  Window,       // Site and power.
  Receipt,      // Panel, and the site at which it stands.
  Pending,      // A declared verb, and the site at which it waits.
  Deed,         // Site, power and verb.
  Offer,        // A free verb and its power, the site, and whether the seat is awaited there.
  Opportunity,  // A panel that a planner could play, and the choice that has just been made.
  Refusal,      // Clause, reason, verb and site.
};

class Novelty {
 public:
  // Counts this sighting, and returns its number: 1 for a new kind. Kinds that share a counter by
  // chance only seem less new.
  int meet(Sighting sighting, auto... parts) {
    auto key = static_cast<std::uint64_t>(sighting);
    ((key = key * kRadix + static_cast<std::uint64_t>(parts)), ...);
    std::uint8_t& times = times_[mix(0, key) % kCounters];
    if (times < kCommon) ++times;
    return times;
  }

  static constexpr int kCommon = 255;  // Counting stops here.

 private:
  static constexpr std::uint64_t kRadix = 1021;
  static constexpr std::size_t kCounters = std::size_t{1} << 17U;
  std::vector<std::uint8_t> times_ = std::vector<std::uint8_t>(kCounters);
};

}  // namespace truthsayer::properties
