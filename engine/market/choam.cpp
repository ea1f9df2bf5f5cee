// CHOAM's trade in cards, the question that low Tupile allows, and CHOAM Betrayal.
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/occasions.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr int kWorthlessPrice = 2;
constexpr int kCardPrice = 3;

Refusal refuse_goods(Cards held, Cards goods) {
  if (goods.empty()) return "name at least one card";
  return held.includes(goods) ? kAllowed : "you do not hold all of those cards to sell";
}

// ---- Selling at the end of a phase

bool may_sell(const Window& window, Faction seat) {
  return seat == Faction::Choam && window.site == Site::Closing;
}

// The cards of `among` that CHOAM may sell while it keeps `kept`.
Cards saleable(const Table& table, Cards among, Cards kept) {
  const bool worthless_too = !high_effect_applies(table, World::Tupile);
  return among.where([&](Card card) {
    return kWorthlessCards.contains(card) ? worthless_too
                                          : kept.without(card).meets(copies_of(card));
  });
}

Refusal refuse_sale(const Game& game, const Window& window, const Action& action) {
  if (!may_sell(window, action.seat)) return "CHOAM sells cards as a phase ends";
  const Cards hand = game.table[action.seat].hand;
  if (const Refusal why = refuse_goods(hand, action.cards)) return why;
  return saleable(game.table, action.cards, hand - action.cards) == action.cards
             ? kAllowed
             : "you sell only surplus copies and, unless Tupile is high, Worthless cards";
}

void offer_sale(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_sell(window, offer.fixed.seat)) return;
  const Cards hand = game.table[Faction::Choam].hand;
  offer.any_cards = saleable(game.table, hand, hand);
  if (!offer.any_cards.empty()) offers.push_back(offer);
}

void declare_sale(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::ChoamSell);
}

void resolve_sale(Game& game, const Window& window, const Action& action) {
  if (stop_if_cancelled(game, action.verb, Power::ChoamSell) ||
      refuse_sale(game, window, action) != kAllowed)
    return;
  game.table[action.seat].spice += kWorthlessPrice * (action.cards & kWorthlessCards).size() +
                                   kCardPrice * (action.cards - kWorthlessCards).size();
  discard(game, action.seat, action.cards);
}

const VerbEntry kSellCards(Verb::SellCards, {refuse_sale, offer_sale, declare_sale, resolve_sale});

// ---- The special Karama

// Whether CHOAM could still pay for its bid without these cards.
bool can_part_with(const Table& table, Cards cards) {
  return !has_overbid(table, Faction::Choam) ||
         (table[Faction::Choam].hand - cards).meets(kKaramas);
}

Refusal refuse_clearance(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Choam)) return why;
  if (!at_rest(window)) return kNotAtRest;
  if (!can_part_with(game.table, action.cards.with(action.karama)))
    return "you must keep a Karama to pay for your bid";
  return refuse_goods(game.table[action.seat].hand.without(action.karama), action.cards);
}

void offer_clearance(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!at_rest(window) || !offer_special(game, Faction::Choam, offer)) return;
  for (const Card karama : offer.karamas) {
    offer.karamas = {karama};
    offer.any_cards = game.table[Faction::Choam].hand.without(karama).where([&](Card card) {
      return can_part_with(game.table, {karama, card});
    });
    if (!offer.any_cards.empty()) offers.push_back(offer);
  }
}

void resolve_clearance(Game& game, const Window&, const Action& action) {
  if (!game.table[action.seat].hand.includes(action.cards) ||
      !can_part_with(game.table, action.cards))
    return;
  game.table[action.seat].spice += kCardPrice * action.cards.size();
  discard(game, action.seat, action.cards);
}

const VerbEntry kChoamSpecial(Verb::ChoamSpecial, {refuse_clearance, offer_clearance,
                                                   declare_special, resolve_clearance});

// ---- Low Tupile

constexpr Options kCountable{Option::Weapon, Option::Defense};
constexpr Cards kAllWeapons =
    (kProjectileWeapons | kPoisonWeapons | kSpecialWeapons).with(Card::Lasgun);
constexpr Cards kAllDefenses = kShields | kSnoopers | kSpecialDefenses;

// This low face is an advantage, which an occupier takes away.
Refusal refuse_questioning(const Table& table, const Window& window, Faction seat) {
  if (seat != Faction::Choam || !is_low(table, World::Tupile) || is_occupied(table, World::Tupile))
    return "only CHOAM asks that, while Tupile is low and unoccupied";
  return at_rest(window) ? kAllowed : kNotAtRest;
}

Factions open_to_question(const Game& game) {
  const Table& table = game.table;
  Factions met = present_at(table, Place::Tupile);
  for (const World world : worlds_in_play(table)) {
    if (count_at(table, Faction::Choam, place_of(world)) > 0) met.insert(card_of(world).native);
  }
  return met.without(Faction::Choam) - game.market.questioned;
}

Refusal refuse_question(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_questioning(game.table, window, action.seat)) return why;
  if (!open_to_question(game).contains(action.target))
    return "you ask a faction once, while it is on Tupile or you are on its Homeworld";
  return kCountable.contains(action.option) ? kAllowed : "ask for weapons or for defenses";
}

void offer_question(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_questioning(game.table, window, offer.fixed.seat) != kAllowed) return;
  offer.targets = open_to_question(game);
  offer.options = kCountable;
  if (!offer.targets.empty()) offers.push_back(offer);
}

void question(Game& game, const Window&, const Action& action) {
  const Player& target = game.table[action.target];
  const Cards counted = action.option == Option::Weapon ? kAllWeapons : kAllDefenses;
  game.market.questioned.insert(action.target);
  game.table.glimpses[action.seat] = {.power = Power::TupileLow,
                                      .about = action.target,
                                      .number = target.spice,
                                      .count = (target.hand & counted).size()};
}

const VerbEntry kQuestionByTupile(Verb::QuestionByTupile,
                                  {refuse_question, offer_question, question});

// ---- CHOAM Betrayal

Refusal refuse_betrayal(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel(game.table, action, Power::ChoamBetrayal)) return why;
  if (!at_rest(window)) return kNotAtRest;
  if (game.table.auction.high_bidder == Faction::Choam) return kBacksBid;
  const bool needs_card = game.table.reads(Reading::ChoamBetrayalEmptyHandRefused);
  return needs_card && game.table[Faction::Choam].hand.empty() ? "CHOAM holds no card" : kAllowed;
}

void offer_betrayal(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = Power::ChoamBetrayal;
  offer_if_allowed<refuse_betrayal>(game, window, offer, offers);
}

void play_betrayal(Game& game, const Window&, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.agenda.open({.site = Site::PickCard, .subject = Faction::Choam, .power = action.power});
}

void discard_picked(Game& game, const Window& window, const Action& action) {
  discard(game, window.subject, action.card);
}

const VerbEntry kChoamBetrayal(Verb::ChoamBetrayal,
                               {refuse_betrayal, offer_betrayal, play_betrayal});
const SiteEntry kPickFromChoam(Site::PickCard, Power::ChoamBetrayal,
                               {.outcomes = hand_outcomes, .run = discard_picked});

}  // namespace
}  // namespace truthsayer::engine::market
