// Population, occupation and victory, on written positions.
#include <gtest/gtest.h>

#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/turn/alliances.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/victory.hpp"

namespace truthsayer::engine {
namespace {

using enum Faction;

Game game_for(const Seats& seats, Mode mode) {
  Game game;
  game.table = opening_position({.seats = seats, .mode = mode, .modules = {Module::Homeworlds}});
  return game;
}

void send(Game& game, Faction seat, Place to, int count) {
  shift(game.table, seat, first_of(reserve_troops(game.table, seat), count), to);
  settle_homeworlds(game);
}

TEST(EnginePopulation, SalusaCountsOnlySardaukarAndIsHighAtTwo) {
  Table table = game_for({Emperor, Atreides}, Mode::Advanced).table;
  shift(table, Emperor, Place::SalusaSecundus, Place::Tanks, {0, 3});
  shift(table, Emperor, Place::Kaitain, Place::SalusaSecundus, {4, 0});
  EXPECT_EQ(population(table, World::SalusaSecundus), 2);
  EXPECT_FALSE(is_low(table, World::SalusaSecundus));
  table.setup.rulings.choose(Reading::SalusaAtTwoLow);
  EXPECT_TRUE(is_low(table, World::SalusaSecundus));
  EXPECT_FALSE(low_bonus_applies(table, Emperor));
}

TEST(EnginePopulation, CaladanAddsTheTwoOnItsCard) {
  Table table = game_for({Emperor, Atreides}, Mode::Basic).table;
  EXPECT_EQ(native_battle_bonus(table, World::Caladan), 2);
  table.setup.rulings.choose(Reading::CaladanBonusExample);
  EXPECT_EQ(native_battle_bonus(table, World::Caladan), 3);
}

TEST(EngineOccupation, OnlyTheAdvancedOccupierOutlastsTheNativesReturn) {
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    Game game = game_for({Atreides, Ecaz}, mode);
    send(game, Ecaz, Place::Caladan, 1);
    EXPECT_EQ(occupier_of(game.table, World::Caladan), None);
    EXPECT_FALSE(may_ally(game.table, Atreides, Ecaz));
    send(game, Atreides, Place::Arrakeen, 20);
    EXPECT_EQ(occupier_of(game.table, World::Caladan), Ecaz);
    shift(game.table, Atreides, Place::Arrakeen, Place::Caladan, {6, 0});
    settle_homeworlds(game);
    EXPECT_EQ(occupier_of(game.table, World::Caladan), mode == Mode::Advanced ? Ecaz : None);
  }
}

TEST(EngineOccupation, ByTurnItOutlastsTheGarrisonUntilTheNextTurn) {
  Game game = game_for({Atreides, Guild}, Mode::Basic);
  game.table.setup.rulings.choose(Reading::BasicOccupationByTurn);
  send(game, Guild, Place::Caladan, 1);
  occupy_at_turn_start(game);
  kill_forces(game.table, Guild, {Place::Caladan});
  settle_homeworlds(game);
  EXPECT_EQ(occupier_of(game.table, World::Caladan), Guild);
  occupy_at_turn_start(game);
  EXPECT_EQ(occupier_of(game.table, World::Caladan), None);
}

TEST(EngineVictory, KaitainAndSalusaCountOnceForEcaz) {
  Game game = game_for({Ecaz, Guild, Emperor, Atreides}, Mode::Advanced);
  form_alliance(game, Ecaz, Guild);
  send(game, Ecaz, Place::HabbanyaSietch, 1);
  send(game, Guild, Place::HabbanyaSietch, 1);
  send(game, Emperor, Place::Tanks, 20);
  send(game, Ecaz, Place::Kaitain, 1);
  send(game, Guild, Place::SalusaSecundus, 1);
  EXPECT_TRUE(winners_of(game.table).empty());
  send(game, Atreides, Place::Tanks, 20);
  send(game, Guild, Place::Caladan, 1);
  EXPECT_EQ(winners_of(game.table), (Factions{Ecaz, Guild}));
}

TEST(EngineVictory, ThePredictionTakesAConquestButNotTheGuildsDefault) {
  Game game = game_for({Guild, BeneGesserit, Atreides}, Mode::Basic);
  game.table.turn = kLastTurn;
  game.table.prediction = {Guild, kLastTurn};
  EXPECT_EQ(winners_of(game.table), Factions{Guild});
  for (const Place stronghold : {Place::Arrakeen, Place::Carthag, Place::SietchTabr})
    send(game, Guild, stronghold, 1);
  EXPECT_EQ(winners_of(game.table), Factions{BeneGesserit});
}

TEST(EngineVictory, TwoPlayersNeedFourStrongholds) {
  Game game = game_for({Atreides, Harkonnen}, Mode::Basic);
  for (const Place stronghold : {Place::Arrakeen, Place::Carthag, Place::SietchTabr})
    send(game, Atreides, stronghold, 1);
  EXPECT_TRUE(winners_of(game.table).empty());
  send(game, Atreides, Place::TueksSietch, 1);
  EXPECT_EQ(winners_of(game.table), Factions{Atreides});
}

}  // namespace
}  // namespace truthsayer::engine
