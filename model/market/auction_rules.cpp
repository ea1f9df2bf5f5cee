// The provisions of the Bidding phase.
#include "model/market/auction_rules.hpp"

#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kBidPool{"bid.pool", Status::Printed, Source::BaseRules,
                      "As many cards are put up for auction as there are seats with room for one, "
                      "before any cache card is sold."};
const Clause kBidAuction{"bid.auction", Status::Printed, Source::BaseRules,
                         "Seats with room take turns to raise within their means or pass, and "
                         "the bidder whom nobody outbids pays for the card."};
const Clause kKaramaBuy{"karama.buy", Status::Printed, Source::TreacheryCard,
                        "A Karama pays for an ordinary lot, so its holder may bid any amount."};
const Clause kAtreidesBidding{"atreides.bidding", Status::Open, Source::FactionSheet,
                              "The Atreides look at every face-down lot before the bids, and a "
                              "Karama hides only that one."};
const Clause kHarkonnenCards{"harkonnen.cards", Status::Printed, Source::FactionSheet,
                             "Harkonnen is dealt a second card at set-up, and draws one more with "
                             "each purchase while its hand has room."};
const Clause kIxiansBidding{"ixians.bidding", Status::Printed, Source::FactionSheet,
                            "The Ixians look at the auction cards and one more, and send one of "
                            "them back to either end of the deck."};
const Clause kIxiansAlly{"ixians.ally", Status::Printed, Source::FactionSheet,
                         "The Ixians' ally may trade its purchase for the top card of the deck."};
const Clause kRicheseCache{"richese.cache", Status::Printed, Source::FactionSheet,
                           "Each turn one cache card is sold face up in place of an ordinary "
                           "lot, and another buyer pays Richese for it."};
const Clause kRicheseBlackMarket{"richese.black-market", Status::Printed, Source::FactionSheet,
                                 "In the Advanced game Richese may first auction a card of its "
                                 "hand face down, and a sale replaces an ordinary lot."};
const Clause kGiediPrimeOccupied{
    "homeworld.giedi-prime.occupied", Status::Printed, Source::HomeworldCard,
    "The extra card of a Harkonnen purchase goes to the occupier of Giedi Prime or its ally."};
const Clause kRicheseOccupied{"homeworld.richese.occupied", Status::Printed, Source::HomeworldCard,
                              "The occupier of Richese chooses the cache card to be sold, and "
                              "takes the smaller half of what Richese is paid."};
const Clause kEmperorSecretAlly{"nexus.emperor.secret-ally", Status::Open, Source::NexusCard,
                                "The holder gets an ordinary lot that it could afford for "
                                "nothing, or revives three extra forces free."};
const Clause kIxiansSecretAlly{
    "nexus.ixians.secret-ally", Status::Open, Source::NexusContract,
    "The holder discards the card that it has just paid for, and only then draws another."};

namespace {

const Clause kUnsoldOrder{
    "bid.all-pass.order", Status::Open, Source::BaseRules,
    "The unsold lots go back in their order, or by the other reading shuffled."};
const Clause kLateBidder{
    "bid.auction.late", Status::Open, Source::BaseRules,
    "By one reading a seat whose hand was full when the lots were counted bids on none of them."};
const Clause kUnsellableCache{"richese.cache.unsellable", Status::Open, Source::FactionSheet,
                              "No cache card is offered while every hand is full."};
const Clause kRicheseAid{"richese.cache.aid", Status::Open, Source::FactionSheet,
                         "By one reading what Richese puts toward its ally's purchase of a Richese "
                         "lot is paid as if Richese had bought."};
const Clause kEmperorIncome{"emperor.income", Status::Printed, Source::FactionSheet,
                            "What the other seats pay at auction goes to the Emperor."};
const Clause kCaladanOccupied{"homeworld.caladan.occupied", Status::Printed, Source::HomeworldCard,
                              "The occupier of Caladan also looks at every face-down lot."};
const Clause kIxOccupied{"homeworld.ix.occupied", Status::Printed, Source::HomeworldCard,
                         "The occupier of Ix inspects the auction cards in the Ixians' place."};
const Clause kKaitainLow{"homeworld.kaitain.low", Status::Printed, Source::HomeworldCard,
                         "The Emperor gets only the larger half of an auction payment."};
const Clause kKaitainOccupied{
    "homeworld.kaitain.occupied", Status::Printed, Source::HomeworldCard,
    "The occupier of Kaitain gets the smaller half of an auction payment due to the Emperor."};

const Clause kBackedBid{"karama.buy.backing", Status::Composed, Source::TreacheryCard,
                        "A card that its holder may play as Karama backs a bid beyond the seat's "
                        "means, for an ordinary lot."};
const Clause kForcedPatron{
    "nexus.emperor.betrayal.payment", Status::Provisional, Source::NexusCard,
    "A betrayed Emperor pays as far as its spice goes, and the buyer pays the rest."};
const Clause kBlackMarketShare{
    "homeworld.richese.occupied.black-market", Status::Provisional, Source::HomeworldCard,
    "The occupier of Richese takes its half of a Black Market sale too."};
const Clause kReplacedRicheseLot{
    "ixians.ally.richese-lots", Status::Printed, Source::Faq,
    "The Ixians' ally may replace a Black Market card, but not one from the cache."};
const Clause kExtraWithRicheseLot{
    "harkonnen.cards.richese-lots", Status::Provisional, Source::FactionSheet,
    "A card that Harkonnen buys from Richese brings the extra card too."};
const Clause kSilencedBidder{"choam.worthless.kull-wahad.bids", Status::Provisional,
                             Source::FactionSheet,
                             "After Kull Wahad a Karama backs no new bid, and pays only for one "
                             "that already stands beyond the seat's means."};

void shift(auto& from, auto& to, auto spice) {
  from -= spice;
  to += spice;
}

}  // namespace

const Rule<AuctionPool> kAuctionPoolRule{
    "auction-pool",
    {
        {kBidPool, TS_WHEN(true), TS_THEN(s.lots = s.bidders)},
        {kRicheseCache, TS_WHEN(s.cache_lot), TS_THEN(s.lots = most(0, s.lots - 1))},
        {kRicheseBlackMarket, TS_WHEN(s.black_market_sold), TS_THEN(s.lots = most(0, s.lots - 1))},
        {kIxiansBidding, TS_WHEN(s.ixians_seated&& s.lots > 0), TS_THEN(s.inspected = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.inspected = false)},
        {kIxiansBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.inspected = false)},
        {kIxOccupied, TS_WHEN(s.occupied&& s.lots > 0),
         TS_THEN(s.inspected = true, s.occupier_inspects = true)},
    }};

const Rule<LotPeek> kLotPeekRule{
    "lot-peek",
    {
        {kAtreidesBidding, TS_WHEN(true), TS_THEN(s.atreides_see = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.atreides_see = false)},
        {kCaladanOccupied, TS_WHEN(s.occupied), TS_THEN(s.occupier_sees = true)},
    }};

const Rule<Bidder> kBidderRule{
    "bidder",
    {
        {kBidAuction, TS_WHEN(s.has_room), TS_THEN(s.may_bid = true)},
        {kRicheseBlackMarket,
         TS_WHEN(s.source == Power::RicheseBlackMarket and s.faction == Faction::Richese),
         TS_THEN(s.may_bid = false)},
        {kLateBidder,
         TS_WHEN(s.source == Power::BidAuction and not s.counted and s.latecomers_sit_out),
         TS_THEN(s.may_bid = false)},
    }};

const Rule<UnsoldLots> kUnsoldLotsRule{
    "unsold-lots",
    {
        {kUnsoldOrder, TS_WHEN(not s.shuffled), TS_THEN(s.keep_order = true)},
    }};

const Rule<CacheSale> kCacheSaleRule{
    "cache-sale",
    {
        {kRicheseCache, TS_WHEN(s.cache > 0), TS_THEN(s.offered = true)},
        {kUnsellableCache, TS_WHEN(s.bidders == 0 and not s.offered_in_vain),
         TS_THEN(s.offered = false)},
    }};

const Rule<BidOffer> kBidRule{
    "bid",
    {
        {kBidAuction, TS_WHEN(s.bid > s.standing && s.bid <= s.spice), TS_THEN(s.allowed = true)},
        {kAllyBenefits, TS_WHEN(s.bid > s.standing && s.bid <= s.spice + s.pledge),
         TS_THEN(s.allowed = true)},
        {kBackedBid, TS_WHEN(s.bid > s.standing && s.holds_karama && s.source == Power::BidAuction),
         TS_THEN(s.allowed = true)},
        {kSilencedBidder, TS_WHEN(s.silenced&& s.bid > s.spice + s.pledge),
         TS_THEN(s.allowed = false)},
    }};

const Rule<FreePurchase> kFreePurchaseRule{
    "free-purchase",
    {
        {kKaramaBuy, TS_WHEN(s.by_karama), TS_THEN(s.allowed = true)},
        {kSilencedBidder, TS_WHEN(s.by_karama&& s.silenced&& s.price <= s.spice + s.pledge),
         TS_THEN(s.allowed = false)},
        {kEmperorSecretAlly, TS_WHEN(s.by_panel&& s.price <= s.spice), TS_THEN(s.allowed = true)},
        {kRicheseCache, TS_WHEN(s.source == Power::RicheseCache), TS_THEN(s.allowed = false)},
        {kRicheseBlackMarket, TS_WHEN(s.source == Power::RicheseBlackMarket),
         TS_THEN(s.allowed = false)},
    }};

const Rule<AuctionPayment> kAuctionPaymentRule{
    "auction-payment",
    {
        {kBidAuction, TS_WHEN(true), TS_THEN(s.from_buyer = s.price, s.to_bank = s.price)},
        {kRicheseBetrayal, TS_WHEN(s.richese_betrayed&& s.richese_buys_own()),
         TS_THEN(s.from_buyer = 0, s.to_bank = 0, s.card_discarded = true)},
        {kForcedPatron, TS_WHEN(s.emperor_betrayed&& s.betrayal_takes_price),
         TS_THEN(shift(s.from_buyer, s.from_emperor, least(s.from_buyer, s.emperor_spice)))},
        {kForcedPatron, TS_WHEN(s.emperor_betrayed&& s.betrayal_takes_shortfall),
         TS_THEN(shift(s.from_buyer, s.from_emperor,
                       least(most(0, s.from_buyer - s.spice), s.emperor_spice)))},

        {kRicheseCache, TS_WHEN(s.richese_sells() && s.source == Power::RicheseCache),
         TS_THEN(shift(s.to_bank, s.to_richese, s.to_bank))},
        {kRicheseBlackMarket, TS_WHEN(s.richese_sells() && s.source == Power::RicheseBlackMarket),
         TS_THEN(shift(s.to_bank, s.to_richese, s.to_bank))},
        {kRicheseBetrayal, TS_WHEN(s.richese_betrayed),
         TS_THEN(shift(s.to_richese, s.to_bank, s.to_richese))},
        {kRicheseAid, TS_WHEN(s.aid_is_purchase and s.to_richese > 0 and s.emperor_seated),
         TS_THEN(shift(s.to_richese, s.to_emperor, s.richese_aid))},
        {kRicheseAid, TS_WHEN(s.aid_is_purchase and s.to_richese > 0 and not s.emperor_seated),
         TS_THEN(shift(s.to_richese, s.to_bank, s.richese_aid))},
        {kRicheseOccupied, TS_WHEN(s.richese_occupied and s.source == Power::RicheseCache),
         TS_THEN(shift(s.to_richese, s.to_richese_occupier, half_down(s.to_richese)))},
        {kBlackMarketShare, TS_WHEN(s.richese_occupied&& s.source == Power::RicheseBlackMarket),
         TS_THEN(shift(s.to_richese, s.to_richese_occupier, half_down(s.to_richese)))},

        {kEmperorIncome,
         TS_WHEN(s.emperor_seated&& s.faction != Faction::Emperor && !s.richese_sells()),
         TS_THEN(shift(s.to_bank, s.to_emperor, s.to_bank))},
        {kKaitainLow, TS_WHEN(s.kaitain.low_penalty(World::Kaitain)),
         TS_THEN(shift(s.to_emperor, s.to_bank, half_down(s.to_emperor)))},
        {kKaitainOccupied,
         TS_WHEN(s.kaitain.occupied&& s.to_emperor > 0 &&
                 not(s.income_stopped() and s.cancel_stops_occupier)),
         TS_THEN(shift(s.to_bank, s.to_kaitain_occupier, s.to_bank))},
        {kKaramaCancel, TS_WHEN(s.cancelled),
         TS_THEN(shift(s.to_emperor, s.to_bank, s.to_emperor))},
        {kEmperorBetrayal, TS_WHEN(s.emperor_betrayed&& s.betrayal_takes_income),
         TS_THEN(shift(s.to_emperor, s.to_bank, s.to_emperor))},
    }};

const Rule<PurchaseReplacement> kPurchaseReplacementRule{
    "purchase-replacement",
    {
        {kIxiansAlly, TS_WHEN(s.ixian_ally&& s.source == Power::BidAuction),
         TS_THEN(s.allowed = true)},
        {kReplacedRicheseLot, TS_WHEN(s.ixian_ally and s.source == Power::RicheseBlackMarket),
         TS_THEN(s.allowed = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
        {kIxiansSecretAlly,
         TS_WHEN(s.by_panel &&
                 (s.special_lots || (s.source == Power::BidAuction &&
                                     s.faction != Faction::Harkonnen && !s.worthless_karama))),
         TS_THEN(s.allowed = true)},
    }};

const Rule<ExtraCard> kExtraCardRule{
    "extra-card",
    {
        {kHarkonnenCards, TS_WHEN(s.has_room && !s.richese_lot), TS_THEN(s.to_harkonnen = true)},
        {kExtraWithRicheseLot, TS_WHEN(s.has_room&& s.richese_lot), TS_THEN(s.to_harkonnen = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.to_harkonnen = false)},
        {kGiediPrimeOccupied, TS_WHEN(s.occupied),
         TS_THEN(s.to_harkonnen = false, s.to_occupier = s.occupier_room)},
    }};

}  // namespace truthsayer::model
