// What the rules let one seat, or a spectator, see of a position.
#pragma once

#include "model/core/knowledge.hpp"

namespace truthsayer::model {

// A piece that may not be seen is missing, and such a number is kUnseen.
struct RightfulView {
  Table table;
  Per<Faction, int> hand_sizes;
  Factions nexus_holders;
  int nexus_deck = 0;
  int nexus_discard = 0;
  int row = 0;
  int cache = 0;
  bool operator==(const RightfulView&) const = default;
};

// It starts blank and holds only what some rule shows, so whatever is added to the table later is
// secret until it is named there.
RightfulView rightful_view(const Onlooker& onlooker);

// A secret becomes public only by being turned face up. So two games that have sounded alike, and
// are alike in this, must look alike to the table, whatever rightful_view() makes of them.
bool same_face_up(const Table& one, const Table& other);

// The windows that the rules open on the strength of a secret, in sight of all.
bool opens_on_a_secret(const Window& window);

}  // namespace truthsayer::model
