// Whether a saved game respects the lifetimes of the market's memory.
#include "engine/core/play.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

bool is_scheduled(const Game& game, Site site) {
  const Agenda::Tasks& tasks = game.agenda.tasks();
  return tasks.find_if([&](const Task& task) {
    return task.routine == nullptr && task.window.site == site;
  }) < tasks.size();
}

Refusal check_auction(const Game& game) {
  const Table& table = game.table;
  const Auction& auction = table.auction;
  if (auction.source == Power::None) {
    const bool idle =
        auction == Auction{} && table.treachery.lot.empty() && game.market.bidding.passed.empty();
    return idle ? kAllowed : "there is a lot or a bid, but no auction";
  }
  constexpr Powers kSources{Power::BidAuction, Power::RicheseCache, Power::RicheseBlackMarket};
  constexpr Options kMethods{Option::OpenAuction, Option::OnceAround, Option::OnceAroundReversed,
                             Option::Silent};
  if (!kSources.contains(auction.source) || !kMethods.contains(auction.method) ||
      (auction.source != Power::BidAuction && !table.seats(Faction::Richese))) {
    return "the auction is of no kind that this game has";
  }
  if (table.treachery.lot.size() != 1) return "an auction needs exactly one card";
  if (auction.high_bidder == Faction::None)
    return auction.bid == 0 ? kAllowed : "a bid stands without a bidder";
  if (!table.seats(auction.high_bidder) || auction.bid < 0) return "the standing bid is impossible";
  // A card may be on its way to pay, and the Bene Gesserit's may have been lost on that way.
  const bool by_card =
      table[auction.high_bidder].hand.meets(kKaramas) ||
      (!game.declared.empty() && game.declared.front().action.verb == Verb::PayWithKarama) ||
      (auction.high_bidder == Faction::BeneGesserit && table.advanced());
  const bool backed = auction.bid <= means_of(table, auction.high_bidder) ||
                      (auction.source == Power::BidAuction && by_card);
  return backed ? kAllowed : "the high bidder cannot pay its bid";
}

Refusal check_bidding(const Game& game) {
  const Table& table = game.table;
  const BiddingMemory& bidding = game.market.bidding;
  if (table.phase != Phase::Bidding) {
    const bool idle = bidding == BiddingMemory{} && table.auction == Auction{} &&
                      table.treachery.lot.empty() && table.treachery.row.empty();
    return idle ? kAllowed : "an auction has outlived Bidding";
  }
  if (!Range{0, table.seated.size()}.contains(bidding.lots_to_draw) ||
      !Range{0, 2}.contains(bidding.lots_displaced)) {
    return "the number of lots is impossible";
  }
  if (!table.seated.includes(
          bidding.passed.with(bidding.last_opener).with(bidding.sapho).without(Faction::None)))
    return "a bidder is not in the game";
  const bool pick_stands =
      table.treachery.cache.contains(bidding.picked) && window_of(game).site == Site::OfferCache;
  if (bidding.picked != Card::None && !pick_stands) return "the picked cache card is orphaned";
  for (const Faction seat : table.seated) {
    if (bidding.aid[seat] < 0) return "a bid names less than no aid";
  }
  if (window_of(game).site == Site::AfterPurchase &&
      !market::holds(table, window_of(game).subject, bidding.bought)) {
    return "the card just bought is not in the buyer's hand";
  }
  return check_auction(game);
}

Refusal check_revived(const RevivalMemory& revival, Faction seat) {
  const Revived& revived = revival.revived[seat];
  const Quote& quote = revival.quotes[seat];
  if (!Range{0, revived.forces}.contains(revived.free) ||
      !Range{0, seat == Faction::Emperor ? 3 : 0}.contains(revived.for_ally)) {
    return "a count of revivals is impossible";
  }
  const bool sound =
      quote == Quote{} ||
      (quote.price >= 0 &&
       (quote.kwisatz ? seat == Faction::Atreides : five_leaders_of(seat).contains(quote.leader)));
  return sound ? kAllowed : "a price is quoted for the wrong leader";
}

Refusal check_revival(const Game& game) {
  const Table& table = game.table;
  const RevivalMemory& revival = game.market.revival;
  if (table.phase != Phase::Revival) {
    const bool idle = revival == RevivalMemory{.placeable = revival.placeable};
    return idle ? kAllowed : "the terms of a revival have outlived the phase";
  }
  if (!table.seated.includes(revival.bonus_at_start | revival.no_free | revival.stopped |
                             revival.raised_free | revival.raised_limit)) {
    return "the terms of a revival name a faction that is not in the game";
  }
  for (const Faction seat : table.seated) {
    if (const Refusal why = check_revived(revival, seat)) return why;
  }
  return kAllowed;
}

// A Ghola card or an Ambassador can earn this permit in any phase.
Refusal check_placing(const Game& game) {
  const Forces placeable = game.market.revival.placeable;
  const Window& window = window_of(game);
  if (placeable.empty() == (window.site == Site::PlaceRevived))
    return "the permit to place revived forces is missing or orphaned";
  const bool present =
      placeable.covers({}) &&
      (placeable.empty() || reserves_of(game.table, window.subject).covers(placeable));
  return present ? kAllowed : "the revived forces to place are not in reserve";
}

Refusal check_deals(const Game& game) {
  const Table& table = game.table;
  const MarketMemory& memory = game.market;
  const bool swapping = window_of(game).site == Site::SwapReply;
  if (swapping ? !market::holds(table, Faction::Choam, memory.swap_offer)
               : memory.swap_offer != Card::None) {
    return "the card offered in a swap is missing or orphaned";
  }
  if (is_scheduled(game, Site::GiveCard) ? !table.seats(memory.robbed)
                                         : memory.robbed != Faction::None) {
    return "the cards that Harkonnen owes are missing or orphaned";
  }
  Factions ordered;
  for (const Faction seat : memory.sapho_order) ordered.insert(seat);
  if (!ordered.empty() &&
      (ordered != table.seated || memory.sapho_order.size() != table.setup.seats.size())) {
    return "the order set by Juice of Sapho is not an order of the seats";
  }
  return ordered.with(Faction::None).contains(memory.sapho_seat)
             ? kAllowed
             : "Juice of Sapho has a player, but no order";
}

}  // namespace

Refusal check_saved_market(const Game& game) {
  const Table& table = game.table;
  const MarketMemory& memory = game.market;
  if (!table.seated.includes(memory.elite_revived | memory.leaderless | memory.questioned))
    return "the market remembers a faction that is not in the game";
  if (memory.choam_pays_charity && (table.phase != Phase::Charity || !table.seats(Faction::Choam)))
    return "CHOAM pays charity only in that phase";
  if (memory.inflation_turned && table.inflation == Inflation::Unused)
    return "the Inflation token has turned without being used";
  if (const Refusal why = check_bidding(game)) return why;
  if (const Refusal why = check_revival(game)) return why;
  if (const Refusal why = check_placing(game)) return why;
  return check_deals(game);
}

}  // namespace truthsayer::engine
