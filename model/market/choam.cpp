// CHOAM's trade in cards, its question from Tupile, and its Betrayal.
#include "model/homeworlds/occupation.hpp"
#include "model/market/cards.hpp"
#include "model/market/deal_rules.hpp"
#include "model/market/moments.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kChoamAlly{"choam.ally", Status::Printed, Source::FactionSheet,
                        "Once a turn, as a phase closes, CHOAM may offer its ally a card for a "
                        "card; it may also pay for the ally's battle support."};

const Clause kTupileCount{"homeworld.tupile.low.count", Status::Provisional, Source::HomeworldCard,
                          "Each card counts by its printed class: Weirding Way as a weapon, "
                          "Chemistry as a defense, a Worthless card as neither."};

constexpr Cards kWeaponCards =
    (kProjectileWeapons | kPoisonWeapons | kSpecialWeapons).with(Card::Lasgun);
constexpr Cards kDefenseCards = kShields | kSnoopers | kSpecialDefenses;

CardSale<Plain> sale_of(const Table& table, const Action& action) {
  const Cards kept = table[action.seat].hand - action.cards;
  const Cards useful = action.cards - kWorthlessCards;
  const int surplus = useful.where([&](Card card) { return kept.meets(copies_of(card)); }).size();
  return {
      .worthless = (action.cards & kWorthlessCards).size(),
      .surplus = surplus,
      .others = useful.size() - surplus,
      .special = action.verb == Verb::ChoamSpecial,
      .tupile = facts_of(table, World::Tupile),
  };
}

void sell(State& state, const Window& /*window*/, const Action& action) {
  if (cards_free(state, action.seat, action.cards)) return;
  CardSale<Plain> facts = sale_of(state.table(), action);
  facts.cancelled = !facts.special && cancelled(state, Power::ChoamSell);
  if (!state.ask(kCardSaleRule, facts).allowed) return;
  gain(state, action.seat, state.enact(kCardSaleRule, facts).proceeds);
  for (const Card card : action.cards) discard(state, action.seat, card);
}

Objection may_sell(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Choam || window.site != Site::Closing) {
    return {kChoamSell, "only CHOAM can do this, as a phase closes"};
  }
  if (action.cards.empty()) return {kChoamSell, "no card is named"};
  if (const Objection no = may_try_again(state, action.verb, Power::ChoamSell)) return no;
  if (const Objection no = cards_free(state, action.seat, action.cards)) return no;
  const auto sale = state.ask(kCardSaleRule, sale_of(state.table(), action));
  if (sale.allowed) return {};
  if (sale.others > 0) return {kChoamSell, "a card is neither Worthless nor a spare copy"};
  return {kTupileHigh, "Worthless cards cannot be sold"};
}

void declare_sale(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::ChoamSell);
}

Objection may_sell_any(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kChoamSpecial, kNotAtRest};
  if (const Objection no = special_eligible(state, action, Faction::Choam)) return no;
  if (action.cards.empty() || action.cards.contains(action.karama)) {
    return {kChoamSpecial, "it sells one or more cards besides the Karama"};
  }
  return cards_free(state, action.seat, action.cards.with(action.karama));
}

void note_unsold_worthless(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table[Faction::Choam].hand.meets(kWorthlessCards) && high_effect(table, World::Tupile)) {
    state.fire(kTupileHigh);
  }
}

Objection may_offer_swap(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Choam || state.table()[action.seat].ally == Faction::None ||
      window.site != Site::Closing) {
    return {kChoamAlly, "only CHOAM can do this, with an ally, as a phase closes"};
  }
  if (state.market.swap_used) return {kChoamAlly, "the turn's swap has been offered"};
  if (const Objection no = unless_cancelled(state, Power::ChoamAlly)) return no;
  return card_free(state, action.seat, action.card);
}

void declare_swap(State& state, const Window& /*window*/, const Action& action) {
  state.market.swap_used = true;
  owe_karama(state, action.seat, Power::ChoamAlly);
}

void offer_swap(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::ChoamAlly) or card_free(state, action.seat, action.card)) return;
  state.market.phase.exchange = {.offered = action.card};
  state.owe(kChoamAlly, {Site::SwapReply, state.table()[action.seat].ally});
}

Objection may_accept_swap(const State& state, const Window& /*window*/, const Action& action) {
  return card_free(state, action.seat, action.card);
}

void accept_swap(State& state, const Window& /*window*/, const Action& action) {
  pass_card(state, state.market.phase.exchange.offered, Faction::Choam, action.seat);
  pass_card(state, action.card, action.seat, Faction::Choam);
  state.fire(kChoamAlly);
}

bool visits(const Table& table, Faction visitor, Faction host) {
  for (const World world : worlds_in_play(table)) {
    if (native_of(world) == host && foreigners_on(table, world).contains(visitor)) return true;
  }
  return false;
}

TupileQuestion<Plain> question_of(const State& state, Faction target) {
  const Table& table = state.table();
  return {
      .tupile = facts_of(table, World::Tupile),
      .in_contact = visits(table, Faction::Choam, target) || visits(table, target, Faction::Choam),
      .asked_before = state.market.questioned_by_tupile.contains(target),
  };
}

Objection may_question(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Choam) return {kTupileLow, "only CHOAM can ask this"};
  if (!at_rest(window)) return {kTupileLow, kNotAtRest};
  if (!names_another_seat(state, action)) return {kTupileLow, kNoOtherSeat};
  if (action.option != Option::Weapon && action.option != Option::Defense) {
    return {kTupileLow, "the count is of weapons or of defenses"};
  }
  if (state.ask(kTupileQuestionRule, question_of(state, action.target)).allowed) return {};
  return {kTupileLow, "Tupile gives no question to that faction now"};
}

void question(State& state, const Window& /*window*/, const Action& action) {
  const Player& asked = state.table()[action.target];
  const Cards kind = action.option == Option::Weapon ? kWeaponCards : kDefenseCards;
  state.markers().glimpses[action.seat] = {.power = Power::TupileLow,
                                           .about = action.target,
                                           .number = asked.spice,
                                           .count = (asked.hand & kind).size()};
  state.market.questioned_by_tupile.insert(action.target);
  state.fire(asked.hand.empty() ? kTupileLow : kTupileCount);
}

ForcedDiscard<Plain> forced_discard_of(const Table& table) {
  return {.hand = table[Faction::Choam].hand.size()};
}

Objection may_betray(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kChoamBetrayal, kNotAtRest};
  if (const Objection no = panel_eligible(state, action, Power::ChoamBetrayal)) return no;
  if (state.table().auction.high_bidder == Faction::Choam)
    return {kChoamBetrayal, "the high bidder's hand stays as it is until the sale"};
  if (state.ask(kForcedDiscardRule, forced_discard_of(state.table())).allowed) return {};
  return {kChoamBetrayal, "CHOAM holds no card"};
}

void betray(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  if (state.ask(kForcedDiscardRule, forced_discard_of(state.table())).discards == 0) return;
  state.owe(kChoamBetrayal, {Site::PickCard, Faction::Choam, action.power});
}

Objection in_choams_hand(const State& state, const Window& window, const Action& action) {
  if (state.table()[window.subject].hand.contains(action.card)) return {};
  return {kChoamBetrayal, "CHOAM does not hold that card"};
}

void lose_card(State& state, const Window& window, const Action& action) {
  discard(state, window.subject, action.card);
  state.fire(kChoamBetrayal);
}

const VerbEntry kSellVerb{Verb::SellCards, {may_sell, declare_sale, sell}};
const VerbEntry kSpecialVerb{Verb::ChoamSpecial, {.eligible = may_sell_any, .resolve = sell}};
const Watcher kUnsoldWorthless{Watcher::When::Closes, Site::Closing, note_unsold_worthless};
const VerbEntry kOfferVerb{Verb::OfferSwap, {may_offer_swap, declare_swap, offer_swap}};
const SiteEntry kReplySite{Site::SwapReply, {}};
const VerbEntry kAcceptVerb{Verb::AcceptSwap, {may_accept_swap, accept_swap}};
const VerbEntry kQuestionVerb{Verb::QuestionByTupile, {may_question, question}};
const VerbEntry kBetrayalVerb{Verb::ChoamBetrayal, {may_betray, betray}};
const SiteEntry kBetrayalSite{
    Site::PickCard, Power::ChoamBetrayal, {.possible = in_choams_hand, .outcome = lose_card}};

}  // namespace
}  // namespace truthsayer::model
