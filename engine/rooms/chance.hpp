// Where a session's cards and tokens come from.
#pragma once

#include <string>

#include "engine/core/offer.hpp"

namespace truthsayer::rooms {

// The nth roll is a cryptographic hash of the seed and n, so the outcomes that a seat has seen tell
// it nothing about the next. Both members are as secret as the order of a deck.
struct Chance {
  std::string seed;
  int rolls = 0;

  // Seeded by the operating system.
  static Chance unguessable();

  int below(int sides);
  // One of the outcomes of a chance step, each as likely as any other.
  Action draw(const engine::Offer& outcomes);
  bool operator==(const Chance&) const = default;
};

}  // namespace truthsayer::rooms
