// Treachery cards that are played outside battle and movement, and ways to be rid of cards.
#include "engine/homeworlds/population.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

// Only a Karama can be reserved at rest, so holding one of these is enough.
Refusal refuse_at_rest(const Game& game, const Window& window, Faction seat, Card card) {
  if (!holds(game.table, seat, card)) return "you do not hold that card";
  return at_rest(window) ? kAllowed : kNotAtRest;
}

// ---- Amal

Refusal refuse_amal(const Game& game, const Window& window, const Action& action) {
  if (window.site != Site::Opening) return "Amal is played as a phase opens";
  return refuse_card(game, action.seat, action.card, {Card::Amal});
}

void offer_amal(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Amal;
  if (holds(game.table, offer.fixed.seat, Card::Amal))
    offer_if_allowed<refuse_amal>(game, window, offer, offers);
}

void play_amal(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, action.card);
  for (const Faction seat : game.table.seated)
    game.table[seat].spice -= half_rounded_up(game.table[seat].spice);
}

const VerbEntry kAmal(Verb::Amal, {refuse_amal, offer_amal, play_amal});

// ---- Distrans

Refusal refuse_sending(const Game& game, const Window& window, Faction seat) {
  if (const Refusal why = refuse_at_rest(game, window, seat, Card::Distrans)) return why;
  const bool bid_stands =
      window.site == Site::SilentBid || game.table.auction.high_bidder != Faction::None;
  return bid_stands ? "Distrans is not played during a bid" : kAllowed;
}

Refusal refuse_distrans(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_sending(game, window, action.seat)) return why;
  if (!targets_another(game.table, action)) return kNoSuchRival;
  if (!has_room(game, action.target)) return "that hand is full";
  return refuse_card(game, action.seat, action.card, Cards::all().without(Card::Distrans));
}

void offer_distrans(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (refuse_sending(game, window, seat) != kAllowed) return;
  offer.targets = seats_with_room(game).without(seat);
  offer.cards = free_cards(game, seat).without(Card::Distrans);
  if (!offer.targets.empty() && !offer.cards.empty()) offers.push_back(offer);
}

void play_distrans(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, Card::Distrans);
  pass_card(game.table, action.seat, action.target, action.card);
}

const VerbEntry kDistrans(Verb::Distrans, {refuse_distrans, offer_distrans, play_distrans});

// ---- Nullentropy Box

constexpr int kNullentropyPrice = 2;

Refusal refuse_opening_box(const Game& game, const Window& window, Faction seat) {
  if (const Refusal why = refuse_at_rest(game, window, seat, Card::NullentropyBox)) return why;
  return spare_spice(game, window, seat) < kNullentropyPrice ? kTooPoor : kAllowed;
}

Refusal refuse_nullentropy(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_opening_box(game, window, action.seat)) return why;
  return game.table.treachery.discard.contains(action.card)
             ? kAllowed
             : "that card is not on the discard pile";
}

void offer_nullentropy(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_opening_box(game, window, offer.fixed.seat) != kAllowed) return;
  offer.cards = game.table.treachery.discard;
  if (!offer.cards.empty()) offers.push_back(offer);
}

void play_nullentropy(Game& game, const Window&, const Action& action) {
  game.table[action.seat].spice -= kNullentropyPrice;
  take_from_discards(game, action.seat, action.card);
  discard(game, action.seat, Card::NullentropyBox);
}

const VerbEntry kNullentropy(Verb::Nullentropy,
                             {refuse_nullentropy, offer_nullentropy, play_nullentropy});

// ---- Semuta Drug

Refusal refuse_semuta(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_at_rest(game, window, action.seat, Card::SemutaDrug)) return why;
  return discarded_by_others(game, action.seat).contains(action.card)
             ? kAllowed
             : "name a card that another faction has just discarded";
}

void offer_semuta(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_at_rest(game, window, offer.fixed.seat, Card::SemutaDrug) != kAllowed) return;
  offer.cards = discarded_by_others(game, offer.fixed.seat);
  if (!offer.cards.empty()) offers.push_back(offer);
}

void play_semuta(Game& game, const Window&, const Action& action) {
  take_from_discards(game, action.seat, action.card);
  discard(game, action.seat, Card::SemutaDrug);
}

const VerbEntry kSemuta(Verb::Semuta, {refuse_semuta, offer_semuta, play_semuta});

// ---- High Kaitain

constexpr int kDiscardPrice = 2;

Refusal refuse_paying_to_discard(const Table& table, const Window& window, Faction seat) {
  if (window.site != Site::Closing || table.phase != Phase::Bidding)
    return "that is done as Bidding ends";
  if (seat != Faction::Emperor || !high_effect_applies(table, World::Kaitain))
    return "only the Emperor does that, while Kaitain is high";
  return table[seat].spice < kDiscardPrice ? kTooPoor : kAllowed;
}

Refusal refuse_paid_discard(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_paying_to_discard(game.table, window, action.seat)) return why;
  return refuse_card(game, action.seat, action.card);
}

void offer_paid_discard(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_paying_to_discard(game.table, window, offer.fixed.seat) == kAllowed)
    offer_own_card(game, window, offer, offers);
}

void pay_to_discard(Game& game, const Window&, const Action& action) {
  game.table[action.seat].spice -= kDiscardPrice;
  discard(game, action.seat, action.card);
}

const VerbEntry kPaidDiscard(Verb::PaidDiscard,
                             {refuse_paid_discard, offer_paid_discard, pay_to_discard});

// ---- The hand limit

void discard_down(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, action.card);
}

Action must_discard(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::DiscardDown, .seat = seat, .card = free_cards(game, seat).first()};
}

const VerbEntry kDiscardDown(Verb::DiscardDown, {refuse_own_card, offer_own_card, discard_down});
const SiteEntry kDiscardDownSite(Site::DiscardDown, {.must = must_discard});

}  // namespace
}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

bool schedule_discard_down(Game& game) {
  const Factions over = game.table.seated.where(
      [&](Faction seat) { return game.table[seat].hand.size() > hand_limit(game, seat); });
  if (over.empty()) return false;
  const Seats order = storm_order(game.table);
  const Faction first = order[order.find_if([&](Faction seat) { return over.contains(seat); })];
  game.agenda.open({.site = Site::DiscardDown, .subject = first});
  return true;
}

}  // namespace truthsayer::engine
