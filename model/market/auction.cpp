// The bids on one lot, by open auction, Once Around or in silence.
#include "model/market/auction.hpp"

#include "model/market/auction_rules.hpp"
#include "model/market/bidding.hpp"
#include "model/movement/permission.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kRicheseAuction{"richese.auction", Status::Printed, Source::FactionSheet,
                             "A Richese lot is sold in one round of bids that ends with Richese, "
                             "or by secret bids whose ties go by storm order."};

Bidder<Plain> bidder_of(const State& state, Faction seat) {
  return {.faction = seat,
          .source = state.table().auction.source,
          .has_room = has_room(state, seat),
          .counted = bidding(state).counted.contains(seat)};
}

// The table in a circle that starts beside `seat` and ends with it.
Seats round_from(const Table& table, Faction seat, bool reversed) {
  const Seats& seats = table.setup.seats;

  const std::size_t stride = reversed ? seats.size() - 1 : 1;
  Seats round;
  for (std::size_t at = seats.find(seat); round.size() < seats.size();) {
    at = (at + stride) % seats.size();
    round.push_back(seats[at]);
  }
  return round;
}

Faction first_among(const Seats& order, Factions wanted) {
  for (const Faction seat : order) {
    if (wanted.contains(seat)) return seat;
  }
  return Faction::None;
}

// These three give nobody when the bidding is over.
Faction next_once_around(State& state) {
  Seats& round = bidding(state).lot.round;
  while (not round.empty() and not bidders(state).contains(round.front())) round.take(0);
  return round.empty() ? Faction::None : round.front();
}

Faction next_in_open_auction(const State& state, Faction last) {
  const Table& table = state.table();
  const Factions left =
      bidders(state).without(table.auction.high_bidder) - bidding(state).lot.passed;
  if (last == Faction::None) return first_among(storm_order(table), left);
  return first_among(round_from(table, last, false), left);
}

Faction next_bidder(State& state, Faction last) {
  return state.table().auction.method == Option::OpenAuction ? next_in_open_auction(state, last)
                                                             : next_once_around(state);
}

void end_bids(State& state) {
  const Auction& auction = state.table().auction;
  if (auction.high_bidder != Faction::None) {
    state.owe(kBidAuction, {Site::Payment, auction.high_bidder});
  } else if (auction.source == Power::RicheseCache) {
    state.owe(kRicheseCache, {Site::Unsold, Faction::Richese});
  } else {
    state.owe(kBidAuction, {Site::ReturnLots});
  }
}

void call_on(State& state, Faction bidder) {
  bidder == Faction::None ? end_bids(state) : state.owe(kBidAuction, {Site::Bid, bidder});
}

void call_for_bids(State& state) {
  const Auction& auction = state.table().auction;
  if (auction.method == Option::OnceAround or auction.method == Option::OnceAroundReversed)
    bidding(state).lot.round =
        round_from(state.table(), Faction::Richese, auction.method == Option::OnceAroundReversed);
  for (const Faction seat : seats_with_room(state) - bidders(state))
    state.enact(kBidderRule, bidder_of(state, seat));
  if (auction.method == Option::Silent) {
    return bidders(state).empty() ? end_bids(state) : state.owe(kRicheseAuction, {Site::SilentBid});
  }
  if (auction.method != Option::OpenAuction)
    return call_on(state, next_bidder(state, Faction::None));
  Faction& opener = bidding(state).last_opener;
  opener = next_bidder(state, opener);
  call_on(state, opener);
}

void peek_settled(State& state, Faction /*owner*/, bool /*allowed*/) {
  state.owe(kAtreidesBidding, {Site::PeekLot});
}

void peek_lot(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Faction occupier = occupier_of(state.table(), World::Caladan);
  const auto peek =
      state.enact(kLotPeekRule, {.cancelled = cancelled(state, Power::AtreidesBidding),
                                 .occupied = occupier != Faction::None});
  const Glimpse glimpse{.power = Power::AtreidesBidding, .cards = state.table().treachery.lot};
  if (peek.atreides_see) state.markers().glimpses[Faction::Atreides] = glimpse;
  if (peek.occupier_sees) state.markers().glimpses[occupier] = glimpse;
  call_for_bids(state);
}

BidOffer<Plain> offer_of(const State& state, const Action& action) {
  const Table& table = state.table();
  const Player& bidder = table[action.seat];
  return {
      .source = table.auction.source,
      .bid = action.amount,
      .standing = table.auction.bid,
      .spice = bidder.spice,
      .pledge = table.pledges[bidder.ally],
      .holds_karama = not karamas_in_hand(state, action.seat).empty(),
      .silenced = state.turn.silenced.contains(action.seat),
  };
}

Objection may_bid(const State& state, const Window& /*window*/, const Action& action) {
  if (not has_room(state, action.seat)) return {kBidAuction, "the seat's hand has filled"};
  const auto offer = state.ask(kBidRule, offer_of(state, action));
  if (offer.allowed) return may_ask_aid(action, offer.pledge);
  const char* reason = offer.bid <= offer.standing ? "a bid must beat the standing one"
                                                   : "the bid is beyond the seat's means";
  return permission(state, kBidRule, offer_of(state, action), kBidAuction, reason);
}

void set_high_bid(State& state, Faction bidder, int bid) {
  state.markers().auction.high_bidder = bidder;
  state.markers().auction.bid = bid;
}

void note_bid(State& state, const Action& action) {
  state.enact(kBidRule, offer_of(state, action));
  bidding(state).lot.aid[action.seat] = static_cast<std::int16_t>(action.aid);
}

void place_bid(State& state, const Window& /*window*/, const Action& action) {
  note_bid(state, action);
  if (state.table().auction.method != Option::OpenAuction) state.fire(kRicheseAuction);
  set_high_bid(state, action.seat, action.amount);
  bidding(state).lot.passed = {};
}

void note_pass(State& state, const Window& /*window*/, Faction seat) {
  bidding(state).lot.passed.insert(seat);
}

void bid_closed(State& state, const Window& window) {
  LotMemory& lot = bidding(state).lot;
  lot.answered = true;
  if (not lot.round.empty()) lot.round.take(0);
  if (lot.karama != Card::None) {
    state.owe(kKaramaBuy, {Site::Sell, window.subject});
  } else {
    call_on(state, next_bidder(state, window.subject));
  }
}

Objection may_take_lot(const State& state, const Window& /*window*/, const Action& action) {
  if (action.karama == Card::None) return {kKaramaBuy, "no card is played as Karama"};
  if (not has_room(state, action.seat)) return {kKaramaBuy, "the seat's hand has filled"};
  const FreePurchase<Plain> purchase{.source = state.table().auction.source, .by_karama = true};
  if (state.ask(kFreePurchaseRule, purchase).allowed) return {};
  return {kKaramaBuy, "Karama does not buy a Richese lot"};
}

void take_lot(State& state, const Window& /*window*/, const Action& action) {
  set_high_bid(state, action.seat, 0);
  bidding(state).lot.karama = action.karama;
  state.fire(kKaramaBuy);
}

Factions silent_bidders(const State& state, const Window& /*window*/) { return bidders(state); }

void seal_bid(State& state, const Window& /*window*/, const Action& action) {
  note_bid(state, action);
  state.markers().dials[action.seat] = action.amount;
}

void reveal_bids(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  for (const Faction seat : storm_order(table)) {
    if (table.dials[seat] <= table.auction.bid) continue;
    set_high_bid(state, seat, table.dials[seat]);
    state.fire(kRicheseAuction);
  }
  state.markers().dials = {};
  end_bids(state);
}

const AttemptWatcher kPeekSettled{Power::AtreidesBidding, peek_settled};
const SiteEntry kPeekSite{Site::PeekLot, {.outcome = peek_lot}};
const SiteEntry kBidSite{Site::Bid, {.passed = note_pass, .closed = bid_closed}};
const VerbEntry kBidVerb{Verb::Bid, {may_bid, place_bid}};
const VerbEntry kTakeVerb{Verb::BuyWithKarama, {.eligible = may_take_lot, .resolve = take_lot}};
const SiteEntry kSilentSite{Site::SilentBid, {.waiting = silent_bidders, .closed = reveal_bids}};
const VerbEntry kSilentVerb{Verb::SilentBid, {may_bid, seal_bid}};

}  // namespace

Cards karamas_backing_bid(const State& state, Faction seat) {
  const Table& table = state.table();
  if (table.auction.high_bidder != seat || table.auction.bid <= means_of(table, seat)) return {};
  return karamas_in_hand(state, seat);
}

Factions seats_with_room(const State& state) {
  return state.table().seated.where([&](Faction seat) { return has_room(state, seat); });
}

Factions bidders(const State& state) {
  return state.table().seated.where(
      [&](Faction seat) { return state.ask(kBidderRule, bidder_of(state, seat)).may_bid; });
}

void auction_afresh(State& state) {
  set_high_bid(state, Faction::None, 0);
  bidding(state).lot.passed = {};
  const Faction opener = bidding(state).last_opener;
  call_on(state, bidders(state).contains(opener) ? opener : next_bidder(state, opener));
}

void restart_round(State& state) { call_on(state, next_once_around(state)); }

void start_lot(State& state) {
  const Table& table = state.table();
  if (table.auction.source != Power::RicheseCache && table.seats(Faction::Atreides)) {
    owe_karama(state, Faction::Atreides, Power::AtreidesBidding);
  } else {
    call_for_bids(state);
  }
}

}  // namespace truthsayer::model
