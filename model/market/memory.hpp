// What the referee remembers of charity, auctions, revivals and deals.
#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

// One lot, from its opening until everything that follows its sale is done.
struct LotMemory {
  Power source = Power::None;
  Power awaited = Power::None;  // The attempt that stands between the payment and the sale.
  Card sold = Card::None;
  Faction buyer = Faction::None;
  Factions passed;  // Since the last bid.
  Seats round;      // Of a Once Around: those whose turn has not gone by.
  bool answered = false;
  bool reordered = false;          // By Juice of Sapho.
  Per<Faction, std::int16_t> aid;  // What each seat's latest bid asks of its ally.
  Card karama = Card::None;        // The card that took it without a payment.
  bool payment_stopped = false;    // Karama has cancelled the Worthless card that was to pay.
  bool income_cancelled = false;
  bool emperor_betrayed = false;
  bool richese_betrayed = false;
  bool replaced = false;
};

struct BiddingMemory {
  LotMemory lot;
  Option cache_time = Option::None;  // `first` or `last`, once that has been allowed.
  Card cache_pick = Card::None;      // By the occupier of Richese.
  Faction last_opener = Faction::None;
  bool black_market_sold = false;
  bool technology_used = false;
  bool cache_called = false;
  Factions counted;  // The seats in which `count-pool` found room.
  int to_draw = 0;
};

// One faction's Revival phase.
struct Revivals {
  std::int8_t forces = 0;  // Those that count toward the limit.
  std::int8_t free = 0;
  std::int8_t by_emperor = 0;
  std::int8_t population_at_start = 0;
  bool occupied_at_start = false;
  bool leader = false;  // The turn's leader revival is used.
  bool stopped = false;
  bool la_la_la = false;
  bool limit_raised = false;
  bool fremen_gift = false;
};

struct RevivalMemory {
  Per<Faction, Revivals> of;
  Factions done;  // They have left `revive`.
  Leaders quoted;
  Per<Leader, std::int16_t> quotes;
  Forces placeable;  // What `place-revived` may send.
  bool recruits = false;
};

// Cards or Traitor cards that change hands over several steps.
struct Exchange {
  Faction partner = Faction::None;
  Card offered = Card::None;
  int to_take = 0;
  int to_return = 0;
};

// All of this is forgotten as a phase begins.
struct MarketPhase {
  BiddingMemory bidding;
  RevivalMemory revival;
  Exchange exchange;
  Faction sapho_seat = Faction::None;
  Option sapho_place = Option::None;
  Seats sapho_order;
  Factions acted;  // They have declared a revival or left `revive`, or chosen a battle.
};

struct MarketMemory {
  MarketPhase phase;
  Per<Faction, std::int8_t> elite_revived;  // In this turn, from all sources.
  bool swap_used = false;                   // In this turn.
  Factions reviving_leaders;                // Lost every leader, and some still lie in the Tanks.
  Factions questioned_by_tupile;
};

}  // namespace truthsayer::model
