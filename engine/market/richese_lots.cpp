// Richese's lots: the Black Market and the cache.
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr Options kCacheMethods{Option::OnceAround, Option::OnceAroundReversed, Option::Silent};
constexpr Options kAllMethods = kCacheMethods.with(Option::OpenAuction);
constexpr Options kCacheTimes{Option::First, Option::Last};
constexpr Refusal kNotInCache = "that card is not in the cache";

// ---- The Black Market

Refusal refuse_black_market(const Game& game, const Window&, const Action& action) {
  if (!kAllMethods.contains(action.option)) return "that is not a kind of auction";
  return refuse_card(game, action.seat, action.card);
}

void offer_black_market(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.options = kAllMethods;
  offer_own_card(game, window, offer, offers);
}

void declare_black_market(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::RicheseBlackMarket);
}

void resolve_black_market(Game& game, const Window&, const Action& action) {
  if (cancelled(game, Power::RicheseBlackMarket) || !holds(game.table, action.seat, action.card))
    return;
  game.table[action.seat].hand.erase(action.card);
  open_lot(game, action.card, Power::RicheseBlackMarket, action.option);
  schedule_auction(game);
}

const VerbEntry kBlackMarket(Verb::BlackMarket, {refuse_black_market, offer_black_market,
                                                 declare_black_market, resolve_black_market});

// ---- Announcing the cache lot

Refusal refuse_announcement(const Game&, const Window&, const Action& action) {
  return kCacheTimes.contains(action.option) ? kAllowed : "the cache card is sold first or last";
}

void offer_announcement(const Game&, const Window&, Offer& offer, Offers& offers) {
  offer.options = kCacheTimes;
  offers.push_back(offer);
}

void declare_announcement(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::RicheseCache);
}

void resolve_announcement(Game& game, const Window&, const Action& action) {
  if (cancelled(game, Power::RicheseCache)) return;
  game.market.bidding.cache_time = action.option;
  ++game.market.bidding.lots_displaced;
}

Action must_announce(const Game&, const Window&, Faction seat) {
  return {.verb = Verb::AnnounceCache, .seat = seat, .option = Option::First};
}

const VerbEntry kAnnounceCache(Verb::AnnounceCache, {refuse_announcement, offer_announcement,
                                                     declare_announcement, resolve_announcement});
const SiteEntry kAnnounceCacheSite(Site::AnnounceCache, {.must = must_announce});

void sell_from_cache_if(Game& game, Option time) {
  if (game.market.bidding.cache_time != time || game.table.treachery.cache.empty()) return;
  if (seats_with_room(game).empty() && game.table.reads(Reading::UnsellableCacheKept)) return;
  if (is_occupied(game.table, World::Richese)) {
    game.agenda.open(
        {.site = Site::PickCacheCard, .subject = occupier_of(game.table, World::Richese)});
  }
  game.agenda.open({.site = Site::OfferCache, .subject = Faction::Richese});
}

// The special Karama can empty the cache during a Black Market auction.
const Routine kAnnounce("richese.announce", [](Game& game, const Window&) {
  if (!game.table.treachery.cache.empty())
    game.agenda.open({.site = Site::AnnounceCache, .subject = Faction::Richese});
});
const Routine kFirstCacheLot("richese.first-cache-lot", [](Game& game, const Window&) {
  sell_from_cache_if(game, Option::First);
});
const Routine kLastCacheLot("richese.last-cache-lot", [](Game& game, const Window&) {
  sell_from_cache_if(game, Option::Last);
});

// ---- The occupier's pick

Refusal refuse_pick(const Game& game, const Window&, const Action& action) {
  return game.table.treachery.cache.contains(action.card) ? kAllowed : kNotInCache;
}

void offer_pick(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.cards = game.table.treachery.cache;
  offers.push_back(offer);
}

void pick(Game& game, const Window&, const Action& action) {
  game.market.bidding.picked = action.card;
  game.table.glimpses[action.seat] = {.power = Power::RicheseOccupied,
                                      .about = Faction::Richese,
                                      .cards = game.table.treachery.cache};
}

Action must_pick(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::PickCacheCard, .seat = seat, .card = game.table.treachery.cache.first()};
}

const VerbEntry kPickCacheCard(Verb::PickCacheCard, {refuse_pick, offer_pick, pick});
const SiteEntry kPickCacheCardSite(Site::PickCacheCard, {.must = must_pick});

// ---- The cache lot

Cards for_sale(const Game& game) {
  const Cards cache = game.table.treachery.cache;
  const Card picked = game.market.bidding.picked;
  return cache.contains(picked) ? Cards{picked} : cache;
}

Refusal refuse_cache_lot(const Game& game, const Window&, const Action& action) {
  if (!game.table.treachery.cache.contains(action.card)) return kNotInCache;
  if (!for_sale(game).contains(action.card)) return "the occupier of Richese picked another card";
  return kCacheMethods.contains(action.option) ? kAllowed
                                               : "a cache card is sold Once Around or silently";
}

void offer_cache_lot(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.cards = for_sale(game);
  offer.options = kCacheMethods;
  offers.push_back(offer);
}

void open_cache_lot(Game& game, const Window&, const Action& action) {
  game.market.bidding.picked = Card::None;
  game.market.bidding.cache_time = Option::None;
  game.table.treachery.cache.erase(action.card);
  open_lot(game, action.card, Power::RicheseCache, action.option);
  schedule_auction(game);
}

Action must_offer(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::OfferCache,
          .seat = seat,
          .option = Option::OnceAround,
          .card = for_sale(game).first()};
}

const VerbEntry kOfferCache(Verb::OfferCache, {refuse_cache_lot, offer_cache_lot, open_cache_lot});
const SiteEntry kOfferCacheSite(Site::OfferCache, {.must = must_offer});

Refusal refuse_unsold(const Game& game, const Window&, const Action& action) {
  return has_room(game, action.seat) ? kAllowed : "your hand is full";
}

void take_unsold(Game& game, const Window&, const Action& action) {
  game.table[action.seat].hand.insert(close_lot(game));
}

void remove_unsold(Game& game, const Window&, Faction) {
  game.table.treachery.removed.insert(close_lot(game));
}

const VerbEntry kTakeUnsold(Verb::TakeUnsold,
                            {refuse_unsold, offer_if_allowed<refuse_unsold>, take_unsold});
const SiteEntry kUnsold(Site::Unsold, {.passed = remove_unsold});

// ---- The special Karama

constexpr int kSpecialPrice = 3;

Refusal refuse_cache_purchase(const Game& game, const Window& window, const Action& action) {
  if (spare_spice(game, window, action.seat) < kSpecialPrice) return kTooPoor;
  return game.table.treachery.cache.contains(action.card) ? kAllowed : kNotInCache;
}

Refusal refuse_richese_special(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Richese)) return why;
  return at_rest(window) ? refuse_cache_purchase(game, window, action) : kNotAtRest;
}

void offer_richese_special(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!at_rest(window) || !offer_special(game, Faction::Richese, offer)) return;
  offer.cards = game.table.treachery.cache;
  if (!offer.cards.empty() && spare_spice(game, window, Faction::Richese) >= kSpecialPrice)
    offers.push_back(offer);
}

// The Karama has left the hand, so there is room.
void buy_from_cache(Game& game, const Window& window, const Action& action) {
  if (refuse_cache_purchase(game, window, action) != kAllowed) return;
  game.table[action.seat].spice -= kSpecialPrice;
  game.table.treachery.cache.erase(action.card);
  game.table[action.seat].hand.insert(action.card);
}

const VerbEntry kRicheseSpecial(Verb::RicheseSpecial,
                                {refuse_richese_special, offer_richese_special, declare_special,
                                 buy_from_cache});

}  // namespace

void schedule_richese_opening(Game& game) {
  const Table& table = game.table;
  if (table.advanced() && !table[Faction::Richese].hand.empty())
    game.agenda.open({.site = Site::BlackMarket, .subject = Faction::Richese});
  if (!table.treachery.cache.empty()) game.agenda.then(kAnnounce);
}

void schedule_cache_lot(Game& game, Option time) {
  if (!game.table.treachery.cache.empty())
    game.agenda.then(time == Option::First ? kFirstCacheLot : kLastCacheLot);
}

}  // namespace truthsayer::engine::market
