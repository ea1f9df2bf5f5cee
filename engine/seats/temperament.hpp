// What sets the policies apart.
#pragma once

#include "engine/seats/policy.hpp"

namespace truthsayer::seats {

struct Temperament {
  int samples = 0;  // Random actions looked at in each offer.
  int sweeps = 0;   // Times that the best of them is improved, one field after another.
  int noise = 0;    // Up to this much is added to the worth of each offer.
  bool plays_nexus = false;
  bool cancels = false;       // Spends Karama on powers that hurt it.
  bool uses_secrets = false;  // Reckons with what it has been shown, and with its traitors.
};

// Easy judges nothing, and so has none.
constexpr Temperament temperament_of(Policy policy) {
  if (policy == Policy::Medium) return {.samples = 3, .noise = 25};
  const bool brutal = policy == Policy::Brutal;
  return {.samples = 2,
          .sweeps = brutal ? 2 : 1,
          .noise = brutal ? 1 : 8,
          .plays_nexus = true,
          .cancels = true,
          .uses_secrets = brutal};
}

}  // namespace truthsayer::seats
