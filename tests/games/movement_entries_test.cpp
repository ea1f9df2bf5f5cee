// Entries: the alliances that they can make, Atomics, advisors and the Hidden Mobile Stronghold.
#include "engine/turn/pieces.hpp"
#include "model/movement/paths.hpp"
#include "movement_scenes.hpp"

namespace truthsayer::movement {
namespace {

using enum Place;

constexpr Modules kWorlds{Module::Homeworlds};

Action escort(Place place) {
  return {.verb = Verb::Accompany, .seat = kSisters, .place = place, .amount = 1};
}

enum class Garrison : std::uint8_t { Nowhere, OnTheHosts, OnTheEntrants };

// On turn 1 one of the two may put a force on the other's emptied world, where no battle follows.
void post_garrison(Scenario& game, Faction host, Garrison garrison) {
  const Place hosts = place_of(homeworld_of(host));
  if (garrison == Garrison::OnTheEntrants)
    game.ship(kAtreides, {10, 0}, Arrakeen).ship(host, {1, 0}, Caladan);
  if (garrison == Garrison::OnTheHosts) game.ship(kAtreides, {1, 0}, hosts);
}

// The Atreides walk from Arrakeen to Carthag, where the host's token lies.
const Action kWalkIn = march(kAtreides, 3, Arrakeen, Carthag);

TEST(AllianceBan, TheEcazAmbassadorOffersNoneAcrossAGarrison) {
  for (const Garrison garrison :
       {Garrison::Nowhere, Garrison::OnTheHosts, Garrison::OnTheEntrants}) {
    Scenario game = start(table_of({kAtreides, kEcaz, kEmperor}, kWorlds));
    game.next({.verb = Verb::PlaceAmbassador,
               .seat = kEcaz,
               .territory = Territory::Carthag,
               .ambassador = kEcaz});
    post_garrison(game, kEcaz, garrison);
    game.next(kWalkIn).next({.verb = Verb::TriggerAmbassador, .seat = kEcaz, .target = kEcaz});
    const Action offer{.verb = Verb::EnvoyAlliance, .seat = kEcaz, .option = Option::LendDuke};
    ASSERT_EQ(game.allows(offer), garrison == Garrison::Nowhere);
    if (garrison != Garrison::Nowhere) continue;
    game.play(offer).next({.verb = Verb::AcceptAlliance, .seat = kAtreides});
    EXPECT_EQ(game[kEcaz].ally, kAtreides);
    EXPECT_TRUE(game[kAtreides].leaders.contains(Leader::DukePradVidal));
    EXPECT_FALSE(game.until({.turn = 2})[kAtreides].leaders.contains(Leader::DukePradVidal));
  }
}

TEST(AllianceBan, EnemyOfMyEnemyOffersNoneAcrossAGarrison) {
  for (const Garrison garrison :
       {Garrison::Nowhere, Garrison::OnTheHosts, Garrison::OnTheEntrants}) {
    Scenario game = start(table_of({kAtreides, kMoritani, kEmperor}, kWorlds));
    if (garrison == Garrison::OnTheEntrants) post_garrison(game, kMoritani, garrison);
    game.next(terror_placement(Terror::Robbery, Territory::Carthag));
    if (garrison == Garrison::OnTheHosts) post_garrison(game, kMoritani, garrison);
    ASSERT_TRUE(leads_to(game.next(kWalkIn), Site::Terror));
    EXPECT_EQ(
        game.allows({.verb = Verb::EnemyOfMyEnemy, .seat = kMoritani, .terror = Terror::Robbery}),
        garrison == Garrison::Nowhere);
    EXPECT_TRUE(game.allows(terror_reveal(Terror::Robbery)));
  }
}

TEST(Atomics, KillEveryoneCloseTheTerritoryToShipmentsAndCostMoritaniAHandSlot) {
  Scenario game = start(table_of({kAtreides, kHarkonnen, kMoritani}));
  game.next(terror_placement(Terror::Atomics, Territory::Carthag));
  game.next(kWalkIn).next(terror_reveal(Terror::Atomics)).settle();
  EXPECT_EQ(count(game, kAtreides, Tanks), 3);
  EXPECT_EQ(count(game, kHarkonnen, Tanks), 10);
  EXPECT_EQ(engine::hand_limit(game.game(), kMoritani), 3);
  EXPECT_FALSE(
      game.until({Site::Ship, kAtreides}).allows(shipment(kAtreides, 1, Reserves, Carthag)));
  EXPECT_TRUE(game.until({Site::Move, kAtreides}).allows(kWalkIn));
}

TEST(Atomics, CloseEvenThePolarSinkToAnAccompanyingAdvisor) {
  Scenario game = start(table_of({kAtreides, kHarkonnen, kMoritani, kSisters}, {Module::Nexus}));
  give_nexus(game, kMoritani, kMoritani)
      .next(terror_placement(Terror::Atomics, Territory::PolarSink, Power::MoritaniCunning));
  game.next(shipment(kAtreides, 1, Reserves, PolarSink)).next(terror_reveal(Terror::Atomics));
  ASSERT_TRUE(leads_to(game, Site::Accompany));
  EXPECT_FALSE(game.allows(escort(PolarSink)));
}

TEST(Advisors, AnAccompanyingAdvisorCannotFlipInThatTurn) {
  Scenario game = start(table_of({kEmperor, kSisters, kHarkonnen}, {}, Mode::Advanced));
  game.next(shipment(kEmperor, 1, Reserves, Tsimpo11))
      .next(escort(Tsimpo11))
      .until({Site::Move, kSisters});
  EXPECT_FALSE(game.allows(march(kSisters, 1, Tsimpo11, Carthag)));
  EXPECT_TRUE(game.allows(march(kSisters, 1, Tsimpo11, Carthag, Option::AsAdvisors)));
}

TEST(Advisors, TheBanOnFlippingEndsOnceTheAdvisorIsLeftAlone) {
  Scenario game = start(table_of({kEmperor, kAtreides, kSisters, kHarkonnen}, {}, Mode::Advanced));
  game.next(shipment(kEmperor, 1, Reserves, Tsimpo11)).next(escort(Tsimpo11));
  game.next(march(kEmperor, 1, Tsimpo11, BrokenLand11));
  game.next(shipment(kAtreides, 1, Reserves, Tsimpo11))
      .next({.verb = Verb::Yield, .seat = kSisters});
  EXPECT_TRUE(game.until({Site::Move, kSisters}).allows(march(kSisters, 1, Tsimpo11, Carthag)));
}

TEST(Advisors, NoneJoinsFightersInAStrongholdThatABrokenAllianceHasFilled) {
  Scenario game = start(table_of({kMoritani, kEcaz, kSisters, kHarkonnen}, {}, Mode::Advanced));
  game.next(terror_placement(Terror::Robbery, Territory::SietchTabr)).ally(kEcaz, kHarkonnen);
  game.ship(kEcaz, {1, 0}, SietchTabr).ship(kSisters, {1, 0}, SietchTabr);
  game.next(shipment(kHarkonnen, 1, Reserves, SietchTabr));
  game.next({.verb = Verb::EnemyOfMyEnemy, .seat = kMoritani, .terror = Terror::Robbery});
  ASSERT_TRUE(
      leads_to(game.next({.verb = Verb::AcceptAlliance, .seat = kHarkonnen}), Site::Accompany));
  EXPECT_FALSE(game.allows(escort(SietchTabr)));
  EXPECT_TRUE(game.allows(escort(PolarSink)));
}

TEST(Advisors, StayAdvisorsWhenTheFremenAmbassadorMovesThem) {
  Scenario game = start(table_of({kSisters, kEcaz, kHarkonnen}, {}, Mode::Advanced));
  game.next(
      {.verb = Verb::Deploy, .seat = kSisters, .place = Carthag, .troops = {{Reserves, {1, 0}}}});
  game.deal({Site::DrawAmbassador}, {.ambassador = kFremen}).ally(kEcaz, kSisters);
  game.next({.verb = Verb::PlaceAmbassador,
             .seat = kEcaz,
             .territory = Territory::SietchTabr,
             .ambassador = kFremen});
  game.next(shipment(kHarkonnen, 1, Reserves, SietchTabr));
  game.next({.verb = Verb::TriggerAmbassador, .seat = kEcaz, .target = kSisters});
  game.play({.verb = Verb::EnvoyMove,
             .seat = kSisters,
             .place = SietchTabr,
             .troops = {{Carthag, {1, 0}}}});
  EXPECT_EQ(game.table().advisors, Territories{Territory::SietchTabr});
  EXPECT_EQ(game.fired("ecaz.effects.fremen.advisors"), 1);
}

TEST(ClosedDestinations, FireOnlyWhereTheyAloneBarAnAffordableShipment) {
  Scenario game = start(table_of({kAtreides, kEmperor, kHarkonnen}));
  game.ship(kAtreides, {10, 0}, Carthag).until({Site::Move, kAtreides});
  EXPECT_EQ(game.fired("storm.block") + game.fired("move.capacity"), 0);
  game.until({Site::Move, kEmperor});
  EXPECT_EQ(game.fired("storm.block"), 1);
  EXPECT_EQ(game.fired("move.capacity"), 1);
  game.until({Site::Move, kHarkonnen});  // Carthag is not full to those who hold it.
  EXPECT_EQ(game.fired("storm.block"), 2);
  EXPECT_EQ(game.fired("move.capacity"), 1);
}

TEST(HiddenMobileStronghold, IsOfferedOneLegalRouteToEveryPlaceWhereItCanStop) {
  Scenario game = start(table_of({kIxians, kAtreides}));
  game.next({.verb = Verb::PointHms, .seat = kIxians, .place = PolarSink}).until({Site::MoveHms});
  Places ends;
  for (const engine::Offer& offer : game.view(kIxians).offers) {
    if (offer.fixed.verb != Verb::MoveHms) continue;
    EXPECT_TRUE(game.allows(offer.fixed));
    ends.insert(offer.fixed.route.back());
  }
  const Places in_range =
      model::within_range(game.table(), PolarSink, 3, model::storm_locations(game.table()));
  EXPECT_EQ(ends, in_range.without(PolarSink).where([](Place place) {
    return print_of(territory_of(place)).terrain != Terrain::Stronghold;
  }));
}

}  // namespace
}  // namespace truthsayer::movement
