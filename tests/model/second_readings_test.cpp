// What the second reading of each open point of the market and the turn changes.
#include <gtest/gtest.h>

#include "model/market/auction_rules.hpp"
#include "model/market/charity_rules.hpp"
#include "model/market/leader_rules.hpp"
#include "model/market/revival_rules.hpp"
#include "model/turn/alliances_rules.hpp"
#include "model/turn/attempts_rules.hpp"
#include "model/turn/blow_rules.hpp"
#include "model/turn/storm_rules.hpp"
#include "model/turn/victory_rules.hpp"

namespace truthsayer::model {
namespace {

using enum Reading;
using std::pair;

// One result under the defaults, and under `reading`.
template <template <class> class Situation, class Result>
pair<Result, Result> both(const Rule<Situation>& rule, Result Situation<Plain>::*result,
                          Reading reading, const std::type_identity_t<Situation<Plain>>& facts) {
  Rulings other;
  other.choose(reading);
  return {rule(facts, Rulings{}).*result, rule(facts, other).*result};
}

constexpr WorldFacts<Plain> kEmptyWorld{.homeworlds = true};

TEST(SecondReadings, OfCharity) {
  EXPECT_EQ(both(kCharityRule, &CharityClaim<Plain>::bonus, InflatedLowBonusDoubled,
                 {.choam_seated = true, .inflation = Inflation::Double, .home = kEmptyWorld}),
            pair(1, 2));
  EXPECT_EQ(both(kChoamIncomeRule, &ChoamIncome<Plain>::income, ChoamLowIncomeYes,
                 {.seats = 4, .tupile = kEmptyWorld}),
            pair(8, 9));
}

TEST(SecondReadings, OfBidding) {
  EXPECT_EQ(both(kAnswerWindows, &Answering<Plain>::still_cancelled, HiddenLotsAll,
                 {.open_to_karama = true, .cancelled_earlier = true, .lot_peek = true}),
            pair(false, true));
  EXPECT_EQ(both(kAuctionPaymentRule, &AuctionPayment<Plain>::to_kaitain_occupier,
                 CancelledIncomeOccupierUnpaid,
                 {.source = Power::BidAuction,
                  .price = 5,
                  .emperor_seated = true,
                  .cancelled = true,
                  .kaitain = {.homeworlds = true, .occupied = true}}),
            pair(2, 0));
}

TEST(SecondReadings, OfRevivingForces) {
  EXPECT_EQ(both(kRevivalLimitRule, &RevivalLimit<Plain>::limit, FreeRateAboveLimitCapped,
                 {.faction = Faction::Fremen, .free_rate = 4}),
            pair(4, 3));
  EXPECT_EQ(both(kRevivalPriceRule, &RevivalPrice<Plain>::allowed, FremenPaidRevivalAllowed,
                 {.faction = Faction::Fremen, .normal = 1}),
            pair(false, true));
  EXPECT_EQ(both(kTleilaxuIncomeRule, &TleilaxuIncome<Plain>::free_fee, TleilaxuOwnFeeUnpaid,
                 {.faction = Faction::Tleilaxu, .free = 2}),
            pair(1, 0));
  EXPECT_EQ(both(kRevivalBenefitRule, &RevivalBenefit<Plain>::suboids, IxBonusSuboidsOnce,
                 {.faction = Faction::Ixians,
                  .home = {.homeworlds = true, .population = 5},
                  .elite = 2,
                  .paid_elite = 2,
                  .normal_in_tanks = 9}),
            pair(4, 2));
}

TEST(SecondReadings, OfRevivingLeaders) {
  EXPECT_EQ(both(kLeaderRevivalRule, &LeaderRevival<Plain>::full_price, ZoalPriceBefore,
                 {.faction = Faction::Tleilaxu, .own = true, .zoal = true}),
            pair(6, 3));
  EXPECT_EQ(both(kDukeRevivalRule, &DukeRevival<Plain>::serves, RevivedDukeKept,
                 {.faction = Faction::Ecaz}),
            pair(false, true));
}

TEST(SecondReadings, OfKaramaAndTheStorm) {
  EXPECT_EQ(both(kAnswerWindows, &Answering<Plain>::still_cancelled, KaramaDurationPhase,
                 {.open_to_karama = true, .cancelled_earlier = true}),
            pair(false, true));
  EXPECT_EQ(
      both(kStormSource, &StormSource<Plain>::by_card, StormWithoutFremenDials, {.advanced = true}),
      pair(true, false));
}

TEST(SecondReadings, OfSpiceBlowAndNexus) {
  EXPECT_EQ(both(kSpiceBlow, &SpiceBlow<Plain>::spice, HarvestedSandtroutThreefold,
                 {.printed = 6, .after_sandtrout = true, .harvested = true}),
            pair(24, 18));
  EXPECT_EQ(both(kCalledWorm, &CalledWorm<Plain>::allowed, FirstTurnCalledWormBarred, {.turn = 1}),
            pair(true, false));
  EXPECT_EQ(both(kCalledWorm, &CalledWorm<Plain>::strikes, CalledWormSandtroutYes,
                 {.turn = 2, .sandtrout_waits = true}),
            pair(true, false));
  EXPECT_EQ(
      both(kCourtship, &Courtship<Plain>::allowed, TwoSeatAllianceBarred, {.two_seats = true}),
      pair(true, false));
}

TEST(SecondReadings, OfVictory) {
  EXPECT_EQ(
      both(kDeadHeat, &DeadHeat<Plain>::wins, SeveralConquerorsFirst, {.conquerors_ahead = 1}),
      pair(true, false));
  EXPECT_EQ(both(kFinalCount, &FinalCount<Plain>::wins, DefaultVictoryByAlliance,
                 {.points = 2, .best_other_seat = 2, .side_points = 2, .best_side_ahead = 2}),
            pair(true, false));
  const auto endings = [](bool richese_in_tueks, bool ecaz_in_habbanya) {
    return both(kFinale, &Finale<Plain>::ending, FremenVictoryGuestsNarrow,
                {.turn = kLastTurn,
                 .fremen_seated = true,
                 .guild_seated = true,
                 .richese_in_tueks = richese_in_tueks,
                 .ecaz_in_habbanya = ecaz_in_habbanya});
  };
  EXPECT_EQ(endings(true, false), pair(Ending::Guild, Ending::Fremen));
  EXPECT_EQ(endings(false, true), pair(Ending::Fremen, Ending::Guild));
}

TEST(Firing, ACancelledPowerDoesNotFire) {
  const auto fired_by = [](bool cancelled) {
    Fired fired;
    kLotPeekRule({.cancelled = cancelled}, Rulings{}, &fired);
    std::vector<std::string_view> ids;
    for (const Clause* clause : fired) ids.push_back(clause->id());
    return ids;
  };
  EXPECT_EQ(fired_by(false), std::vector<std::string_view>{"atreides.bidding"});
  EXPECT_EQ(fired_by(true), std::vector<std::string_view>{"karama.cancel"});
}

}  // namespace
}  // namespace truthsayer::model
