// Picks one action out of an offer, leaning toward the values where rules meet.
#pragma once

#include "components/dice.hpp"
#include "engine/core/offer.hpp"

namespace truthsayer::properties {

// What a sample should lean toward, when the offer allows it.
struct Leanings {
  Places places;
  Factions targets;
  Cards cards;     // For draws and plans.
  Factions nexus;  // For draws.
  int worm_percent = 25;
  int all_in_percent = 30;                  // Of taking every counter on offer.
  int most_counters = kCountersPerFaction;  // Or the fewest on offer, if that is more.
  bool dials_all = false;
};

Action sample(const engine::Offer& offer, const Leanings& leanings, Dice& dice);

// Makes most fields of a sample the same as the example's, where the offer allows it.
void lean_toward(const Action& example, const engine::Offer& offer, Action& action, Dice& dice);

// Any offer, but more often the window's own last: a list of dials or prices ends with the highest.
const engine::Offer& one_of(const engine::Offers& offers, int last_percent, Dice& dice);

// One with the same verb and power that reaches one of these places; failing that, the example.
const engine::Offer& like_offer_toward(const Places& places, const engine::Offer& example,
                                       const engine::Offers& offers, Dice& dice);

// A sample with one of its numbers a little outside the offer, if it has a number.
Action just_outside(const engine::Offer& offer, Dice& dice);

// For chance and procedures.  A Nexus draw also leans toward the drawer's own card.
Action sample_chance(const engine::Offer& offer, const Window& window, Dice& dice,
                     const Leanings& leanings = {});

// Some rules want an army of one kind of counter, which a fair draw from a mixed pile seldom gives.
Troops sometimes_one_kind(Troops available, int fewest, Dice& dice);

// This many counters, or all that there are, from anywhere among the available ones.
Troops sample_troops(const Troops& available, int count, Dice& dice);

}  // namespace truthsayer::properties
