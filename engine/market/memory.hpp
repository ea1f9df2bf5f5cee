// What the engine remembers about Charity, Bidding, Revival and deals, beyond the table.
#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct BiddingMemory {
  Option cache_time = Option::None;  // As Richese announced it, until that lot opens.
  Card picked = Card::None;          // By the occupier of Richese, until that lot opens.
  Card bought = Card::None;          // From `sell` until it can no longer be replaced.
  int lots_displaced = 0;            // By a cache lot and by a Black Market sale.
  int lots_to_draw = 0;
  Factions uncounted;                   // Had a full hand at `count-pool`.
  Faction last_opener = Faction::None;  // Of an open auction.
  Factions passed;                      // Since the last bid on this lot.
  Per<Faction, int> aid;                // What each named with its latest bid on this lot.
  Faction sapho = Faction::None;        // Has left its place in this Once Around,
  bool sapho_waits = false;             // and is still to be asked last.
  bool technology_used = false;
  bool taken_by_worthless = false;  // This lot, by the Bene Gesserit.
  TS_RECORD(BiddingMemory, cache_time, picked, bought, lots_displaced, lots_to_draw, uncounted,
            last_opener, passed, aid, sapho, sapho_waits, technology_used, taken_by_worthless)
};

// One seat's Revival phase.
struct Revived {
  int forces = 0;  // Those that count against the limit,
  int free = 0;    // and those of them that were free.
  int for_ally = 0;
  bool leader = false;
  TS_RECORD(Revived, forces, free, for_ally, leader)
};

// The price at which the Tleilaxu will sell a dead leader back early.
struct Quote {
  Leader leader = Leader::None;
  int price = 0;
  bool kwisatz = false;  // In place of a leader.
  TS_RECORD(Quote, leader, price, kwisatz)
};

struct RevivalMemory {
  Per<Faction, Revived> revived;
  Per<Faction, Quote> quotes;  // By buyer.
  Factions bonus_at_start;     // Who had the low bonus as the phase began.
  bool tleilax_low_at_start = false;
  bool recruits = false;
  Factions no_free;  // By La La La.
  Factions stopped;
  Factions raised_free;
  Factions raised_limit;
  Forces placeable;  // Just revived, for `place-revived`.
  TS_RECORD(RevivalMemory, revived, quotes, bonus_at_start, tleilax_low_at_start, recruits, no_free,
            stopped, raised_free, raised_limit, placeable)
};

struct MarketMemory {
  // For this phase.
  Seats sapho_order;                   // Empty unless Juice of Sapho has changed the order.
  Faction sapho_seat = Faction::None;  // Who changed it.
  Factions acted;                      // Have begun to revive, moved early, or chosen a battle.
  bool choam_pays_charity = false;
  BiddingMemory bidding;
  RevivalMemory revival;
  Card swap_offer = Card::None;    // Until the ally replies.
  Faction robbed = Faction::None;  // By the Harkonnen special, until it has its cards back.

  // For this turn.
  Factions elite_revived;
  bool swap_used = false;

  // For the game.
  bool inflation_turned = false;
  Factions leaderless;  // Have lost all five leaders, and not yet got them all back.
  Factions questioned;  // Through Tupile.
  TS_RECORD(MarketMemory, sapho_order, sapho_seat, acted, choam_pays_charity, bidding, revival,
            swap_offer, robbed, elite_revived, swap_used, inflation_turned, leaderless, questioned)
};

}  // namespace truthsayer::engine
