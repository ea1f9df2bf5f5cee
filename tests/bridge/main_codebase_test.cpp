// Refereeing recordings of the main codebase: one shipment phase in its format, right and wrong.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/commands/referee.hpp"
#include "components/cards.hpp"
#include "support.hpp"

namespace truthsayer::bridge {
namespace {

using commands::Outcome;
using commands::Verdict;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// The Emperor (e) ships first, and has forces in Cielago West and at the Shield Wall.
Json staged_game() {
  Json game = json(R"({"status":"playing","advanced":false,"expansions":[],"turn":2,"phase":5,
    "storm":15,"playerPositions":{"e":1,"g":2},"order":["e","g"],"movementRemaining":["e","g"],
    "active":"e","discard":[],"spice":{},"winner":[],
    "players":[
      {"id":"e","faction":"emperor","spice":10,"reserves":16,"tanks":0,"hand":[],"traitors":["guild-0"],
       "forces":{"cielago_west:18":2,"shield_wall:8":2}},
      {"id":"g","faction":"guild","spice":5,"reserves":15,"tanks":0,"hand":[],"traitors":["emperor-0"],
       "forces":{"tueks_sietch:5":5}}]})");
  for (Json& player : game["players"]) {
    for (int disc = 0; disc < 5; ++disc)
      player["leaders"].push_back(
          {{"id", fmt::format("{}-{}", player["faction"].get<std::string>(), disc)}});
  }
  int number = 0;
  for (const Card card : kBaseCards) {
    game["deck"].push_back(
        {{"id", fmt::format("treachery-{}", number++)}, {"name", name_of(card)}, {"kind", "any"}});
  }
  return game;
}

class MainCodebase : public testing::Test {
 protected:
  void accepts(std::string_view action, const Json& changes) {
    Json patch = Json::array();
    for (const auto& [path, value] : changes.items())
      patch.push_back({{"op", "add"}, {"path", path}, {"value", value}});
    add({{"seat", "e"}, {"action", json(action)}, {"patch", patch}});
  }
  void refuses(std::string_view action) {
    add({{"seat", "e"}, {"action", json(action)}, {"refused", "no"}});
  }
  void ships_three_to_carthag_for(int price) {
    accepts(R"({"type":"ship","territory":"carthag","sector":11,"amount":3})",
            {{"/players/0/forces/carthag:11", 3},
             {"/players/0/reserves", 13},
             {"/players/0/spice", 10 - price},
             {"/players/1/spice", 5 + price}});
  }
  void ends_its_turn() {
    accepts(R"({"type":"endMovement"})", {{"/active", "g"}, {"/movementRemaining", {"g"}}});
  }

  Outcome refereed() const {
    const std::string start = one_line({{"step", 0}, {"game", game}});
    const std::string header = R"({"format":"truthsayer-recording/2","source":"a test"})";
    return commands::referee(
        {.files = {scratch_.write("game.jsonl", header + "\n" + start + "\n" + lines_)},
         .out = scratch_ / "out"});
  }
  static std::vector<std::string> departures(const Outcome& outcome) {
    std::vector<std::string> found;
    for (const Json& one : outcome.data["departures"])
      found.push_back(
          fmt::format("{}@{}", one["cause"].get<std::string>(), one["step"].get<int>()));
    return found;
  }

  Json game = staged_game();

 private:
  void add(Json line) {
    line["step"] = ++steps_;
    lines_ += one_line(line) + "\n";
  }

  Scratch scratch_;
  std::string lines_;
  int steps_ = 0;
};

TEST_F(MainCodebase, RightMovesAndRightRefusalsAreJudgedAndPass) {
  refuses(R"({"type":"ship","territory":"carthag","sector":11,"amount":11})");
  refuses(R"({"type":"ship","territory":"carthag","sector":4,"amount":1})");
  ships_three_to_carthag_for(3);
  ends_its_turn();
  const Outcome outcome = refereed();
  EXPECT_THAT(departures(outcome), IsEmpty());
  EXPECT_EQ(outcome.data["moves"], json(R"({"recorded":3,"judged":3})"));
  EXPECT_EQ(outcome.verdict, Verdict::Pass);
}

TEST_F(MainCodebase, AWrongPriceDepartsAtItsStep) {
  ships_three_to_carthag_for(2);
  ends_its_turn();
  const Outcome outcome = refereed();
  EXPECT_THAT(departures(outcome), ElementsAre(AllOf(StartsWith("outcome:"), HasSubstr("@1"))));
  EXPECT_EQ(outcome.verdict, Verdict::Fail);
}

TEST_F(MainCodebase, ALegalMoveThatIsRefusedDeparts) {
  refuses(R"({"type":"ship","territory":"carthag","sector":11,"amount":3})");
  ends_its_turn();
  EXPECT_THAT(departures(refereed()), ElementsAre(AllOf(StartsWith("refuses:"), HasSubstr("@1"))));
}

TEST_F(MainCodebase, AnUnknownActionIsCountedByNameAndIsNoPass) {
  accepts(R"({"type":"foldSpace"})", {{"/players/0/spice", 60}});
  refuses(R"({"type":"foldTime"})");
  ends_its_turn();
  const Outcome outcome = refereed();
  EXPECT_EQ(outcome.data["moves"], json(R"({"recorded":2,"judged":0})"));
  EXPECT_THAT(one_line(outcome.data["unjudged"]),
              AllOf(HasSubstr("foldSpace"), HasSubstr("foldTime")));
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
}

TEST_F(MainCodebase, AnUnknownMemberIsNotReadAsThePlainAction) {
  accepts(R"({"type":"ship","territory":"carthag","sector":11,"amount":3,"smuggler":true})",
          {{"/players/0/forces/carthag:11", 3},
           {"/players/0/reserves", 13},
           {"/players/0/spice", 8},
           {"/players/1/spice", 7}});
  ends_its_turn();
  const Outcome outcome = refereed();
  EXPECT_EQ(outcome.data["moves"], json(R"({"recorded":1,"judged":0})"));
  EXPECT_THAT(one_line(outcome.data["unjudged"]), HasSubstr("smuggler"));
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
}

TEST_F(MainCodebase, ADifferenceOfItsMapIsOneCauseAndTheGameIsJudgedOnThatMap) {
  refuses(
      R"({"type":"move","from":"cielago_west:18","amount":1,"territory":"cielago_west","sector":1})");
  refuses(
      R"({"type":"move","from":"cielago_west:18","amount":2,"territory":"cielago_north","sector":1})");
  ends_its_turn();
  EXPECT_THAT(departures(refereed()), ElementsAre("board:sector-18-to-1@1"));
}

TEST_F(MainCodebase, AMendedMapRaisesNoAlarm) {
  accepts(
      R"({"type":"move","from":"shield_wall:8","amount":1,"territory":"false_wall_east","sector":8})",
      {{"/players/0/forces/shield_wall:8", 1}, {"/players/0/forces/false_wall_east:8", 1}});
  ends_its_turn();
  const Outcome outcome = refereed();
  EXPECT_THAT(departures(outcome), IsEmpty());
  EXPECT_EQ(outcome.verdict, Verdict::Pass);
}

TEST_F(MainCodebase, AnotherDeckIsOneCause) {
  game["deck"][0]["name"] = "Harvester";
  ships_three_to_carthag_for(3);
  EXPECT_THAT(departures(refereed()), ElementsAre("deck:no-lasgun:extra-harvester@0"));
}

TEST_F(MainCodebase, AGameStagedInMidPhaseIsNotJudged) {
  game["players"][1]["moved"] = 1;
  ships_three_to_carthag_for(1);
  const Outcome outcome = refereed();
  EXPECT_EQ(outcome.data["moves"], json(R"({"recorded":1,"judged":0})"));
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
}

}  // namespace
}  // namespace truthsayer::bridge
