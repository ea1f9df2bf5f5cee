// The bids on one lot: open, Once Around or silent.
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

// ---- Who is asked

Factions bidders(const Game& game) {
  const Factions seats = seats_with_room(game);
  if (!is_richese_lot(game.table.auction) && game.table.reads(Reading::LateBidderSitsOut))
    return seats - game.market.bidding.uncounted;
  const bool own_card = game.table.auction.source == Power::RicheseBlackMarket;
  return own_card ? seats.without(Faction::Richese) : seats;
}

// The next of `among` round the table, ending with `from` itself. From nobody it is the first in
// storm order.
Faction next_after(const Table& table, Faction from, Factions among, bool reversed = false) {
  const Seats order = storm_order(table);
  std::size_t at = from == Faction::None ? order.size() - 1 : order.find(from);
  for (std::size_t tried = 0; tried < order.size(); ++tried) {
    at = (at + (reversed ? order.size() - 1 : 1)) % order.size();
    if (among.contains(order[at])) return order[at];
  }
  return Faction::None;
}

void end_bids(Game& game, const Window& = {}) {
  const Auction& auction = game.table.auction;
  if (auction.high_bidder == Faction::None) {
    game.agenda.open(auction.source == Power::RicheseCache
                         ? Window{.site = Site::Unsold, .subject = Faction::Richese}
                         : Window{.site = Site::ReturnLots});
  } else if (auction.bid == 0) {
    schedule_sale(game);  // Taken with Karama.
  } else {
    schedule_payment(game);
  }
}

const Routine kEndBids("auction.end", end_bids);

extern const Routine kNextOpenBid;
extern const Routine kNextOnceAround;

void ask(Game& game, Faction seat, const Routine& afterwards) {
  game.agenda.open({.site = Site::Bid, .subject = seat});
  game.agenda.then(afterwards, {.subject = seat});
}

void next_open_bid(Game& game, const Window& previous) {
  const Auction& auction = game.table.auction;
  const bool taken = auction.high_bidder != Faction::None && auction.bid == 0;
  const Factions undecided =
      (bidders(game) - game.market.bidding.passed).without(auction.high_bidder);
  if (taken || undecided.empty()) return end_bids(game);
  ask(game, next_after(game.table, previous.subject, undecided), kNextOpenBid);
}

// From Richese's neighbour to Richese.
Seats round_order(const Table& table) {
  const bool reversed = table.auction.method == Option::OnceAroundReversed;
  Seats order;
  for (Faction seat = Faction::Richese; order.size() < table.setup.seats.size();) {
    seat = next_after(table, seat, table.seated, reversed);
    order.push_back(seat);
  }
  return order;
}

void go_round_from(Game& game, std::size_t position) {
  BiddingMemory& bidding = game.market.bidding;
  const Seats order = round_order(game.table);
  const Factions asked = bidders(game);
  for (; position < order.size(); ++position) {
    const Faction seat = order[position];
    if (asked.contains(seat) && seat != bidding.sapho) return ask(game, seat, kNextOnceAround);
  }
  const bool one_more = bidding.sapho_waits && asked.contains(bidding.sapho);
  bidding.sapho_waits = false;
  one_more ? ask(game, bidding.sapho, kEndBids) : end_bids(game);
}

void next_once_around(Game& game, const Window& previous) {
  go_round_from(game, round_order(game.table).find(previous.subject) + 1);
}

const Routine kResumeRound("auction.resume-round", [](Game& game, const Window& interrupted) {
  go_round_from(game, round_order(game.table).find(interrupted.subject));
});

const Routine kNextOpenBid("auction.next-open-bid", next_open_bid);
const Routine kNextOnceAround("auction.next-once-around", next_once_around);

void start_open_auction(Game& game) {
  Faction& last_opener = game.market.bidding.last_opener;
  const Faction opener = next_after(game.table, last_opener, bidders(game));
  if (opener == Faction::None) return end_bids(game);
  last_opener = opener;
  ask(game, opener, kNextOpenBid);
}

const Routine kStartBids("auction.start", [](Game& game, const Window&) {
  const Option method = game.table.auction.method;
  if (method == Option::OpenAuction) {
    start_open_auction(game);
  } else if (method == Option::Silent) {
    game.agenda.open_for(bidders(game), {.site = Site::SilentBid});
    game.agenda.then(kEndBids);
  } else {
    go_round_from(game, 0);
  }
});

// ---- The Atreides' look

void peek_lot(Game& game, const Window&, const Action&) {
  Table& table = game.table;
  const Glimpse glimpse{.power = Power::AtreidesBidding, .cards = table.treachery.lot};
  if (!cancelled(game, Power::AtreidesBidding)) table.glimpses[Faction::Atreides] = glimpse;
  if (is_occupied(table, World::Caladan))
    table.glimpses[occupier_of(table, World::Caladan)] = glimpse;
}

const SiteEntry kPeekLot(Site::PeekLot, {.run = peek_lot});

// ---- Bids

constexpr Refusal kHandFull = "your hand is full";

bool may_overbid(const Game& game, Faction seat) {
  return !karamas_in_hand(game, seat).empty() && !is_richese_lot(game.table.auction) &&
         !is_silenced(game, seat);
}

Refusal refuse_bid(const Game& game, const Window&, const Action& action) {
  if (!has_room(game, action.seat)) return kHandFull;
  if (action.aid > pledged_to(game.table, action.seat)) return kNotPledged;
  if (action.amount <= game.table.auction.bid)
    return "a bid must be at least 1 and above the standing bid";
  if (action.amount > means_of(game.table, action.seat) && !may_overbid(game, action.seat))
    return "that is more than your spice and your ally's pledge";
  return kAllowed;
}

void offer_bid(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  const int means = may_overbid(game, seat) ? kLargestAmount : means_of(game.table, seat);
  offer.amount = {game.table.auction.bid + 1, lesser(means, kLargestAmount)};
  offer.aid = {0, pledged_to(game.table, seat)};
  if (offer.amount.least <= offer.amount.most && has_room(game, seat)) offers.push_back(offer);
}

void set_high_bid(Game& game, Faction seat, int amount) {
  game.table.auction.high_bidder = seat;
  game.table.auction.bid = amount;
  game.market.bidding.passed = {};
}

void bid(Game& game, const Window&, const Action& action) {
  set_high_bid(game, action.seat, action.amount);
  game.market.bidding.aid[action.seat] = action.aid;
}

void pass_bid(Game& game, const Window&, Faction seat) { game.market.bidding.passed.insert(seat); }

const VerbEntry kBid(Verb::Bid, {refuse_bid, offer_bid, bid});
const SiteEntry kBidSite(Site::Bid, {.passed = pass_bid});

void bid_silently(Game& game, const Window&, const Action& action) {
  game.table.dials[action.seat] = action.amount;
  game.market.bidding.aid[action.seat] = action.aid;
}

void open_silent_bids(Game& game, const Window&) {
  Table& table = game.table;
  for (const Faction seat : storm_order(table)) {
    if (table.dials[seat] > table.auction.bid) set_high_bid(game, seat, table.dials[seat]);
  }
  table.dials = {};
}

const VerbEntry kSilentBid(Verb::SilentBid, {refuse_bid, offer_bid, bid_silently});
const SiteEntry kSilentBidSite(Site::SilentBid, {.closed = open_silent_bids});

Refusal refuse_karama_purchase(const Game& game, const Window&, const Action& action) {
  if (is_richese_lot(game.table.auction)) return "Karama cannot take a Richese lot";
  if (!has_room(game, action.seat)) return kHandFull;
  return action.karama == Card::None ? "name the card that you play as Karama" : kAllowed;
}

void offer_karama_purchase(const Game& game, const Window&, Offer& offer, Offers& offers) {
  if (is_richese_lot(game.table.auction) || !has_room(game, offer.fixed.seat)) return;
  offer.karamas = playable_karamas(game, offer.fixed.seat);
  if (!offer.karamas.empty()) offers.push_back(offer);
}

void take_with_karama(Game& game, const Window&, const Action& action) {
  set_high_bid(game, action.seat, 0);
  game.market.bidding.taken_by_worthless = kWorthlessCards.contains(action.karama);
}

const VerbEntry kBuyWithKarama(Verb::BuyWithKarama, {.refuse = refuse_karama_purchase,
                                                     .offer = offer_karama_purchase,
                                                     .resolve = take_with_karama});

// ---- No bid

void return_lots(Game& game, const Window&, const Action&) {
  TreacheryZones& zones = game.table.treachery;
  if (game.table.auction.source == Power::RicheseBlackMarket) {
    game.table[Faction::Richese].hand.insert(close_lot(game));
    return;
  }
  zones.row.insert(0, close_lot(game));
  while (!zones.row.empty()) {
    const Card card = zones.row.pop_back();
    if (game.table.reads(Reading::ReturnedLotsShuffled)) {
      zones.inspected.insert(card);
      game.agenda.open({.site = Site::DealInspected, .power = Power::BidPool});
    } else {
      zones.top.insert(0, card);
    }
  }
}

void deal_onto_deck(Game& game, const Window&, const Action& action) {
  game.table.treachery.inspected.erase(action.card);
  game.table.treachery.top.insert(0, action.card);
}

const SiteEntry kDealOntoDeck(Site::DealInspected, Power::BidPool,
                              {.outcomes = inspected_outcomes, .run = deal_onto_deck});

const SiteEntry kReturnLots(Site::ReturnLots, {.run = return_lots});

}  // namespace

void open_lot(Game& game, Card card, Power source, Option method) {
  game.table.treachery.lot = {card};
  game.table.auction = {.source = source, .method = method};
}

void schedule_auction(Game& game) {
  if (game.table.auction.source != Power::RicheseCache && game.table.seats(Faction::Atreides)) {
    attempt(game, Faction::Atreides, Power::AtreidesBidding);
    game.agenda.open({.site = Site::PeekLot});
  }
  game.agenda.then(kStartBids);
}

Card close_lot(Game& game) {
  const Card card = game.table.treachery.lot.first();
  game.table.treachery.lot = {};
  game.table.auction = {};
  BiddingMemory& bidding = game.market.bidding;
  bidding.taken_by_worthless = false;
  bidding.passed = {};
  bidding.aid = {};
  bidding.sapho = Faction::None;
  return card;
}

Options places_in_round(const Game& game, const Window& window, Faction seat) {
  const Auction& auction = game.table.auction;
  const BiddingMemory& bidding = game.market.bidding;
  if (window.site != Site::Bid || auction.method == Option::OpenAuction) return {};
  if (bidding.sapho != Faction::None || !bidders(game).contains(seat)) return {};
  const Seats order = round_order(game.table);
  if (order.find(seat) < order.find(window.subject)) return {};
  const bool begun = auction.high_bidder != Faction::None || !bidding.passed.empty();
  return begun ? Options{Option::Last} : Options{Option::First, Option::Last};
}

void take_place_in_round(Game& game, const Window& window, const Action& action) {
  game.market.bidding.sapho = action.seat;
  game.market.bidding.sapho_waits = action.option == Option::Last;
  game.agenda.withdraw(2);  // The window, and what `ask` put behind it.
  if (action.option == Option::First) game.agenda.open({.site = Site::Bid, .subject = action.seat});
  game.agenda.then(kResumeRound, {.subject = window.subject});
}

void restart_auction(Game& game) {
  set_high_bid(game, Faction::None, 0);
  const Factions asked = bidders(game);
  const Faction opener = game.market.bidding.last_opener;
  if (asked.empty()) return end_bids(game);
  ask(game, asked.contains(opener) ? opener : next_after(game.table, opener, asked), kNextOpenBid);
}

bool has_overbid(const Table& table, Faction seat) {
  return table.auction.high_bidder == seat && table.auction.bid > means_of(table, seat);
}

}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

Cards karama_backing_bid(const Game& game, Faction seat) {
  if (!market::has_overbid(game.table, seat)) return {};
  const Cards karamas = karamas_in_hand(game, seat);
  return karamas.size() == 1 ? karamas : Cards{};
}

}  // namespace truthsayer::engine
