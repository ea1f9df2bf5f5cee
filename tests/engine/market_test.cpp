// The worked numbers of Charity, Bidding and Revival, on staged positions.
#include "engine/market/market.hpp"

#include <gtest/gtest.h>

#include "engine/market/charity.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/tanks.hpp"
#include "engine/nexus/panels.hpp"

namespace truthsayer::engine::market {
namespace {

using enum Faction;

// Every seat has its five leaders, no spice and no forces, so every Homeworld is low.
Game seating(Seats seats, Modules modules = {}, Mode mode = Mode::Basic) {
  Game game;
  game.table.setup = {.seats = seats, .mode = mode, .modules = modules};
  for (const Faction seat : seats) {
    game.table.seated.insert(seat);
    game.table[seat].leaders = five_leaders_of(seat);
  }
  return game;
}

void bid(Game& game, Faction buyer, int price, Power source = Power::BidAuction) {
  game.table.auction = {
      .source = source, .method = Option::OpenAuction, .high_bidder = buyer, .bid = price};
}

void bury(Game& game, Faction seat, Leaders leaders) {
  game.table[seat].leaders -= leaders;
  game.table.leaders.tanks |= leaders;
  settle_leaders(game);
}

TEST(MarketCharity, TopsUpToTwo) {
  Game game = seating({Atreides, Harkonnen});
  for (const auto& [spice, alms] : {std::pair{0, 2}, {1, 1}, {2, 0}, {9, 0}}) {
    game.table[Atreides].spice = spice;
    EXPECT_EQ(charity_for(game, Atreides).alms, alms);
  }
}

TEST(MarketCharity, AdvancedBeneGesseritGetTwoUnlessCancelled) {
  Game game = seating({BeneGesserit, Harkonnen}, {}, Mode::Advanced);
  game.table[BeneGesserit].spice = 9;
  EXPECT_EQ(charity_for(game, BeneGesserit).alms, 2);
  game.turn.attempts.cancelled.insert(Power::BeneGesseritCharity);
  EXPECT_EQ(charity_for(game, BeneGesserit).alms, 0);
}

TEST(MarketCharity, InflationDoublesThenCancelsThenLeaves) {
  Game game = seating({Choam, Atreides, Harkonnen}, {Module::Homeworlds});
  EXPECT_EQ(choam_income(game.table), 6);
  game.table.inflation = Inflation::Double;
  EXPECT_EQ(choam_income(game.table), 12);
  EXPECT_EQ(charity_for(game, Atreides).alms, 4);
  EXPECT_EQ(charity_for(game, Atreides).bonus, 1);
  turn_inflation(game);
  EXPECT_EQ(choam_income(game.table), 0);
  EXPECT_EQ(charity_for(game, Atreides).bonus, 0);
  turn_inflation(game);
  EXPECT_EQ(game.table.inflation, Inflation::Gone);
}

TEST(MarketPurchase, OccupiedKaitainSplitsFiveAsThreeAndTwo) {
  Game game = seating({Emperor, Atreides}, {Module::Homeworlds});
  game.table.occupiers[World::Kaitain] = Atreides;
  bid(game, Atreides, 5);
  EXPECT_EQ(proceeds_of(game).to_seller, 3);
  EXPECT_EQ(proceeds_of(game).occupier, Atreides);
  EXPECT_EQ(proceeds_of(game).to_occupier, 2);

  game.turn.attempts.cancelled.insert(Power::EmperorIncome);
  EXPECT_EQ(proceeds_of(game).to_seller, 0);
  EXPECT_EQ(proceeds_of(game).to_occupier, 2);
}

TEST(MarketPurchase, KaitainIsHighFromFive) {
  Game game = seating({Emperor, Atreides}, {Module::Homeworlds});
  bid(game, Atreides, 5);
  game.table[Emperor].forces[Place::Kaitain] = {4, 0};
  EXPECT_EQ(proceeds_of(game).to_seller, 3);
  EXPECT_EQ(proceeds_of(game).to_occupier, 0);
  game.table[Emperor].forces[Place::Kaitain] = {5, 0};
  EXPECT_EQ(proceeds_of(game).to_seller, 5);
}

TEST(MarketPurchase, NoSellerPaysItself) {
  Game game = seating({Emperor, Richese});
  bid(game, Emperor, 4);
  EXPECT_EQ(proceeds_of(game).seller, None);
  bid(game, Emperor, 4, Power::RicheseCache);
  EXPECT_EQ(proceeds_of(game).seller, Richese);
  bid(game, Richese, 4, Power::RicheseCache);
  EXPECT_EQ(proceeds_of(game).seller, Emperor);
}

TEST(MarketPurchase, OnlyTheLastKaramaBacksABid) {
  Game game = seating({Emperor, Atreides});
  game.table[Atreides].hand = {Card::Karama1, Card::Karama2};
  bid(game, Atreides, 3);
  EXPECT_TRUE(karama_backing_bid(game, Atreides).empty());
  game.table[Atreides].hand = {Card::Karama2};
  EXPECT_EQ(karama_backing_bid(game, Atreides).first(), Card::Karama2);
  game.table[Atreides].spice = 3;
  EXPECT_TRUE(karama_backing_bid(game, Atreides).empty());
}

TEST(MarketRevival, LowFremenWithRecruitsReviveSeven) {
  Game game = seating({Fremen, Guild}, {Module::Homeworlds});
  EXPECT_EQ(free_rate(game, Fremen), 4);
  game.market.revival.recruits = true;
  EXPECT_EQ(free_rate(game, Fremen), 7);
  EXPECT_EQ(revival_limit(game, Fremen), 7);
  EXPECT_EQ(free_rate(game, Guild), 4);  // The bonus is added before the doubling.
}

TEST(MarketRevival, RecruitsLeavesTheFremenPanelAlone) {
  Game game = seating({Guild, Atreides}, {Module::Nexus});
  game.market.revival.recruits = true;
  grant(game, Guild, Power::FremenSecretAlly, Lifetime::Phase);
  EXPECT_EQ(free_rate(game, Guild), 3);
}

TEST(MarketRevival, RecruitsBindsTheUnlimitedOnlyByRuling) {
  Game game = seating({Tleilaxu, Choam});
  game.market.revival.recruits = true;
  EXPECT_GE(revival_limit(game, Choam), kCountersPerFaction);
  game.table.setup.rulings.choose(Reading::RecruitsAndNoLimitSeven);
  EXPECT_EQ(revival_limit(game, Choam), 7);
  EXPECT_EQ(revival_limit(game, Tleilaxu), 7);
}

TEST(MarketRevival, Prices) {
  Game game = seating({Tleilaxu, Choam, Ixians});
  EXPECT_EQ(force_price(game, Ixians, {1, 2}), 8);
  EXPECT_EQ(force_price(game, Choam, {5, 0}), 5);
  EXPECT_EQ(force_price(game, Tleilaxu, {5, 0}), 5);
  EXPECT_EQ(discounted(game, Tleilaxu, plain_price(game.table, Leader::Zoal)), 3);
  EXPECT_EQ(plain_price(game.table, Leader::DukePradVidal), 5);
  game.table[Ixians].ally = Tleilaxu;
  game.table[Tleilaxu].ally = Ixians;
  EXPECT_EQ(force_price(game, Ixians, {0, 1}), 2);
  game.turn.attempts.cancelled = {Power::TleilaxuAlly, Power::ChoamRevival};
  EXPECT_EQ(force_price(game, Ixians, {0, 1}), 3);
  EXPECT_EQ(force_price(game, Choam, {3, 0}), 6);
  EXPECT_EQ(revival_limit(game, Choam), 3);
}

TEST(MarketRevival, OneSardaukarATurnAndNoneFreeFromLowSalusa) {
  Game game = seating({Emperor, Ixians}, {Module::Homeworlds}, Mode::Advanced);
  game.table[Emperor].forces[Place::Tanks] = {2, 3};
  game.table[Ixians].forces[Place::Tanks] = {0, 3};
  EXPECT_EQ(free_among(game, Emperor, {0, 1}), 0);
  EXPECT_EQ(revivable_forces(game, Emperor), Forces(2, 1));
  revive_forces(game, Emperor, {0, 1});
  EXPECT_EQ(game.table[Emperor].forces[Place::SalusaSecundus], Forces(0, 1));
  EXPECT_EQ(revivable_forces(game, Emperor), Forces(2, 0));
  EXPECT_EQ(revivable_forces(game, Ixians), Forces(0, 3));
}

TEST(MarketLeaders, RevivalStaysOpenUntilAllAreBack) {
  Game game = seating({Guild, Atreides});
  const Leaders five = five_leaders_of(Guild);
  bury(game, Guild, five.without(Leader::StabanTuek));
  EXPECT_FALSE(game.market.leaderless.contains(Guild));
  bury(game, Guild, five);
  for (const Leader leader : five) {
    EXPECT_TRUE(game.market.leaderless.contains(Guild));
    revive_leader(game, Guild, leader);
    settle_leaders(game);
  }
  EXPECT_FALSE(game.market.leaderless.contains(Guild));
}

TEST(MarketLeaders, TheDukeCountsAsTheFifthOfEcaz) {
  Game game = seating({Ecaz, Atreides});
  bury(game, Ecaz, five_leaders_of(Ecaz).without(Leader::SanyaEcaz).with(Leader::DukePradVidal));
  EXPECT_TRUE(game.market.leaderless.contains(Ecaz));
  revive_leader(game, Ecaz, Leader::DukePradVidal);
  EXPECT_TRUE(game.table.leaders.aside.contains(Leader::DukePradVidal));
}

TEST(MarketSaves, RefusesMemoryThatOutlivedItsPhase) {
  Game game = seating({Guild, Atreides});
  game.table.phase = Phase::Battle;
  EXPECT_EQ(check_saved_market(game), kAllowed);
  game.market.revival.recruits = true;
  EXPECT_NE(check_saved_market(game), kAllowed);
  end_market_phase(game);
  game.market.swap_offer = Card::Lasgun;
  EXPECT_NE(check_saved_market(game), kAllowed);
}

}  // namespace
}  // namespace truthsayer::engine::market
