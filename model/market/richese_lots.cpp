// The two lots that Richese puts up: a card of its hand on the Black Market, and one of its cache.
#include "model/market/auction.hpp"
#include "model/market/auction_rules.hpp"
#include "model/market/bidding.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kMethods{"richese.auction.methods", Status::Provisional, Source::FactionSheet,
                      "Only a Black Market card may be sold by an open auction; a cache card goes "
                      "Once Around or in silence."};
const Clause kNoCacheLot{"karama.cancel.cache", Status::Provisional, Source::FactionSheet,
                         "A cancelled announcement leaves the phase without a cache lot, and the "
                         "pool at its full size."};

constexpr Options kRicheseMethods{Option::OnceAround, Option::OnceAroundReversed, Option::Silent};

Objection may_sell_blind(const State& state, const Window& /*window*/, const Action& action) {
  if (!kRicheseMethods.with(Option::OpenAuction).contains(action.option)) {
    return {kMethods, "that is no way to hold an auction"};
  }
  return card_free(state, action.seat, action.card);
}

void declare_blind_sale(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::RicheseBlackMarket);
}

void open_blind_sale(State& state, const Window& window, const Action& action) {
  if (cancelled(state, Power::RicheseBlackMarket) || may_sell_blind(state, window, action)) return;
  put_up(state, action.card, {CardAt::Hand, action.seat}, Power::RicheseBlackMarket, action.option);
  if (action.option == Option::OpenAuction) state.fire(kMethods);
  state.fire(kRicheseBlackMarket);
}

void black_market_closed(State& state, const Window& /*window*/) {
  state.table().treachery.lot.empty() ? announce_cache(state) : start_lot(state);
}

Objection must_sell(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kRicheseCache, "a cache card must be sold"};
}

Objection may_announce(const State& /*state*/, const Window& /*window*/, const Action& action) {
  if (action.option == Option::First || action.option == Option::Last) return {};
  return {kRicheseCache, "the cache card is sold first or last"};
}

void declare_time(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::RicheseCache);
}

void fix_time(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::RicheseCache)) {
    state.fire(kNoCacheLot);
  } else {
    bidding(state).cache_time = action.option;
  }
  state.owe(kBidPool, {Site::CountPool});
}

Objection is_cached(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table().treachery.cache.contains(action.card)) return {};
  return {kRicheseCache, "that card is not in the cache"};
}

void pick_card(State& state, const Window& /*window*/, const Action& action) {
  bidding(state).cache_pick = action.card;
  state.markers().glimpses[action.seat] = {.power = Power::RicheseOccupied,
                                           .about = Faction::Richese,
                                           .cards = state.table().treachery.cache};
  state.fire(kRicheseOccupied);
  state.owe(kRicheseCache, {Site::OfferCache, Faction::Richese});
}

Objection may_offer(const State& state, const Window& window, const Action& action) {
  if (!kRicheseMethods.contains(action.option)) {
    return {kMethods, "a cache card is sold Once Around or in silence"};
  }
  const Card picked = bidding(state).cache_pick;
  if (picked != Card::None && action.card != picked) {
    return {kRicheseOccupied, "the occupier picked another card"};
  }
  return is_cached(state, window, action);
}

void offer_card(State& state, const Window& /*window*/, const Action& action) {
  put_up(state, action.card, CardAt::Cache, Power::RicheseCache, action.option);
  state.fire(kRicheseCache);
  start_lot(state);
}

Objection may_take_unsold(const State& state, const Window& /*window*/, const Action& action) {
  return has_room(state, action.seat) ? Objection{} : Objection{kRicheseCache, "the hand is full"};
}

void end_unsold(State& state, Zone<CardAt> to) {
  state.ledger.move_card(state.table().treachery.lot.first(), CardAt::Lot, to);
  state.markers().auction = {};
  state.fire(kRicheseCache);
  next_lot(state);
}

void take_unsold(State& state, const Window& /*window*/, const Action& action) {
  end_unsold(state, {CardAt::Hand, action.seat});
}

void remove_unsold(State& state, const Window& /*window*/, Faction /*seat*/) {
  end_unsold(state, CardAt::Removed);
}

const SiteEntry kBlackMarketSite{Site::BlackMarket, {.closed = black_market_closed}};
const VerbEntry kBlackMarketVerb{Verb::BlackMarket,
                                 {may_sell_blind, declare_blind_sale, open_blind_sale}};
const SiteEntry kAnnounceSite{Site::AnnounceCache, {.may_pass = must_sell}};
const VerbEntry kAnnounceVerb{Verb::AnnounceCache, {may_announce, declare_time, fix_time}};
const SiteEntry kPickSite{Site::PickCacheCard, {.may_pass = must_sell}};
const VerbEntry kPickVerb{Verb::PickCacheCard, {is_cached, pick_card}};
const SiteEntry kOfferSite{Site::OfferCache, {.may_pass = must_sell}};
const VerbEntry kOfferVerb{Verb::OfferCache, {may_offer, offer_card}};
const SiteEntry kUnsoldSite{Site::Unsold, {.passed = remove_unsold}};
const VerbEntry kUnsoldVerb{Verb::TakeUnsold, {may_take_unsold, take_unsold}};

}  // namespace

void offer_black_market(State& state) {
  if (state.table().advanced() && !state.table()[Faction::Richese].hand.empty()) {
    state.owe(kRicheseBlackMarket, {Site::BlackMarket, Faction::Richese});
  } else {
    announce_cache(state);
  }
}

void announce_cache(State& state) {
  if (!state.table().seats(Faction::Richese) || state.table().treachery.cache.empty()) {
    state.owe(kBidPool, {Site::CountPool});
  } else {
    state.owe(kRicheseCache, {Site::AnnounceCache, Faction::Richese});
  }
}

bool call_cache_lot(State& state) {
  const CacheSale<Plain> sale{.cache = state.table().treachery.cache.size(),
                              .bidders = seats_with_room(state).size()};
  if (not state.enact(kCacheSaleRule, sale).offered) return false;
  const Faction occupier = occupier_of(state.table(), World::Richese);
  if (occupier == Faction::None) {
    state.owe(kRicheseCache, {Site::OfferCache, Faction::Richese});
  } else {
    state.owe(kRicheseOccupied, {Site::PickCacheCard, occupier});
  }
  return true;
}

}  // namespace truthsayer::model
