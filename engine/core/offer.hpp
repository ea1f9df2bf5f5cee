// An offer is a family of actions: one fixed part, and the values that each other field may take.
#pragma once

#include <vector>

#include "components/action.hpp"

namespace truthsayer::engine {

struct Range {
  int least = 0;
  int most = 0;
  TS_RECORD(Range, least, most)
};

// Every legal action lies in some offer. Not every action in an offer need be legal, since fields
// can depend on each other; keep offers tight enough that most are. An empty set or a zero range
// leaves that field as it is in `fixed`. A set that holds `None` makes the field optional.
struct Offer {
  Action fixed;  // Its route is an example: any other legal route is also on offer.
  Factions targets;
  Options options;
  Territories territories;
  Places places;
  Cards cards;
  Cards karamas;
  Cards weapons;
  Cards defenses;
  Leaders leaders;
  Factions nexuses;
  Factions ambassadors;
  NoFields tokens;
  NoFields shown_tokens;
  Terrors terrors;
  Techs techs;
  SpiceCards spice_cards;
  Cards any_cards;              // `cards` may be any part of these.
  Territories any_territories;  // `territories` may be any part of these.
  Troops available;             // `troops` may be any part of these,
  Range counters;               // with this many counters in all.
  Range amount;
  Range dial;
  Range support;
  TS_RECORD(Offer, fixed, targets, options, territories, places, cards, karamas, weapons, defenses,
            leaders, nexuses, ambassadors, tokens, shown_tokens, terrors, techs, spice_cards,
            any_cards, any_territories, available, counters, amount, dial, support)
};

using Offers = std::vector<Offer>;

bool covers(const Offer& offer, const Action& action);

// The action with the lowest value in every field.
Action first_of(const Offer& offer);

}  // namespace truthsayer::engine
