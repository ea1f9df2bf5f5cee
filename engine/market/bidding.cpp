// The Bidding phase: dealing the row, the Ixians' hand in it, and bringing each card up.
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

// ---- The pool

// An occupier of Ix inspects the pool by a Homeworld effect, which nothing can cancel.
bool is_pool_inspected(const Game& game) {
  return game.table.seats(Faction::Ixians) &&
         (is_occupied(game.table, World::Ix) || !cancelled(game, Power::IxiansBidding));
}

const Routine kShowPool("bidding.show-pool", [](Game& game, const Window&) {
  const Table& table = game.table;
  if (table.treachery.inspected.empty()) return;
  const Faction inspector =
      is_occupied(table, World::Ix) ? occupier_of(table, World::Ix) : Faction::Ixians;
  game.agenda.open({.site = Site::ReturnCard, .subject = inspector});
  for (int left = table.treachery.inspected.size() - 1; left > 0; --left)
    game.agenda.open({.site = Site::DealInspected, .power = Power::IxiansBidding});
});

const Routine kDrawPool("bidding.draw-pool", [](Game& game, const Window&) {
  const int lots = game.market.bidding.lots_to_draw;
  game.market.bidding.lots_to_draw = 0;
  if (is_pool_inspected(game)) {
    for (int card = 0; card <= lots; ++card)
      draw_treachery(game, Faction::Ixians, Power::IxiansBidding);
    game.agenda.then(kShowPool);
  } else {
    for (int card = 0; card < lots; ++card) draw_treachery(game, Faction::None, Power::BidPool);
  }
});

void count_pool(Game& game, const Window&, const Action&) {
  BiddingMemory& bidding = game.market.bidding;
  bidding.lots_to_draw = greater(0, seats_with_room(game).size() - bidding.lots_displaced);
  bidding.uncounted = game.table.seated - seats_with_room(game);
  if (bidding.lots_to_draw == 0) return;
  if (game.table.seats(Faction::Ixians) && !is_occupied(game.table, World::Ix))
    attempt(game, Faction::Ixians, Power::IxiansBidding, Answers::Both);
  game.agenda.then(kDrawPool);
}

void draw_into_row(Game& game, const Window&, const Action& action) {
  take_from_deck(game, action.card);
  game.table.treachery.row.push_back(action.card);
}

void draw_for_inspection(Game& game, const Window&, const Action& action) {
  take_from_deck(game, action.card);
  game.table.treachery.inspected.insert(action.card);
}

void deal_into_row(Game& game, const Window&, const Action& action) {
  game.table.treachery.inspected.erase(action.card);
  game.table.treachery.row.push_back(action.card);
}

const SiteEntry kCountPool(Site::CountPool, {.run = count_pool});
const SiteEntry kDrawIntoRow(Site::DrawTreachery, Power::BidPool,
                             {.outcomes = treachery_outcomes, .run = draw_into_row});
const SiteEntry kDrawForInspection(Site::DrawTreachery, Power::IxiansBidding,
                                   {.outcomes = treachery_outcomes, .run = draw_for_inspection});
const SiteEntry kDealIntoRow(Site::DealInspected, Power::IxiansBidding,
                             {.outcomes = inspected_outcomes, .run = deal_into_row});

constexpr Options kEndsOfDeck{Option::Top, Option::Bottom};

Refusal refuse_return(const Game& game, const Window&, const Action& action) {
  if (!game.table.treachery.inspected.contains(action.card))
    return "that is not one of the cards drawn";
  return kEndsOfDeck.contains(action.option) ? kAllowed : "choose the top or the bottom";
}

void offer_return(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.cards = game.table.treachery.inspected;
  offer.options = kEndsOfDeck;
  offers.push_back(offer);
}

void return_card(Game& game, const Window&, const Action& action) {
  TreacheryZones& zones = game.table.treachery;
  game.table.glimpses[action.seat] = {.power = Power::IxiansBidding, .cards = zones.inspected};
  zones.inspected.erase(action.card);
  if (action.option == Option::Top) {
    zones.top.insert(0, action.card);
  } else {
    zones.bottom.push_back(action.card);
  }
}

Action must_return(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::ReturnCard,
          .seat = seat,
          .option = Option::Top,
          .card = game.table.treachery.inspected.first()};
}

const VerbEntry kReturnCard(Verb::ReturnCard, {refuse_return, offer_return, return_card});
const SiteEntry kReturnCardSite(Site::ReturnCard, {.must = must_return});

// ---- The row

extern const Routine kNextLot;

void next_lot(Game& game, const Window&) {
  if (game.table.treachery.row.empty()) return;
  game.agenda.open({.site = Site::OpenLot});
  game.agenda.then(kNextLot);
}

const Routine kNextLot("bidding.next-lot", next_lot);

void open_ordinary_lot(Game& game, const Window&, const Action&) {
  Table& table = game.table;
  open_lot(game, table.treachery.row.take(0), Power::BidAuction, Option::OpenAuction);
  if (table.advanced() && !game.market.bidding.technology_used &&
      !table[Faction::Ixians].hand.empty()) {
    game.agenda.open({.site = Site::Technology, .subject = Faction::Ixians});
  }
  schedule_auction(game);
}

const SiteEntry kOpenLot(Site::OpenLot, {.run = open_ordinary_lot});

// The attempt is the phase's one use, whatever becomes of it.
void declare_technology(Game& game, const Window&, const Action& action) {
  game.market.bidding.technology_used = true;
  attempt(game, action.seat, Power::IxiansTechnology, Answers::Both);
}

void resolve_technology(Game& game, const Window&, const Action& action) {
  Table& table = game.table;
  if (cancelled(game, Power::IxiansTechnology) || !holds(table, action.seat, action.card)) return;
  table[action.seat].hand = table[action.seat].hand.without(action.card) | table.treachery.lot;
  table.treachery.lot = {action.card};
}

const VerbEntry kTechnology(Verb::Technology, {refuse_own_card, offer_own_card, declare_technology,
                                               resolve_technology});

// ---- The Harkonnen special Karama

// Hand sizes are public in this phase.
int most_to_take(const Table& table, Faction target) { return table[target].hand.size(); }

Refusal refuse_taking(const Game& game, const Window&, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Harkonnen)) return why;
  if (game.table.phase != Phase::Bidding) return "that is played in Bidding";
  if (!targets_another(game.table, action)) return kNoSuchRival;
  if (action.target == game.table.auction.high_bidder) return kBacksBid;
  if (action.amount < 1 || action.amount > most_to_take(game.table, action.target))
    return "take at least 1 card, and no more than that hand holds";
  return kAllowed;
}

void offer_taking(const Game& game, const Window&, Offer& offer, Offers& offers) {
  if (game.table.phase != Phase::Bidding || !offer_special(game, Faction::Harkonnen, offer)) return;
  for (const Faction target :
       others(game.table, Faction::Harkonnen).without(game.table.auction.high_bidder)) {
    offer.fixed.target = target;
    offer.amount = {1, most_to_take(game.table, target)};
    if (offer.amount.most > 0) offers.push_back(offer);
  }
}

const Routine kCardsGivenBack("bidding.cards-given-back", [](Game& game, const Window&) {
  game.market.robbed = Faction::None;
});

void resolve_taking(Game& game, const Window&, const Action& action) {
  if (action.amount > most_to_take(game.table, action.target)) return;
  game.market.robbed = action.target;
  for (int card = 0; card < action.amount; ++card) {
    game.agenda.open(
        {.site = Site::PickCard, .subject = action.target, .power = Power::HarkonnenSpecial});
  }
  for (int card = 0; card < action.amount; ++card)
    game.agenda.open({.site = Site::GiveCard, .subject = action.seat});
  game.agenda.then(kCardsGivenBack);
}

void take_card(Game& game, const Window& window, const Action& action) {
  pass_card(game.table, window.subject, Faction::Harkonnen, action.card);
}

void give_card(Game& game, const Window&, const Action& action) {
  pass_card(game.table, action.seat, game.market.robbed, action.card);
}

Action must_give(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::GiveCard, .seat = seat, .card = free_cards(game, seat).first()};
}

const VerbEntry kHarkonnenSpecial(Verb::HarkonnenSpecial,
                                  {refuse_taking, offer_taking, declare_special, resolve_taking});
const SiteEntry kTakeCard(Site::PickCard, Power::HarkonnenSpecial,
                          {.outcomes = hand_outcomes, .run = take_card});
const VerbEntry kGiveCard(Verb::GiveCard, {refuse_own_card, offer_own_card, give_card});
const SiteEntry kGiveCardSite(Site::GiveCard, {.must = must_give});

}  // namespace

Factions seats_with_room(const Game& game) {
  return game.table.seated.where([&](Faction seat) { return has_room(game, seat); });
}

}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

void schedule_bidding(Game& game) {
  market::schedule_richese_opening(game);
  game.agenda.open({.site = Site::CountPool});
  market::schedule_cache_lot(game, Option::First);
  game.agenda.then(market::kNextLot);
  market::schedule_cache_lot(game, Option::Last);
}

}  // namespace truthsayer::engine
