// The stages of one lot, which the files of the Bidding phase hand to each other.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine::market {

inline bool is_richese_lot(const Auction& auction) { return auction.source != Power::BidAuction; }

Factions seats_with_room(const Game& game);

// Richese's Black Market and its announcement, which come before the pool is counted.
void schedule_richese_opening(Game& game);
// The cache lot, if it was announced for this time: `first` or `last`.
void schedule_cache_lot(Game& game, Option time);

// Puts the card, already taken from where it was, up for auction.
void open_lot(Game& game, Card card, Power source, Option method);
// Everything from the Atreides' look to the sale or the card's return.
void schedule_auction(Game& game);
// Ends the auction and gives back its card, which is then nowhere.
Card close_lot(Game& game);

// Juice of Sapho in a Once Around: the places that the seat may take, and taking one.
Options places_in_round(const Game& game, const Window& window, Faction seat);
void take_place_in_round(Game& game, const Window& window, const Action& action);

// Voids the high bid of an ordinary lot, and asks for bids afresh.
void restart_auction(Game& game);

// The seat is the high bidder, and only a Karama can pay.
bool has_overbid(const Table& table, Faction seat);

// For the high bidder: the payment, its responses and the sale.
void schedule_payment(Game& game);
void schedule_sale(Game& game);

// Who receives the price of a lot. The rest goes to the bank.
struct Proceeds {
  Faction seller = Faction::None;
  int to_seller = 0;
  Faction occupier = Faction::None;  // Of the seller's Homeworld.
  int to_occupier = 0;
};
Proceeds proceeds_of(const Game& game);

}  // namespace truthsayer::engine::market
