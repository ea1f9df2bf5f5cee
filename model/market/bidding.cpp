// The ordinary lots: dealing the row, the Ixians' two advantages, and cards that draw no bid.
#include "model/market/bidding.hpp"

#include "model/homeworlds/population.hpp"
#include "model/market/auction.hpp"
#include "model/market/auction_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {
namespace {

const Clause kAllPass{"bid.all-pass", Status::Printed, Source::BaseRules,
                      "An ordinary lot that draws no bid returns to the top of the deck with the "
                      "rest of the row."};
const Clause kTechnology{"ixians.technology", Status::Printed, Source::FactionSheet,
                         "In the Advanced game the Ixians have one attempt a turn to exchange a "
                         "card of their hand for an ordinary lot that nobody has looked at yet."};

void start_body(State& state, const Window& /*window*/) {
  if (state.table().phase == Phase::Bidding) offer_black_market(state);
}

void continue_row(State& state) {
  BiddingMemory& memory = bidding(state);
  const bool row_left = not state.table().treachery.row.empty();
  if (not memory.cache_called and (memory.cache_time == Option::First or
                                   (memory.cache_time == Option::Last and not row_left))) {
    memory.cache_called = true;
    if (call_cache_lot(state)) return;
  }
  if (row_left) state.owe(kBidAuction, {Site::OpenLot});
}

AuctionPool<Plain> pool_of(const State& state) {
  const BiddingMemory& memory = bidding(state);
  return {
      .bidders = memory.counted.size(),
      .cache_lot = memory.cache_time != Option::None,
      .black_market_sold = memory.black_market_sold,
      .ixians_seated = state.table().seats(Faction::Ixians),
      .cancelled = cancelled_by_karama(state, Power::IxiansBidding),
      .betrayed = betrayed(state, Power::IxiansBidding),
      .occupied = occupier_of(state.table(), World::Ix) != Faction::None,
  };
}

void draw_pool(State& state) {
  const auto pool = state.enact(kAuctionPoolRule, pool_of(state));
  const int count = least(pool.lots + one_if(pool.inspected), treachery_left(state.table()));
  bidding(state).to_draw = count;
  for (int card = 0; card < count; ++card) {
    pool.inspected
        ? owe_treachery_draw(state, kIxiansBidding, Faction::Ixians, Power::IxiansBidding)
        : owe_treachery_draw(state, kBidPool, Faction::None, Power::BidPool);
  }
  if (count == 0) continue_row(state);
}

void count_pool(State& state, const Window& /*window*/, const Action& /*action*/) {
  bidding(state).counted = seats_with_room(state);
  const auto pool = state.ask(kAuctionPoolRule, pool_of(state));
  if (pool.inspected && !pool.occupier_inspects) {
    owe_karama_and_betrayal(state, Faction::Ixians, Power::IxiansBidding);
  } else {
    draw_pool(state);
  }
}

void inspection_settled(State& state, Faction /*owner*/, bool /*allowed*/) { draw_pool(state); }

void card_drawn(State& state, const Window& window) {
  if (window.power != Power::BidPool && window.power != Power::IxiansBidding) return;
  if (--bidding(state).to_draw > 0) return;
  if (window.power == Power::BidPool) return continue_row(state);
  const Faction occupier = occupier_of(state.table(), World::Ix);
  state.owe(kIxiansBidding,
            {Site::ReturnCard, occupier == Faction::None ? Faction::Ixians : occupier});
}

void deal_next_inspected(State& state) {
  if (state.table().treachery.inspected.empty()) return continue_row(state);
  state.owe(kIxiansBidding, {Site::DealInspected, Faction::None, Power::IxiansBidding});
}

Objection must_return(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kIxiansBidding, "one of the inspected cards must go back"};
}

Objection is_inspected(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table().treachery.inspected.contains(action.card)) return {};
  return {kIxiansBidding, "that card is not among the inspected ones"};
}

Objection may_return(const State& state, const Window& window, const Action& action) {
  if (action.option != Option::Top && action.option != Option::Bottom) {
    return {kIxiansBidding, "the card goes on the top or the bottom of the deck"};
  }
  return is_inspected(state, window, action);
}

void return_card(State& state, const Window& /*window*/, const Action& action) {
  state.markers().glimpses[action.seat] = {.power = Power::IxiansBidding,
                                           .cards = state.table().treachery.inspected};
  state.ledger.move_card(action.card, CardAt::Inspected,
                         action.option == Option::Top ? CardAt::Top : CardAt::Bottom);
  state.fire(kIxiansBidding);
  deal_next_inspected(state);
}

void deal_inspected(State& state, const Window& /*window*/, const Action& action) {
  state.ledger.move_card(action.card, CardAt::Inspected, CardAt::Row);
  deal_next_inspected(state);
}

void open_lot(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  put_up(state, table.treachery.row.front(), CardAt::Row, Power::BidAuction, Option::OpenAuction);
  if (table.advanced() && !bidding(state).technology_used && !table[Faction::Ixians].hand.empty()) {
    state.owe(kTechnology, {Site::Technology, Faction::Ixians});
  } else {
    start_lot(state);
  }
}

Objection may_swap_lot(const State& state, const Window& /*window*/, const Action& action) {
  return card_free(state, action.seat, action.card);
}

void declare_swap(State& state, const Window& /*window*/, const Action& action) {
  bidding(state).technology_used = true;
  owe_karama_and_betrayal(state, action.seat, Power::IxiansTechnology);
}

void swap_lot(State& state, const Window& window, const Action& action) {
  if (cancelled(state, Power::IxiansTechnology) || may_swap_lot(state, window, action)) return;
  const Zone<CardAt> hand{CardAt::Hand, action.seat};
  state.ledger.move_card(state.table().treachery.lot.first(), CardAt::Lot, hand);
  state.ledger.move_card(action.card, hand, CardAt::Lot);
  state.fire(kTechnology);
}

void technology_closed(State& state, const Window& /*window*/) { start_lot(state); }

void shuffle_next_back(State& state) {
  if (state.table().treachery.inspected.empty()) return next_lot(state);
  state.owe(kAllPass, {Site::DealInspected, Faction::None, Power::BidPool});
}

void put_on_top(State& state, const Window& /*window*/, const Action& action) {
  state.ledger.move_card(action.card, CardAt::Inspected, CardAt::Top);
  shuffle_next_back(state);
}

void return_lots(State& state, const Window& /*window*/, const Action& /*action*/) {
  const TreacheryZones& cards = state.table().treachery;
  if (state.table().auction.source == Power::RicheseBlackMarket) {
    state.ledger.move_card(cards.lot.first(), CardAt::Lot, {CardAt::Hand, Faction::Richese});
    state.fire(kRicheseBlackMarket);
  } else {
    const CardAt back =
        state.enact(kUnsoldLotsRule, {}).keep_order ? CardAt::Top : CardAt::Inspected;
    // The last of the row goes back first, so that the lot ends on top.
    for (std::size_t left = cards.row.size(); left > 0; --left) {
      state.ledger.move_card(cards.row.back(), CardAt::Row, back);
    }
    state.ledger.move_card(cards.lot.first(), CardAt::Lot, back);
    state.fire(kAllPass);
  }
  state.markers().auction = {};
  shuffle_next_back(state);
}

const Watcher kBody{Watcher::When::Closes, Site::Opening, start_body};
const Watcher kPoolDraws{Watcher::When::Closes, Site::DrawTreachery, card_drawn};
const AttemptWatcher kInspectionSettled{Power::IxiansBidding, inspection_settled};
const SiteEntry kCountPoolSite{Site::CountPool, {.outcome = count_pool}};
const SiteEntry kReturnCardSite{Site::ReturnCard, {.may_pass = must_return}};
const VerbEntry kReturnCardVerb{Verb::ReturnCard, {may_return, return_card}};
const SiteEntry kDealSite{Site::DealInspected,
                          Power::IxiansBidding,
                          {.possible = is_inspected, .outcome = deal_inspected}};
const SiteEntry kShuffleSite{
    Site::DealInspected, Power::BidPool, {.possible = is_inspected, .outcome = put_on_top}};
const SiteEntry kOpenLotSite{Site::OpenLot, {.outcome = open_lot}};
const SiteEntry kTechnologySite{Site::Technology, {.closed = technology_closed}};
const VerbEntry kTechnologyVerb{Verb::Technology, {may_swap_lot, declare_swap, swap_lot}};
const SiteEntry kReturnLotsSite{Site::ReturnLots, {.outcome = return_lots}};

}  // namespace

void put_up(State& state, Card card, Zone<CardAt> from, Power source, Option method) {
  state.ledger.move_card(card, from, CardAt::Lot);
  state.markers().auction = {.source = source, .method = method};
  bidding(state).lot = {.source = source};
}

void next_lot(State& state) {
  bidding(state).lot.source == Power::RicheseBlackMarket ? announce_cache(state)
                                                         : continue_row(state);
}

}  // namespace truthsayer::model
