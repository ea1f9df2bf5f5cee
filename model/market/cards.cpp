// Treachery cards that are played, taken, given or discarded as free actions.
#include "model/market/cards.hpp"

#include "model/market/deal_rules.hpp"
#include "model/market/deals.hpp"
#include "model/market/moments.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

// These three fire through the clauses of their cards.
const Clause kBaseSpecials{"card.base", Status::Printed, Source::TreacheryCard,
                           "Hajr and Tleilaxu Ghola each act once and are then discarded."};
const Clause kRicheseSpecials{"card.richese", Status::Printed, Source::TreacheryCard,
                              "A card from the Richese cache is discarded after one use."};
const Clause kEcazSpecials{"card.ecaz", Status::Printed, Source::TreacheryCard,
                           "A card of the Ecaz and Moritani set is discarded after one use."};

const Clause kDistrans{
    "card.richese.distrans", Status::Printed, Source::TreacheryCard,
    "Except while a bid stands or a silent auction runs, Distrans passes another card to any seat "
    "that has room for it."};

const Clause kSemuta{"card.richese.semuta", Status::Printed, Source::TreacheryCard,
                     "Semuta Drug picks up a card that another seat has just discarded."};
const Clause kCacheGift{"richese.ally.cards", Status::Printed, Source::FactionSheet,
                        "Richese may pass its ally a card of its hand that came from the cache."};
const Clause kCacheFee{
    "richese.special.payee", Status::Provisional, Source::FactionSheet,
    "The 3 spice of Richese's special Karama go to the bank, and not to the Emperor."};
const Clause kDiscardDown{"faction.setup.discard-down", Status::Composed, Source::StepOrder,
                          "A seat with more cards than its limit discards the surplus by choice "
                          "before play goes on."};

constexpr const char* kNoRoom = "the other hand is full";

Objection may_play_amal(const State& state, const Window& window, const Action& action) {
  if (window.site != Site::Opening) return {kAmal, "Amal is played as a phase opens"};
  return card_playable(state, action, Card::Amal, kAmal);
}

void play_amal(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  for (const Faction seat : state.table().seated) {
    spend(state, seat, state.enact(kAmalRule, {.spice = state.table()[seat].spice}).loss);
  }
}

// For the cards whose `card` field names what they act on.
Objection may_use(const State& state, const Window& window, Faction seat, Card card,
                  const Clause& clause) {
  return at_rest(window) ? card_free(state, seat, card) : Objection{clause, kNotAtRest};
}

Objection may_play_distrans(const State& state, const Window& window, const Action& action) {
  if (const Objection no = may_use(state, window, action.seat, Card::Distrans, kDistrans))
    return no;
  if (window.site == Site::SilentBid or
      (window.site == Site::Bid and state.table().auction.high_bidder != Faction::None))
    return {kDistrans, "Distrans is not played during a bid"};
  if (action.card == Card::Distrans) return {kDistrans, "Distrans cannot send itself"};
  if (!names_another_seat(state, action)) return {kDistrans, kNoOtherSeat};
  if (!has_room(state, action.target)) return {kDistrans, kNoRoom};
  return card_free(state, action.seat, action.card);
}

void play_distrans(State& state, const Window& /*window*/, const Action& action) {
  pass_card(state, action.card, action.seat, action.target);
  discard(state, action.seat, Card::Distrans);
  state.fire(kDistrans);
}

Objection can_pay_fee(const State& state, const Window& window, Faction seat, bool by_box) {
  if (state.ask(kCardFeeRule, {.by_box = by_box}).price <= spare_spice(state, window, seat))
    return {};
  return {by_box ? kNullentropy : kRicheseSpecial, "the seat cannot pay"};
}

void buy_card(State& state, const Action& action, bool by_box) {
  spend(state, action.seat, state.enact(kCardFeeRule, {.by_box = by_box}).price);
  state.ledger.move_card(action.card, by_box ? CardAt::Discard : CardAt::Cache,
                         {CardAt::Hand, action.seat});
}

Objection may_open_box(const State& state, const Window& window, const Action& action) {
  if (const Objection no =
          may_use(state, window, action.seat, Card::NullentropyBox, kNullentropy)) {
    return no;
  }
  if (!state.table().treachery.discard.contains(action.card)) {
    return {kNullentropy, "that card is not in the discard pile"};
  }
  return can_pay_fee(state, window, action.seat, true);
}

void open_box(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, Card::NullentropyBox);
  buy_card(state, action, true);
}

Objection may_play_semuta(const State& state, const Window& window, const Action& action) {
  if (const Objection no = may_use(state, window, action.seat, Card::SemutaDrug, kSemuta))
    return no;
  if (discarded_by_others(state, action.seat).contains(action.card)) return {};
  return {kSemuta, "no other seat has just discarded that card"};
}

void play_semuta(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, Card::SemutaDrug);
  state.ledger.move_card(action.card, CardAt::Discard, {CardAt::Hand, action.seat});
  state.fire(kSemuta);
}

Objection may_give_cache_card(const State& state, const Window& window, const Action& action) {
  const Faction ally = state.table()[action.seat].ally;
  if (action.seat != Faction::Richese || ally == Faction::None) {
    return {kCacheGift, "only Richese can do this, for an ally"};
  }
  if (!kRicheseCards.contains(action.card)) return {kCacheGift, "that is no Richese card"};
  if (const Objection no = may_try_again(state, action.verb, Power::RicheseAlly)) return no;
  const bool may_win_lot =
      window.site == Site::SilentBid or state.table().auction.high_bidder == ally;
  if (hand_room(state, ally) <= one_if(may_win_lot)) return {kCacheGift, kNoRoom};
  return may_use(state, window, action.seat, action.card, kCacheGift);
}

void declare_cache_gift(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::RicheseAlly);
}

void give_cache_card(State& state, const Window& window, const Action& action) {
  if (may_give_cache_card(state, window, action)) return;
  pass_card(state, action.card, action.seat, state.table()[action.seat].ally);
  state.fire(kCacheGift);
}

// The Karama itself makes room for the card.
Objection may_raid_cache(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kRicheseSpecial, kNotAtRest};
  if (const Objection no = special_eligible(state, action, Faction::Richese)) return no;
  if (!state.table().treachery.cache.contains(action.card)) {
    return {kRicheseSpecial, "that card is not in the cache"};
  }
  return can_pay_fee(state, window, action.seat, false);
}

void raid_cache(State& state, const Window& /*window*/, const Action& action) {
  buy_card(state, action, false);
  if (state.table().seats(Faction::Emperor)) state.fire(kCacheFee);
}

PaidDiscard<Plain> paid_discard_of(const Table& table) {
  return {.kaitain = facts_of(table, World::Kaitain)};
}

Objection may_pay_to_discard(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Emperor || !at(state, window, Phase::Bidding, Site::Closing)) {
    return {kKaitainHigh, "only the Emperor can do this, as Bidding closes"};
  }
  const auto offer = state.ask(kPaidDiscardRule, paid_discard_of(state.table()));
  if (!offer.allowed) return {kKaitainHigh, "the high face of Kaitain does not apply"};
  if (offer.price > state.table()[action.seat].spice) return {kKaitainHigh, "the seat cannot pay"};
  return card_free(state, action.seat, action.card);
}

void pay_to_discard(State& state, const Window& /*window*/, const Action& action) {
  spend(state, action.seat, state.enact(kPaidDiscardRule, paid_discard_of(state.table())).price);
  discard(state, action.seat, action.card);
}

Objection over_limit(const State& state, const Window& window) {
  if (state.table().seats(window.subject) && hand_room(state, window.subject) < 0) return {};
  return {kDiscardDown, "the hand is within its limit"};
}

Objection must_discard(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kDiscardDown, "a card must be discarded"};
}

Objection may_part_with(const State& state, const Window& /*window*/, const Action& action) {
  return card_free(state, action.seat, action.card);
}

void discard_down(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  state.fire(kDiscardDown);
}

// Harkonnen's special Karama.

int most_taken(const State& state, Faction victim) {
  return state.ask(kHandRaidRule, {.hand = state.table()[victim].hand.size()}).most_cards;
}

Objection may_raid_hand(const State& state, const Window& window, const Action& action) {
  if (state.table().phase != Phase::Bidding || !at_rest(window)) {
    return {kHarkonnenSpecial, "this is done in Bidding"};
  }
  if (const Objection no = special_eligible(state, action, Faction::Harkonnen)) return no;
  if (!names_another_seat(state, action)) return {kHarkonnenSpecial, kNoOtherSeat};
  if (action.target == state.table().auction.high_bidder)
    return {kHarkonnenSpecial, "the high bidder's hand stays as it is until the sale"};
  if (action.amount > 0 && action.amount <= most_taken(state, action.target)) return {};
  return {kHarkonnenSpecial, "it takes one or more of the cards that the seat holds"};
}

void continue_raid(State& state) {
  const Exchange& raid = state.market.phase.exchange;
  if (raid.to_take > 0) {
    state.owe(kHarkonnenSpecial, {Site::PickCard, raid.partner, Power::HarkonnenSpecial});
  } else if (raid.to_return > 0) {
    state.owe(kHarkonnenSpecial, {Site::GiveCard, Faction::Harkonnen});
  }
}

void raid_hand(State& state, const Window& /*window*/, const Action& action) {
  if (action.amount > most_taken(state, action.target)) return;
  state.market.phase.exchange = {
      .partner = action.target, .to_take = action.amount, .to_return = action.amount};
  continue_raid(state);
}

Objection in_victims_hand(const State& state, const Window& window, const Action& action) {
  if (state.table()[window.subject].hand.contains(action.card)) return {};
  return {kHarkonnenSpecial, "the seat does not hold that card"};
}

void take_blind(State& state, const Window& window, const Action& action) {
  pass_card(state, action.card, window.subject, Faction::Harkonnen);
  --state.market.phase.exchange.to_take;
  state.fire(kHarkonnenSpecial);
  continue_raid(state);
}

Objection must_give_back(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kHarkonnenSpecial, "as many cards go back as were taken"};
}

void give_back(State& state, const Window& /*window*/, const Action& action) {
  Exchange& raid = state.market.phase.exchange;
  pass_card(state, action.card, action.seat, raid.partner);
  --raid.to_return;
  continue_raid(state);
}

const VerbEntry kAmalVerb{Verb::Amal, {may_play_amal, play_amal}};

const VerbEntry kDistransVerb{Verb::Distrans, {may_play_distrans, play_distrans}};
const VerbEntry kBoxVerb{Verb::Nullentropy, {may_open_box, open_box}};
const VerbEntry kSemutaVerb{Verb::Semuta, {may_play_semuta, play_semuta}};
const VerbEntry kCacheGiftVerb{Verb::GiveCacheCard,
                               {may_give_cache_card, declare_cache_gift, give_cache_card}};
const VerbEntry kRicheseVerb{Verb::RicheseSpecial,
                             {.eligible = may_raid_cache, .resolve = raid_cache}};
const VerbEntry kPaidDiscardVerb{Verb::PaidDiscard, {may_pay_to_discard, pay_to_discard}};
const SiteEntry kDiscardSite{Site::DiscardDown, {.warrant = over_limit, .may_pass = must_discard}};
const VerbEntry kDiscardVerb{Verb::DiscardDown, {may_part_with, discard_down}};
const VerbEntry kHarkonnenVerb{Verb::HarkonnenSpecial,
                               {.eligible = may_raid_hand, .resolve = raid_hand}};
const SiteEntry kRaidSite{
    Site::PickCard, Power::HarkonnenSpecial, {.possible = in_victims_hand, .outcome = take_blind}};
const SiteEntry kGiveCardSite{Site::GiveCard, {.may_pass = must_give_back}};
const VerbEntry kGiveCardVerb{Verb::GiveCard, {may_part_with, give_back}};

}  // namespace

}  // namespace truthsayer::model
