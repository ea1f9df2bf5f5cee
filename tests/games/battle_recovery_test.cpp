// The two battle Cunnings through the room store, which is opened afresh for every request.
#include "battle_script.hpp"
#include "engine/rooms/store.hpp"

namespace truthsayer::battles {
namespace {

using enum Faction;
using rooms::Result;

class Room {
 public:
  explicit Room(const Scenario& game) {
    rooms::Store(file_).create("table",
                               rooms::begin({.game = game.game(), .chance = {.seed = "fixed"}}));
  }
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() { std::filesystem::remove(file_); }

  engine::Game game() const { return rooms::Store(file_).read("table").session.game; }
  rooms::Request request(const Action& action, const std::string& id) const {
    return rooms::request_for(game().event, action, id);
  }
  Result commit(const rooms::Request& request) const {
    return rooms::Store(file_).commit("table", request).result;
  }
  ArmyProfile army_of(Faction planner) const {
    const engine::View view = engine::view_of(game(), Guild);
    return view.table.battle.attacker.faction == planner ? view.attacker : view.defender;
  }

 private:
  std::filesystem::path file_ = std::filesystem::path(testing::TempDir()) /
                                ("cunning-" + rooms::Chance::unguessable().seed + ".sqlite");
};

Scenario holder_in_battle(Faction holder, Forces army) {
  Scenario game({.seats = {holder, Atreides, Guild, Harkonnen},
                 .mode = Mode::Advanced,
                 .modules = {Module::Nexus}});
  bribe(game, Harkonnen, holder, 10);
  hand_out_nexus_cards(game, {{holder, holder}});
  land(game, {{holder, army, kTabr}, {Atreides, {1, 0}, kTabr}});
  attack(game, holder, Atreides, kTabr);
  return game;
}

TEST(CunningRecovery, IxianCunningIsGrantedOnceAndSurvivesReopening) {
  const Room room(holder_in_battle(Ixians, {4, 0}));
  const Action cunning{.verb = Verb::IxianCunning, .seat = Ixians, .power = Power::IxiansCunning};
  const rooms::Request first = room.request(cunning, "first");
  const rooms::Request rival = room.request(cunning, "rival");
  EXPECT_EQ(room.army_of(Ixians).max_dial, points(2));
  EXPECT_EQ(room.commit(first), Result::Committed);
  EXPECT_EQ(room.commit(first), Result::Repeated);
  EXPECT_NE(room.commit(rival), Result::Committed);
  EXPECT_EQ(room.army_of(Ixians).max_dial, points(4));
  EXPECT_EQ(room.game().turn.receipts.size(), 1U);
}

TEST(CunningRecovery, OnlyOneOfTwoCasualtyChoicesIsSettled) {
  Scenario game = holder_in_battle(Emperor, {7, 0});
  game.play({.verb = Verb::EmperorCunning, .seat = Emperor, .power = Power::EmperorCunning})
      .until({Site::Plan});
  // Unsupported, a dial of 2 is two temporary Sardaukar, or one and both ordinary forces.
  fight(game, strong_plan(Emperor, 2), weak_plan(Atreides, 0));
  const Room room(game);
  const rooms::Request two = room.request(lose(Emperor, kTabr, {2, 0}), "two");
  const rooms::Request three = room.request(lose(Emperor, kTabr, {3, 0}), "three");
  EXPECT_EQ(room.commit(three), Result::Committed);
  EXPECT_NE(room.commit(two), Result::Committed);
  EXPECT_EQ(room.commit(three), Result::Repeated);
  EXPECT_EQ(room.game().table[Emperor].forces[Place::Tanks], Forces(3, 0));
}

}  // namespace
}  // namespace truthsayer::battles
