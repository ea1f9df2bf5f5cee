// Each open question about shipments, allies and tokens makes its difference in a rule.
#include <gtest/gtest.h>

#include "model/movement/ambassadors_rules.hpp"
#include "model/movement/fares_rules.hpp"
#include "model/movement/move_rules.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {
namespace {

using enum Reading;

// One result by default, and under the other reading.
template <template <class> class Situation, class Result>
std::pair<int, int> both_ways(const Rule<Situation>& rule, const Situation<Plain>& facts,
                              Result Situation<Plain>::*result, Reading other) {
  Rulings rulings;
  rulings.choose(other);
  return {rule(facts, {}).*result, rule(facts, rulings).*result};
}

Voyage<Plain> trip(Ground from, Ground to, Ticket ticket = Ticket::Ordinary) {
  return {.faction = Faction::Atreides, .ticket = ticket, .from = from, .to = to, .forces = 5};
}

TEST(MovementReadings, OfRoutesAndFares) {
  EXPECT_EQ(
      both_ways(kRoutePermit, {.voyage = trip(Ground::ForeignWorld, Ground::Wilds), .module = true},
                &RoutePermit<Plain>::allowed, GarrisonToArrakisGuildRoute),
      std::pair(1, 0));
  EXPECT_EQ(both_ways(kFare, {.voyage = trip(Ground::Home, Ground::ForeignWorld, Ticket::Karama)},
                      &Fare<Plain>::price, DiscountBetweenWorldsFull),
            std::pair(3, 5));
  EXPECT_EQ(both_ways(kLiftoff,
                      {.voyage = trip(Ground::Wilds, Ground::ForeignWorld, Ticket::HalfPassage),
                       .homeworlds = true},
                      &Liftoff<Plain>::triggers, HeighlinersFromArrakisNo),
            std::pair(1, 0));
}

TEST(MovementReadings, OfOccupiedJunction) {
  const FareSplit<Plain> five{.faction = Faction::Atreides,
                              .price = 5,
                              .guild_seated = true,
                              .junction = {.homeworlds = true, .population = 0, .occupied = true}};
  FareSplit<Plain> own = five;
  own.occupier_pays = true;
  EXPECT_EQ(both_ways(kFareSplit, own, &FareSplit<Plain>::to_occupier, JunctionOwnFareKept),
            std::pair(2, 0));
  FareSplit<Plain> cancelled = five;
  cancelled.cancelled = true;
  EXPECT_EQ(both_ways(kFareSplit, cancelled, &FareSplit<Plain>::to_bank, JunctionCancelledFareLost),
            std::pair(3, 5));
}

TEST(MovementReadings, OfAlliesInOneTerritory) {
  EXPECT_EQ(both_ways(kOverlap, {}, &Overlap<Plain>::lost, OlderOverlapFirstToEnd),
            std::pair(0, 1));
  EXPECT_EQ(both_ways(kOverlap, {.joined = true, .advisors = true, .accompanied = true},
                      &Overlap<Plain>::lost, AdvisorsBesideAllySeparated),
            std::pair(0, 1));
  EXPECT_EQ(both_ways(kOverlap, {.joined = true, .advisors = true}, &Overlap<Plain>::lost,
                      AdvisorsBesideAllyExempt),
            std::pair(1, 0));
}

TEST(MovementReadings, OfEcazAndMoritani) {
  EXPECT_EQ(both_ways(kPosting, {.hms = true}, &Posting<Plain>::allowed, AmbassadorInHmsExcluded),
            std::pair(1, 0));
  EXPECT_EQ(
      both_ways(kTerrorTrigger,
                {.faction = Faction::Atreides, .forces = 1, .stronghold = true, .tokens_there = 3},
                &TerrorTrigger<Plain>::reveals, TerrorStackAny),
      std::pair(1, 3));
  EXPECT_EQ(both_ways(kDukeClaim, {.battles = 2, .alive = true, .captive = true},
                      &DukeClaim<Plain>::allowed, MoritaniDukeCaptiveStays),
            std::pair(1, 0));
  EXPECT_EQ(both_ways(kHandLimit, {.printed_limit = 4, .atomics = true, .detonated = true},
                      &HandSpace<Plain>::limit, AtomicsAllyCurrent),
            std::pair(3, 4));
}

}  // namespace
}  // namespace truthsayer::model
