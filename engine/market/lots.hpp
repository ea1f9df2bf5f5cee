// The stages of one lot, which the files of the Bidding phase hand to each other.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine::market {

inline bool is_richese_lot(const Auction& auction) { return auction.source != Power::BidAuction; }

Factions seats_with_room(const Game& game);

// Richese's Black Market, its announcement and a first cache lot; and a last cache lot.
void schedule_early_richese_lots(Game& game);
void schedule_late_richese_lot(Game& game);

// Puts the card, already taken from where it was, up for auction.
void open_lot(Game& game, Card card, Power source, Option method);
// Everything from the Atreides' look to the sale or the card's return.
void schedule_auction(Game& game);
// Ends the auction and gives back its card, which is then nowhere.
Card close_lot(Game& game);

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
