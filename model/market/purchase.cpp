// From the winning bid on: the payment, the answers to it, the sale, and the cards that follow.
#include <utility>

#include "model/market/auction.hpp"
#include "model/market/auction_rules.hpp"
#include "model/market/bidding.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kVoidBid{"karama.buy.void", Status::Provisional, Source::FactionSheet,
                      "A bid that is left with neither spice nor a Karama behind it is void, and "
                      "the lot is auctioned afresh."};
const Clause kEmperorsOwnPurchase{"bid.auction.emperor", Status::Provisional,
                                  Source::HomeworldContract,
                                  "All that the Emperor pays for an ordinary lot goes to the bank, "
                                  "even while Kaitain is occupied."};

int aid_toward_lot(const State& state) {
  const Auction& auction = state.table().auction;
  const int asked = bidding(state).lot.aid[auction.high_bidder];
  return state.ask(kFunding, funding_of(state.table(), auction.high_bidder, auction.bid, asked))
      .aid;
}

AuctionPayment<Plain> payment_of(const State& state) {
  const Table& table = state.table();
  const LotMemory& lot = bidding(state).lot;
  const Faction buyer = table.auction.high_bidder;
  return {
      .faction = buyer,
      .source = table.auction.source,
      .price = table.auction.bid,
      .spice = table[buyer].spice,
      .emperor_seated = table.seats(Faction::Emperor),
      .emperor_ally = allied(table, buyer, Faction::Emperor),
      .emperor_spice = table[Faction::Emperor].spice,
      .richese_aid = allied(table, buyer, Faction::Richese) ? aid_toward_lot(state) : 0,
      .cancelled = lot.income_cancelled,
      .emperor_betrayed = lot.emperor_betrayed,
      .richese_betrayed = lot.richese_betrayed,
      .kaitain = facts_of(table, World::Kaitain),
      .richese_occupied = occupier_of(table, World::Richese) != Faction::None,
  };
}

// The ways to pay.

Objection may_pay(const State& state, const Window& /*window*/, Faction seat) {
  if (karamas_backing_bid(state, seat).empty()) return {};
  return {kKaramaBuy, "a bid beyond the seat's means is paid with its Karama"};
}

FreePurchase<Plain> waiver_of(const State& state, const Action& action) {
  const Table& table = state.table();
  return {
      .source = table.auction.source,
      .price = table.auction.bid,
      .spice = table[action.seat].spice,
      .pledge = table.pledges[table[action.seat].ally],
      .silenced = state.turn.silenced.contains(action.seat),
      .by_karama = action.verb == Verb::PayWithKarama,
      .by_panel = action.verb == Verb::BuyFree,
  };
}

void waive_price(State& state, const Action& action) {
  state.enact(kFreePurchaseRule, waiver_of(state, action));
  state.markers().auction.bid = 0;
}

Objection may_pay_with_karama(const State& state, const Window& /*window*/, const Action& action) {
  if (not karamas_in_hand(state, action.seat).contains(action.card)) {
    return {kKaramaBuy, "the seat does not hold that card, or it is no Karama"};
  }
  if (state.ask(kFreePurchaseRule, waiver_of(state, action)).allowed) return {};
  return {kKaramaBuy, "Karama does not pay for a Richese lot, or after Kull Wahad"};
}

void show_karama(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  state.turn.karamas.push_back({.seat = action.seat});
  if (kWorthlessCards.contains(action.card))
    owe_karama(state, action.seat, Power::BeneGesseritWorthless);
}

void pay_with_karama(State& state, const Window& /*window*/, const Action& action) {
  LotMemory& lot = bidding(state).lot;
  lot.payment_stopped = state.turn.karamas.pop_back().cancelled;
  if (lot.payment_stopped) return;
  lot.karama = action.card;
  waive_price(state, action);
}

Objection may_buy_free(const State& state, const Window& /*window*/, const Action& action) {
  if (const Objection no = panel_eligible(state, action, Power::EmperorSecretAlly)) return no;
  if (state.ask(kFreePurchaseRule, waiver_of(state, action)).allowed) return {};
  return {kEmperorSecretAlly, "it must be an ordinary lot, at a price that the seat could pay"};
}

void buy_free(State& state, const Window& /*window*/, const Action& action) {
  spend_panel(state, action.seat);
  waive_price(state, action);
}

// The answers to a payment, in their order. The same powers are attempted at other moments too,
// so each attempt made here is noted as awaited.

void owe_sale(State& state) {
  state.owe(kBidAuction, {Site::Sell, state.table().auction.high_bidder});
}

void attempt_income(State& state) {
  // Whose spice will pay is not public, so it has no say in whether the window opens.
  AuctionPayment<Plain> facts = payment_of(state);
  facts.richese_aid = 0;
  const auto payment = state.ask(kAuctionPaymentRule, facts);
  if (payment.to_emperor == 0) return owe_sale(state);
  payment.betrayal_takes_income
      ? owe_karama_and_betrayal(state, Faction::Emperor, Power::EmperorIncome)
      : owe_karama(state, Faction::Emperor, Power::EmperorIncome);
}

void attempt_richese_sale(State& state) {
  if (state.table().auction.source == Power::BidAuction) return attempt_income(state);
  bidding(state).lot.awaited = Power::RicheseCache;
  owe_betrayal(state, Faction::Richese, Power::RicheseCache);
}

void payment_closed(State& state, const Window& window) {
  if (std::exchange(bidding(state).lot.payment_stopped, false))
    return state.owe(kKaramaBuy, {Site::Payment, window.subject});
  if (state.table().auction.bid > means_of(state.table(), window.subject)) {
    state.fire(kVoidBid);
    return auction_afresh(state);
  }
  if (state.table().auction.bid == 0) return owe_sale(state);
  if (not allied(state.table(), window.subject, Faction::Emperor) or
      state.ask(kAuctionPaymentRule, payment_of(state)).betrayal_takes_income)
    return attempt_richese_sale(state);
  bidding(state).lot.awaited = Power::EmperorAlly;
  owe_betrayal(state, Faction::Emperor, Power::EmperorAlly);
}

bool ends_wait_for(State& state, Power power) {
  Power& awaited = bidding(state).lot.awaited;
  if (awaited != power) return false;
  awaited = Power::None;
  return true;
}

void alliance_settled(State& state, Faction /*owner*/, bool allowed) {
  if (!ends_wait_for(state, Power::EmperorAlly)) return;
  bidding(state).lot.emperor_betrayed = !allowed;
  attempt_richese_sale(state);
}

void richese_sale_settled(State& state, Faction /*owner*/, bool allowed) {
  if (!ends_wait_for(state, Power::RicheseCache)) return;
  bidding(state).lot.richese_betrayed = !allowed;
  attempt_income(state);
}

void income_settled(State& state, Faction /*owner*/, bool allowed) {
  LotMemory& lot = bidding(state).lot;
  const bool by_panel = betrayed(state, Power::EmperorIncome);
  lot.emperor_betrayed = lot.emperor_betrayed or by_panel;
  lot.income_cancelled = not allowed and not by_panel;
  owe_sale(state);
}

// The extra card of a Harkonnen purchase.

Factions extra_card_takers(const State& state) {
  const Faction occupier = occupier_of(state.table(), World::GiediPrime);
  return side_of(state.table(), occupier).where([&](Faction seat) {
    return has_room(state, seat);
  });
}

ExtraCard<Plain> extra_card_of(const State& state, bool is_cancelled) {
  return {
      .richese_lot = bidding(state).lot.source != Power::BidAuction,
      .has_room = has_room(state, Faction::Harkonnen),
      .cancelled = is_cancelled,
      .occupied = occupier_of(state.table(), World::GiediPrime) != Faction::None,
      .occupier_room = !extra_card_takers(state).empty(),
  };
}

void draw_extra_card(State& state, const Clause& clause, Faction seat, Power power) {
  if (treachery_left(state.table()) == 0) return next_lot(state);
  owe_treachery_draw(state, clause, seat, power);
}

void offer_extra_card(State& state) {
  if (bidding(state).lot.buyer != Faction::Harkonnen) return next_lot(state);
  const auto extra = state.ask(kExtraCardRule, extra_card_of(state, false));
  if (extra.to_harkonnen) return owe_karama(state, Faction::Harkonnen, Power::HarkonnenCards);
  if (extra.has_room || extra.to_occupier) state.fire(kGiediPrimeOccupied);
  if (!extra.to_occupier) return next_lot(state);
  state.owe(kGiediPrimeOccupied, {Site::BonusCard, occupier_of(state.table(), World::GiediPrime)});
}

void extra_card_settled(State& state, Faction owner, bool allowed) {
  if (!state.enact(kExtraCardRule, extra_card_of(state, !allowed)).to_harkonnen) {
    return next_lot(state);
  }
  draw_extra_card(state, kHarkonnenCards, owner, Power::HarkonnenCards);
}

Objection must_award(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kGiediPrimeOccupied, "the extra card must go to somebody"};
}

Objection may_award(const State& state, const Window& /*window*/, const Action& action) {
  if (extra_card_takers(state).contains(action.target)) return {};
  return {kGiediPrimeOccupied, "the card goes to the occupier or its ally, into a hand with room"};
}

void award(State& state, const Window& /*window*/, const Action& action) {
  draw_extra_card(state, kGiediPrimeOccupied, action.target, Power::GiediPrimeOccupied);
}

// The sale, and replacing the card.

// Any Nexus card counts as the panel here, because its face is secret.
PurchaseReplacement<Plain> replacement_of(const State& state) {
  const Table& table = state.table();
  const LotMemory& lot = bidding(state).lot;
  return {
      .faction = lot.buyer,
      .source = lot.source,
      .ixian_ally = allied(table, lot.buyer, Faction::Ixians),
      .by_panel = !table.seats(Faction::Ixians) && holds_nexus_card(table, lot.buyer),
      .worthless_karama = kWorthlessCards.contains(lot.karama),
  };
}

void pay_out(State& state, const AuctionPayment<Plain>& payment) {
  spend(state, Faction::Emperor, payment.from_emperor);
  const bool forced = payment.emperor_betrayed and not payment.betrayal_takes_income;
  const int asked = forced ? 0 : bidding(state).lot.aid[payment.faction];
  if (payment.from_buyer > 0) pay_with_aid(state, payment.faction, payment.from_buyer, asked);
  gain(state, Faction::Emperor, payment.to_emperor);
  gain(state, Faction::Richese, payment.to_richese);
  gain(state, occupier_of(state.table(), World::Kaitain), payment.to_kaitain_occupier);
  gain(state, occupier_of(state.table(), World::Richese), payment.to_richese_occupier);
}

void sell(State& state, const Window& window, const Action& /*action*/) {
  const auto payment = state.enact(kAuctionPaymentRule, payment_of(state));
  pay_out(state, payment);
  if (payment.faction == Faction::Emperor && payment.kaitain.occupied && payment.to_bank > 1) {
    state.fire(kEmperorsOwnPurchase);
  }
  state.markers().auction = {};
  LotMemory& lot = bidding(state).lot;
  lot.buyer = window.subject;
  lot.sold = state.table().treachery.lot.first();
  if (payment.card_discarded) {
    discard_from(state, CardAt::Lot, lot.sold);
    return next_lot(state);
  }
  state.ledger.move_card(lot.sold, CardAt::Lot, {CardAt::Hand, lot.buyer});
  if (lot.source == Power::RicheseBlackMarket) bidding(state).black_market_sold = true;
  const auto replacement = state.ask(kPurchaseReplacementRule, replacement_of(state));
  if (!replacement.allowed) return offer_extra_card(state);
  state.owe(replacement.ixian_ally ? kIxiansAlly : kIxiansSecretAlly,
            {Site::AfterPurchase, lot.buyer});
}

Objection may_replace(const State& state, const Window& /*window*/, const Action& action) {
  if (action.power != Power::IxiansAlly) {
    return panel_eligible(state, action, Power::IxiansSecretAlly);
  }
  if (allied(state.table(), action.seat, Faction::Ixians))
    return unless_cancelled(state, action.power);
  return {kIxiansAlly, "the buyer is not the Ixians' ally"};
}

void declare_replacement(State& state, const Window& /*window*/, const Action& action) {
  action.power == Power::IxiansAlly ? owe_karama(state, Faction::Ixians, Power::IxiansAlly)
                                    : play_panel(state, action.seat, action.power);
}

// The discard comes first, so an exhausted deck can deal the same card back.
void replace(State& state, const Window& /*window*/, const Action& action) {
  LotMemory& lot = bidding(state).lot;
  if (!state.table()[action.seat].hand.contains(lot.sold)) return;
  PurchaseReplacement<Plain> facts = replacement_of(state);
  facts.by_panel = !facts.ixian_ally;
  facts.cancelled = cancelled(state, action.power);
  if (!state.enact(kPurchaseReplacementRule, facts).allowed) return;
  discard(state, action.seat, lot.sold);
  lot.replaced = true;
  owe_treachery_draw(state, facts.by_panel ? kIxiansSecretAlly : kIxiansAlly, action.seat,
                     action.power);
}

void after_purchase_closed(State& state, const Window& /*window*/) {
  if (!bidding(state).lot.replaced) offer_extra_card(state);
}

void card_drawn(State& state, const Window& window) {
  if (state.table().phase != Phase::Bidding) return;
  if (window.power == Power::IxiansAlly || window.power == Power::IxiansSecretAlly) {
    offer_extra_card(state);
  } else if (window.power == Power::HarkonnenCards || window.power == Power::GiediPrimeOccupied) {
    next_lot(state);
  }
}

const SiteEntry kPaymentSite{Site::Payment, {.may_pass = may_pay, .closed = payment_closed}};
const VerbEntry kKaramaVerb{Verb::PayWithKarama,
                            {may_pay_with_karama, show_karama, pay_with_karama}};
const VerbEntry kBuyFreeVerb{Verb::BuyFree, {may_buy_free, buy_free}};
const AttemptWatcher kAllianceSettled{Power::EmperorAlly, alliance_settled};
const AttemptWatcher kRicheseSaleSettled{Power::RicheseCache, richese_sale_settled};
const AttemptWatcher kIncomeSettled{Power::EmperorIncome, income_settled};
const SiteEntry kSellSite{Site::Sell, {.outcome = sell}};
const SiteEntry kAfterPurchaseSite{Site::AfterPurchase, {.closed = after_purchase_closed}};
const VerbEntry kReplaceVerb{Verb::ReplacePurchase, {may_replace, declare_replacement, replace}};
const AttemptWatcher kExtraCardSettled{Power::HarkonnenCards, extra_card_settled};
const SiteEntry kBonusCardSite{Site::BonusCard, {.may_pass = must_award}};
const VerbEntry kAwardVerb{Verb::AwardBonus, {may_award, award}};
const Watcher kDraws{Watcher::When::Closes, Site::DrawTreachery, card_drawn};

}  // namespace
}  // namespace truthsayer::model
