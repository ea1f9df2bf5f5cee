// Spice and cards that pass between seats: bribes, pledges, the Emperor's gifts and allies' trades.
#include "engine/battle/battle.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr Refusal kNoAlly = "you have no ally";

Refusal refuse_amount(const Table& table, const Action& action, int spare) {
  if (action.amount < 1) return "name at least 1 spice";
  if (action.amount > table[action.seat].spice) return kTooPoor;
  return action.amount > spare ? "that spice is committed to a bid or a plan" : kAllowed;
}

void offer_spice(int least, int spare, Offer& offer, Offers& offers) {
  offer.amount = {least, lesser(spare, kLargestAmount)};
  if (least <= offer.amount.most) offers.push_back(offer);
}

// ---- Bribes

Refusal refuse_bribing(const Table& table) {
  if (table.phase == Phase::Mentat) return "there are no bribes in Mentat Pause";
  return table.inflation == Inflation::Double ? "there are no bribes while Inflation doubles"
                                              : kAllowed;
}

Factions bribable(const Table& table, Faction seat) {
  return table.seated - alliance_of(table, seat);
}

Refusal refuse_bribe(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_bribing(game.table)) return why;
  if (!bribable(game.table, action.seat).contains(action.target))
    return "a bribe goes to a faction in this game outside your alliance";
  return refuse_amount(game.table, action, spare_spice(game, window, action.seat));
}

void offer_bribe(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_bribing(game.table) != kAllowed) return;
  offer.targets = bribable(game.table, offer.fixed.seat);
  if (!offer.targets.empty())
    offer_spice(1, spare_spice(game, window, offer.fixed.seat), offer, offers);
}

void bribe(Game& game, const Window&, const Action& action) {
  game.table[action.seat].spice -= action.amount;
  game.table[action.target].bribes += action.amount;
}

const VerbEntry kBribe(Verb::Bribe, {refuse_bribe, offer_bribe, bribe});

// ---- Pledges

Refusal refuse_pledging(const Table& table, Faction seat) {
  if (table[seat].ally == Faction::None) return kNoAlly;
  const bool useful = table.phase == Phase::Bidding || table.phase == Phase::Shipment ||
                      (table.phase == Phase::Battle && seat == Faction::Choam);
  return useful ? kAllowed : "you cannot pay for your ally in this phase";
}

Refusal refuse_pledge(const Game& game, const Window&, const Action& action) {
  if (const Refusal why = refuse_pledging(game.table, action.seat)) return why;
  if (action.amount <= game.table.pledges[action.seat]) return "a pledge can only be raised";
  return refuse_amount(game.table, action, game.table[action.seat].spice);
}

void offer_pledge(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (refuse_pledging(game.table, seat) == kAllowed)
    offer_spice(game.table.pledges[seat] + 1, game.table[seat].spice, offer, offers);
}

void pledge(Game& game, const Window&, const Action& action) {
  game.table.pledges[action.seat] = action.amount;
}

const VerbEntry kPledge(Verb::Pledge, {refuse_pledge, offer_pledge, pledge});

// ---- The Emperor's gifts

Refusal refuse_giving(const Game& game, Faction seat) {
  if (seat != Faction::Emperor) return "only the Emperor gives its ally spice";
  if (game.table[seat].ally == Faction::None) return kNoAlly;
  return stays_cancelled(game, Power::EmperorAlly) ? "Karama has cancelled that advantage"
                                                   : kAllowed;
}

Refusal refuse_gift(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_giving(game, action.seat)) return why;
  return refuse_amount(game.table, action, spare_spice(game, window, action.seat));
}

void offer_gift(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_giving(game, offer.fixed.seat) == kAllowed)
    offer_spice(1, spare_spice(game, window, offer.fixed.seat), offer, offers);
}

void declare_gift(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::EmperorAlly);
}

void resolve_gift(Game& game, const Window&, const Action& action) {
  if (cancelled(game, Power::EmperorAlly)) return;
  Player& emperor = game.table[action.seat];
  emperor.spice -= action.amount;
  game.table[emperor.ally].spice += action.amount;
}

const VerbEntry kGift(Verb::Gift, {refuse_gift, offer_gift, declare_gift, resolve_gift});

// ---- Richese's cards for its ally

Refusal refuse_supplying(const Game& game, const Window& window, Faction seat) {
  const Faction ally = game.table[seat].ally;
  if (seat != Faction::Richese) return "only Richese gives its ally cards";
  if (ally == Faction::None) return kNoAlly;
  if (!at_rest(window)) return kNotAtRest;
  if (!has_room(game, ally)) return "your ally's hand is full";
  const bool may_buy = window.site == Site::SilentBid || game.table.auction.high_bidder == ally;
  return may_buy && game.table[ally].hand.size() + 1 == hand_limit(game, ally)
             ? "your ally needs its last place for the lot"
             : kAllowed;
}

Refusal refuse_cache_gift(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_supplying(game, window, action.seat)) return why;
  return refuse_card(game, action.seat, action.card, kRicheseCards);
}

void offer_cache_gift(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_supplying(game, window, offer.fixed.seat) != kAllowed) return;
  offer.cards = free_cards(game, offer.fixed.seat) & kRicheseCards;
  if (!offer.cards.empty()) offers.push_back(offer);
}

void declare_cache_gift(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::RicheseAlly);
}

void give_cache_card(Game& game, const Window& window, const Action& action) {
  if (stop_if_cancelled(game, action.verb, Power::RicheseAlly)) return;
  if (refuse_cache_gift(game, window, action) != kAllowed) return;
  pass_card(game.table, action.seat, game.table[action.seat].ally, action.card);
}

const VerbEntry kGiveCacheCard(Verb::GiveCacheCard, {refuse_cache_gift, offer_cache_gift,
                                                     declare_cache_gift, give_cache_card});

// ---- CHOAM's swap with its ally

Refusal refuse_swapping(const Game& game, const Window& window, Faction seat) {
  if (seat != Faction::Choam) return "only CHOAM offers a swap";
  if (game.table[seat].ally == Faction::None) return kNoAlly;
  if (window.site != Site::Closing) return "a swap is made as a phase ends";
  return game.market.swap_used ? "you have offered this turn's swap" : kAllowed;
}

Refusal refuse_swap(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_swapping(game, window, action.seat)) return why;
  return refuse_card(game, action.seat, action.card);
}

void offer_swap(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_swapping(game, window, offer.fixed.seat) == kAllowed)
    offer_own_card(game, window, offer, offers);
}

void declare_swap(Game& game, const Window&, const Action& action) {
  game.market.swap_used = true;
  attempt(game, action.seat, Power::ChoamAlly);
}

void propose_swap(Game& game, const Window&, const Action& action) {
  if (cancelled(game, Power::ChoamAlly) || !holds(game.table, action.seat, action.card)) return;
  game.market.swap_offer = action.card;
  game.agenda.open({.site = Site::SwapReply, .subject = game.table[action.seat].ally});
}

void accept_swap(Game& game, const Window&, const Action& action) {
  if (!holds(game.table, Faction::Choam, game.market.swap_offer)) return;
  pass_card(game.table, Faction::Choam, action.seat, game.market.swap_offer);
  pass_card(game.table, action.seat, Faction::Choam, action.card);
}

void forget_swap(Game& game, const Window&) { game.market.swap_offer = Card::None; }

const VerbEntry kOfferSwap(Verb::OfferSwap, {refuse_swap, offer_swap, declare_swap, propose_swap});
const VerbEntry kAcceptSwap(Verb::AcceptSwap, {refuse_own_card, offer_own_card, accept_swap});
const SiteEntry kSwapReply(Site::SwapReply, {.closed = forget_swap});

}  // namespace

int spare_spice(const Game& game, const Window& window, Faction seat) {
  const Table& table = game.table;
  if (window.site == Site::Plan) return spice_beside_plans(game, seat);
  if (!is_bidding(window)) return table[seat].spice;
  const Faction high_bidder = table.auction.high_bidder;
  const int bid = high_bidder == seat ? table.auction.bid : table.dials[seat];
  const bool ally_may_buy = window.site == Site::SilentBid || allied(table, seat, high_bidder);
  return greater(0, table[seat].spice - greater(0, bid - pledged_to(table, seat)) -
                        (ally_may_buy ? table.pledges[seat] : 0));
}

}  // namespace truthsayer::engine::market
