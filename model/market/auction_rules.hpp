// How many cards are sold, who sees them, what may be bid, and where the payment goes.
#pragma once

#include "model/market/givens.hpp"

namespace truthsayer::model {

extern const Clause kBidPool;
extern const Clause kBidAuction;
extern const Clause kKaramaBuy;
extern const Clause kAtreidesBidding;
extern const Clause kHarkonnenCards;
extern const Clause kIxiansBidding;
extern const Clause kIxiansAlly;
extern const Clause kRicheseCache;
extern const Clause kRicheseBlackMarket;
extern const Clause kGiediPrimeOccupied;
extern const Clause kRicheseOccupied;
extern const Clause kEmperorSecretAlly;
extern const Clause kIxiansSecretAlly;

inline constexpr Powers kLotSources{Power::BidAuction, Power::RicheseCache,
                                    Power::RicheseBlackMarket};

template <class D>
struct AuctionPool {
  Int<D> bidders{};  // The seats with room in their hands.
  Bool<D> cache_lot{};
  Bool<D> black_market_sold{};
  Bool<D> ixians_seated{};
  Bool<D> cancelled{};
  Bool<D> betrayed{};
  Bool<D> occupied{};  // Ix.

  Int<D> lots{};
  Bool<D> inspected{};  // One more is drawn, and one goes back.
  Bool<D> occupier_inspects{};

  void describe(auto& d) {
    d.given("bidders", bidders, 0, static_cast<int>(kMostSeats));
    d.given("cache_lot", cache_lot);
    d.given("black_market_sold", black_market_sold);
    d.given("ixians_seated", ixians_seated);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    d.given("occupied", occupied);
    d.result("lots", lots, Stake::Cards);
    d.result("inspected", inspected, Stake::Information);
    d.result("occupier_inspects", occupier_inspects, Stake::Information);
  }
  Bool<D> possible() const {
    return implies(cancelled || betrayed || occupied, ixians_seated) && !(cancelled && betrayed);
  }
};
extern const Rule<AuctionPool> kAuctionPoolRule;

// A face-down lot, with the Atreides seated.
template <class D>
struct LotPeek {
  Bool<D> cancelled{};
  Bool<D> occupied{};  // Caladan.

  Bool<D> atreides_see{};
  Bool<D> occupier_sees{};

  void describe(auto& d) {
    d.given("cancelled", cancelled);
    d.given("occupied", occupied);

    d.result("atreides_see", atreides_see, Stake::Information);
    d.result("occupier_sees", occupier_sees, Stake::Information);
  }
};
extern const Rule<LotPeek> kLotPeekRule;

// Whether one seat is asked to bid on a lot.
template <class D>
struct Bidder {
  One<D, Faction> faction{};
  One<D, Power> source{};
  Bool<D> has_room{};
  Bool<D> counted{};  // It had room when the lots were counted.
  Bool<D> latecomers_sit_out{};

  Bool<D> may_bid{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("source", source, kLotSources);
    d.given("has_room", has_room);
    d.given("counted", counted);
    d.reading(latecomers_sit_out, Reading::LateBidderSitsOut);
    d.result("may_bid", may_bid, Stake::Cards);
  }
};
extern const Rule<Bidder> kBidderRule;

// The ordinary lots that go back after one has drawn no bid.
template <class D>
struct UnsoldLots {
  Bool<D> shuffled{};

  Bool<D> keep_order{};

  void describe(auto& d) {
    d.reading(shuffled, Reading::ReturnedLotsShuffled);
    d.result("keep_order", keep_order, Stake::Cards);
  }
};
extern const Rule<UnsoldLots> kUnsoldLotsRule;

// The announced time of the cache lot has come.
template <class D>
struct CacheSale {
  Int<D> cache{};
  Int<D> bidders{};
  Bool<D> offered_in_vain{};

  Bool<D> offered{};

  void describe(auto& d) {
    d.given("cache", cache, 0, 10);
    d.given("bidders", bidders, 0, static_cast<int>(kMostSeats));
    d.reading(offered_in_vain, Reading::UnsellableCacheLost);
    d.result("offered", offered, Stake::Cards);
  }
};
extern const Rule<CacheSale> kCacheSaleRule;

template <class D>
struct BidOffer {
  One<D, Power> source{};
  Int<D> bid{};
  Int<D> standing{};
  Int<D> spice{};
  Int<D> pledge{};
  Bool<D> holds_karama{};
  Bool<D> silenced{};  // By Kull Wahad.

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("source", source, kLotSources);
    d.given("bid", bid, 0, kLargestSum);
    d.given("standing", standing, 0, kLargestSum);
    d.given("spice", spice, 0, kLargestSum);
    d.given("pledge", pledge, 0, kLargestSum);
    d.given("holds_karama", holds_karama);
    d.given("silenced", silenced);
    d.result("allowed", allowed, Stake::Cards);
  }
};
extern const Rule<BidOffer> kBidRule;

// Getting the lot without paying for it.
template <class D>
struct FreePurchase {
  One<D, Power> source{};
  Int<D> price{};
  Int<D> spice{};
  Int<D> pledge{};
  Bool<D> silenced{};  // By Kull Wahad.
  Bool<D> by_karama{};
  Bool<D> by_panel{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("source", source, kLotSources);
    d.given("price", price, 0, kLargestSum);
    d.given("spice", spice, 0, kLargestSum);
    d.given("pledge", pledge, 0, kLargestSum);
    d.given("silenced", silenced);
    d.given("by_karama", by_karama);
    d.given("by_panel", by_panel);
    d.result("allowed", allowed, Stake::Spice);
  }
  Bool<D> possible() const { return !same(by_karama, by_panel); }
};
extern const Rule<FreePurchase> kFreePurchaseRule;

// What is paid in (`from_...`) always equals what is paid out (`to_...`).
template <class D>
struct AuctionPayment {
  One<D, Faction> faction{};  // The buyer.
  One<D, Power> source{};
  Int<D> price{};
  Int<D> spice{};
  Bool<D> emperor_seated{};
  Bool<D> emperor_ally{};
  Int<D> emperor_spice{};
  Int<D> richese_aid{};  // The part of the price that comes out of Richese's pledge.
  Bool<D> cancelled{};   // The Emperor's income.
  Bool<D> emperor_betrayed{};
  Bool<D> richese_betrayed{};
  WorldFacts<D> kaitain;
  Bool<D> richese_occupied{};
  Bool<D> betrayal_takes_price{};
  Bool<D> betrayal_takes_shortfall{};
  Bool<D> betrayal_takes_income{};
  Bool<D> cancel_stops_occupier{};
  Bool<D> aid_is_purchase{};

  Int<D> from_buyer{};  // With its ally's pledge.
  Int<D> from_emperor{};
  Int<D> to_bank{};
  Int<D> to_emperor{};
  Int<D> to_kaitain_occupier{};
  Int<D> to_richese{};
  Int<D> to_richese_occupier{};
  Bool<D> card_discarded{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("source", source, kLotSources);
    d.given("price", price, 0, kLargestSum);
    d.given("spice", spice, 0, kLargestSum);
    d.given("emperor_seated", emperor_seated);
    d.given("emperor_ally", emperor_ally);
    d.given("emperor_spice", emperor_spice, 0, kLargestSum);
    d.given("richese_aid", richese_aid, 0, kLargestSum);
    d.given("cancelled", cancelled);
    d.given("emperor_betrayed", emperor_betrayed);
    d.given("richese_betrayed", richese_betrayed);
    kaitain.describe(d);
    d.given("richese_occupied", richese_occupied);
    d.reading(betrayal_takes_price, Reading::EmperorBetrayalPaymentFullPrice);
    d.reading(betrayal_takes_shortfall, Reading::EmperorBetrayalPaymentShortfall);
    d.reading(betrayal_takes_income, Reading::EmperorBetrayalPaymentNoIncome);
    d.reading(cancel_stops_occupier, Reading::CancelledIncomeOccupierUnpaid);
    d.reading(aid_is_purchase, Reading::RicheseAidEmperor);
    d.result("from_buyer", from_buyer, Stake::Spice);
    d.result("from_emperor", from_emperor, Stake::Spice);
    d.result("to_bank", to_bank, Stake::Spice);
    d.result("to_emperor", to_emperor, Stake::Spice);
    d.result("to_kaitain_occupier", to_kaitain_occupier, Stake::Spice);
    d.result("to_richese", to_richese, Stake::Spice);
    d.result("to_richese_occupier", to_richese_occupier, Stake::Spice);
    d.result("card_discarded", card_discarded, Stake::Cards);
  }
  Bool<D> possible() const {
    const Bool<D> emperor_buys = faction == Faction::Emperor;
    return kaitain.possible() &&
           implies(emperor_buys || emperor_ally || cancelled || kaitain.homeworlds,
                   emperor_seated) &&
           !(emperor_buys && emperor_ally) &&
           implies(emperor_betrayed, emperor_ally or (betrayal_takes_income and emperor_seated)) and
           richese_aid <= price and
           implies(richese_aid > 0, not emperor_ally and faction != Faction::Richese) and
           implies(richese_betrayed, source != Power::BidAuction) &&
           !(faction == Faction::Richese && source == Power::RicheseBlackMarket);
  }

  Bool<D> income_stopped() const {
    return cancelled or (emperor_betrayed and betrayal_takes_income);
  }
  Bool<D> richese_sells() const {
    return source != Power::BidAuction && faction != Faction::Richese;
  }
  Bool<D> richese_buys_own() const {
    return source == Power::RicheseCache && faction == Faction::Richese;
  }
};
extern const Rule<AuctionPayment> kAuctionPaymentRule;

// Discarding the card just bought for the top one of the deck.
template <class D>
struct PurchaseReplacement {
  One<D, Faction> faction{};
  One<D, Power> source{};
  Bool<D> ixian_ally{};
  Bool<D> by_panel{};
  Bool<D> cancelled{};
  Bool<D> worthless_karama{};  // That took the lot.
  Bool<D> special_lots{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("source", source, kLotSources);
    d.given("ixian_ally", ixian_ally);
    d.given("by_panel", by_panel);
    d.given("cancelled", cancelled);
    d.given("worthless_karama", worthless_karama);
    d.reading(special_lots, Reading::IxianAllySpecialLotsAllowed);
    d.result("allowed", allowed, Stake::Cards);
  }
  Bool<D> possible() const {
    return implies(worthless_karama,
                   faction == Faction::BeneGesserit && source == Power::BidAuction) &&
           !(ixian_ally && by_panel) && implies(cancelled, ixian_ally) &&
           implies(ixian_ally || by_panel, faction != Faction::Ixians);
  }
};
extern const Rule<PurchaseReplacement> kPurchaseReplacementRule;

// The card that comes with a Harkonnen purchase.
template <class D>
struct ExtraCard {
  Bool<D> richese_lot{};
  Bool<D> has_room{};
  Bool<D> cancelled{};
  Bool<D> occupied{};       // Giedi Prime.
  Bool<D> occupier_room{};  // In its own hand or its ally's.

  Bool<D> to_harkonnen{};
  Bool<D> to_occupier{};

  void describe(auto& d) {
    d.given("richese_lot", richese_lot);
    d.given("has_room", has_room);
    d.given("cancelled", cancelled);
    d.given("occupied", occupied);
    d.given("occupier_room", occupier_room);
    d.result("to_harkonnen", to_harkonnen, Stake::Cards);
    d.result("to_occupier", to_occupier, Stake::Cards);
  }
  Bool<D> possible() const { return implies(occupier_room, occupied); }
};
extern const Rule<ExtraCard> kExtraCardRule;

}  // namespace truthsayer::model
