// The pool, the bids and the split of an auction payment.
#include <gtest/gtest.h>

#include "model/market/auction_rules.hpp"

namespace truthsayer::model {
namespace {

Rulings with_reading(Reading reading) {
  Rulings rulings;
  rulings.choose(reading);
  return rulings;
}

constexpr AuctionPayment<Plain> kFiveToTheEmperor{
    .faction = Faction::Guild, .source = Power::BidAuction, .price = 5, .emperor_seated = true};

TEST(AuctionPayment, KaitainSplitsFiveAsThreeAndTwo) {
  AuctionPayment<Plain> facts = kFiveToTheEmperor;
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).to_emperor, 5);

  facts.kaitain = {.homeworlds = true, .population = 4};
  const auto low = kAuctionPaymentRule(facts, Rulings{});
  EXPECT_EQ(low.to_emperor, 3);
  EXPECT_EQ(low.to_bank, 2);

  facts.kaitain = {.homeworlds = true, .population = 9, .occupied = true};
  const auto occupied = kAuctionPaymentRule(facts, Rulings{});
  EXPECT_EQ(occupied.to_emperor, 3);
  EXPECT_EQ(occupied.to_kaitain_occupier, 2);
  EXPECT_EQ(occupied.to_bank, 0);
}

TEST(AuctionPayment, RicheseIsPaidUnlessBetrayed) {
  AuctionPayment<Plain> facts = kFiveToTheEmperor;
  facts.source = Power::RicheseCache;
  facts.richese_occupied = true;
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).to_richese, 3);
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).to_richese_occupier, 2);
  facts.richese_betrayed = true;
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).to_bank, 5);
  facts.faction = Faction::Richese;
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).from_buyer, 0);
  EXPECT_TRUE(kAuctionPaymentRule(facts, Rulings{}).card_discarded);
}

TEST(AuctionPayment, EmperorBetrayalHasThreeReadings) {
  AuctionPayment<Plain> facts = kFiveToTheEmperor;
  facts.spice = 3;
  facts.emperor_spice = 10;
  facts.emperor_ally = facts.emperor_betrayed = true;
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).from_emperor, 5);
  EXPECT_EQ(kAuctionPaymentRule(facts, Rulings{}).to_emperor, 5);
  const Rulings shortfall = with_reading(Reading::EmperorBetrayalPaymentShortfall);
  EXPECT_EQ(kAuctionPaymentRule(facts, shortfall).from_emperor, 2);
  const Rulings no_income = with_reading(Reading::EmperorBetrayalPaymentNoIncome);
  EXPECT_EQ(kAuctionPaymentRule(facts, no_income).to_bank, 5);
}

TEST(AuctionPool, RicheseLotsReplaceOrdinaryOnes) {
  const AuctionPool<Plain> facts{.bidders = 5, .cache_lot = true, .black_market_sold = true};
  EXPECT_EQ(kAuctionPoolRule(facts, Rulings{}).lots, 3);
}

TEST(AuctionPool, IxianBetrayalLeavesTheNormalCountUnseen) {
  AuctionPool<Plain> facts{.bidders = 4, .ixians_seated = true};
  EXPECT_TRUE(kAuctionPoolRule(facts, Rulings{}).inspected);
  facts.betrayed = true;
  EXPECT_FALSE(kAuctionPoolRule(facts, Rulings{}).inspected);
  EXPECT_EQ(kAuctionPoolRule(facts, Rulings{}).lots, 4);
}

TEST(Bids, OnlyAKaramaOnAnOrdinaryLotGoesBeyondTheMeans) {
  BidOffer<Plain> facts{.source = Power::BidAuction, .bid = 5, .spice = 2, .pledge = 2};
  EXPECT_FALSE(kBidRule(facts, Rulings{}).allowed);
  facts.holds_karama = true;
  EXPECT_TRUE(kBidRule(facts, Rulings{}).allowed);
  facts.source = Power::RicheseCache;
  EXPECT_FALSE(kBidRule(facts, Rulings{}).allowed);
}

TEST(PurchaseReplacement, ThePanelIsWithheldFromHarkonnenAndRicheseLots) {
  const Rulings allowed = with_reading(Reading::IxianAllySpecialLotsAllowed);
  for (const Faction buyer : {Faction::Guild, Faction::Harkonnen}) {
    for (const Power source : kLotSources) {
      const PurchaseReplacement<Plain> facts{.faction = buyer, .source = source, .by_panel = true};
      EXPECT_EQ(kPurchaseReplacementRule(facts, Rulings{}).allowed,
                buyer == Faction::Guild && source == Power::BidAuction);
      EXPECT_TRUE(kPurchaseReplacementRule(facts, allowed).allowed);
    }
  }
}

}  // namespace
}  // namespace truthsayer::model
