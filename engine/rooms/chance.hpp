// Where a session's cards and tokens come from.
#pragma once

#include <string>

#include "engine/core/offer.hpp"

namespace truthsayer::rooms {

// An outcome that a case or a staged game asks for. It names one of the last eight members, and
// is used at the first chance step that can give it and has the site, subject and power, if set.
struct NamedDraw {
  Site site = Site::None;
  Faction subject = Faction::None;
  Power power = Power::None;
  Card card = Card::None;
  Leader leader = Leader::None;
  SpiceCard spice_card = SpiceCard::None;
  Faction nexus = Faction::None;
  Faction ambassador = Faction::None;
  Terror terror = Terror::None;
  Tech tech = Tech::None;
  int amount = 0;

  Action action() const;
  TS_RECORD(NamedDraw, site, subject, power, card, leader, spice_card, nexus, ambassador, terror,
            tech, amount)
};

// The nth roll is a cryptographic hash of the seed and n, so the outcomes that a seat has seen tell
// it nothing about the next. The members are as secret as the order of a deck.
struct Chance {
  std::string seed;
  int rolls = 0;
  std::vector<NamedDraw> named;  // Those still to come, the next in front.

  // Seeded by the operating system.
  static Chance unguessable();

  int below(int sides);
  // The first named draw that fits. Else one of the outcomes that no named draw waits for, each as
  // likely as any other.
  Action draw(const Window& window, const engine::Offer& outcomes);
  bool operator==(const Chance&) const = default;
};

}  // namespace truthsayer::rooms
