// The terms of revival, and the way out of the Tanks that every kind of revival shares.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine::market {

inline constexpr int kRaisedLimit = 5;
inline constexpr Refusal kStopped = "the Tleilaxu have stopped that revival for this turn";

// ---- Forces

int free_rate(const Game& game, Faction seat);
int usual_limit(const Game& game, Faction seat);
// The same, or more for the Tleilaxu and for CHOAM while their advantages stand.
int revival_limit(const Game& game, Faction seat);

// The most that the seat can take from the Tanks now: one Sardaukar or Fedaykin a turn in Advanced.
Forces revivable_forces(const Game& game, Faction seat);
// Refuses unless the troops are `least` to `most` of those.
Refusal refuse_from_tanks(const Game& game, Faction seat, const Troops& troops, Range count);
// Pushes the offer with any `count` of them, if there are that many.
void offer_from_tanks(const Game& game, Faction seat, Range count, Offer offer, Offers& offers);

// The parts of a revived group that the seat's free quota covered, and that it paid for itself.
struct Batch {
  Forces by_quota;
  Forces bought;
};
// Every revival of forces comes through here, so that a high Homeworld sees them all.
void revive_forces(Game& game, Faction seat, Forces forces, const Batch& batch = {});

// How many of these forces the seat's free quota still covers.
int free_among(const Game& game, Faction seat, Forces forces);
bool may_revive_elite_free(const Table& table, Faction seat);  // Not with Salusa Secundus low.
int plain_price(Faction owner, Forces forces);                 // With no advantage.
int force_price(const Game& game, Faction seat, Forces paid);

// ---- Leaders

// Its own in the Tanks, and Duke Vidal if this seat is the one that may revive him.
Leaders own_dead_leaders(const Table& table, Faction seat);
int plain_price(const Table& table, Leader leader);
void revive_leader(Game& game, Faction seat, Leader leader);
void revive_kwisatz(Game& game);

// ---- The Tleilaxu

// The advantage that would halve this seat's prices, if there is one.
Power discount_of(const Table& table, Faction seat);
int discounted(const Game& game, Faction seat, int price);
void attempt_discount(Game& game, Faction seat);
// Schedules the Karama window if the payer's revival would earn the Tleilaxu anything.
void attempt_tleilaxu_income(Game& game, Faction payer, int price, int fee = 0);
// The price goes to the Tleilaxu or the bank; `fee` is what the bank owes them besides.
void pay_for_revival(Game& game, Faction payer, int price, int fee = 0);

}  // namespace truthsayer::engine::market
