// When a free action may be taken, and small checks that the market's verbs share.
#pragma once

#include "engine/core/rulebook.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {

inline constexpr int kLargestAmount = 1000;  // That a well-formed action can name.

inline constexpr Refusal kBacksBid = "the high bidder's hand is out of reach until the lot is sold";
inline constexpr Refusal kTooPoor = "you do not have that much spice";
inline constexpr Refusal kNoSuchRival = "name another faction in this game";

constexpr bool is_bidding(const Window& window) {
  return window.site == Site::Bid || window.site == Site::SilentBid;
}
// What a free action may spend: the seat's spice, less what a bid or a plan has a claim on.
int spare_spice(const Game& game, const Window& window, Faction seat);
inline bool revivals_lie_ahead(const Game& game, const Window& window) {
  return game.table.phase == Phase::Revival && window.site != Site::Closing;
}

inline Factions others(const Table& table, Faction seat) { return table.seated.without(seat); }
inline bool targets_another(const Table& table, const Action& action) {
  return others(table, action.seat).contains(action.target);
}
inline bool holds(const Table& table, Faction seat, Card card) {
  return table[seat].hand.contains(card);
}

inline void pass_card(Table& table, Faction from, Faction to, Card card) {
  table[from].hand.erase(card);
  table[to].hand.insert(card);
}

constexpr int half_rounded_up(int spice) { return (spice + 1) / 2; }
constexpr int lesser(int one, int other) { return one < other ? one : other; }
constexpr int greater(int one, int other) { return one < other ? other : one; }

// The `offer` of a verb that has no fields.
template <auto refuse>
void offer_if_allowed(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

// The rules of a verb that names any one card of the own hand.
inline Refusal refuse_own_card(const Game& game, const Window&, const Action& action) {
  return refuse_card(game, action.seat, action.card);
}

inline void offer_own_card(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.cards = free_cards(game, offer.fixed.seat);
  if (!offer.cards.empty()) offers.push_back(offer);
}

// The `apply` of a special Karama.
inline void declare_special(Game& game, const Window&, const Action& action) {
  use_special(game, action.seat);
}

// The outcomes of `deal-inspected`.
inline void inspected_outcomes(const Game& game, const Window&, Offer& offer) {
  offer.cards = game.table.treachery.inspected;
}

// The outcomes of `pick-card`.
inline void hand_outcomes(const Game& game, const Window& window, Offer& offer) {
  offer.cards = game.table[window.subject].hand;
}

}  // namespace truthsayer::engine::market
