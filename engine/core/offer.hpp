// An offer is a family of actions: one fixed part, and the values that each other field may take.
#pragma once

#include <vector>

#include "components/action.hpp"

namespace truthsayer::engine {

struct Range {
  int least = 0;
  int most = 0;

  // Named as for a set, so that code can treat the two alike.
  bool empty() const { return least == 0 && most == 0; }
  bool contains(int value) const { return least <= value && value <= most; }
  int size() const { return most - least + 1; }
  int first() const { return least; }
  int nth(int position) const { return least + position; }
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
  Range aid;
  TS_RECORD(Offer, fixed, targets, options, territories, places, cards, karamas, weapons, defenses,
            leaders, nexuses, ambassadors, tokens, shown_tokens, terrors, techs, spice_cards,
            any_cards, any_territories, available, counters, amount, dial, support, aid)
};

using Offers = std::vector<Offer>;

// Calls visit(choices, field) for each field that an offer gives as a set or a range.
template <class SomeAction>
void for_each_choice(const Offer& offer, SomeAction& action, auto&& visit) {
  visit(offer.targets, action.target);
  visit(offer.options, action.option);
  visit(offer.territories, action.territory);
  visit(offer.places, action.place);
  visit(offer.cards, action.card);
  visit(offer.karamas, action.karama);
  visit(offer.weapons, action.weapon);
  visit(offer.defenses, action.defense);
  visit(offer.leaders, action.leader);
  visit(offer.nexuses, action.nexus);
  visit(offer.ambassadors, action.ambassador);
  visit(offer.tokens, action.token);
  visit(offer.shown_tokens, action.shown_token);
  visit(offer.terrors, action.terror);
  visit(offer.techs, action.tech);
  visit(offer.spice_cards, action.spice_card);
  visit(offer.amount, action.amount);
  visit(offer.dial, action.dial);
  visit(offer.support, action.support);
  visit(offer.aid, action.aid);
}

// Whether any of those fields has a choice at all.
bool has_choices(const Offer& offer);

bool covers(const Offer& offer, const Action& action);

// The action with the lowest value in every field.
Action first_of(const Offer& offer);

}  // namespace truthsayer::engine
