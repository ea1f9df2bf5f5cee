// The model's answers, and the engine's battle code held to them.
#include "cli/commands/ask.hpp"

#include <sstream>

#include "bridge/queries/battle.hpp"
#include "bridge/queries/query.hpp"
#include "engine/battle/casualties.hpp"
#include "formats/records.hpp"
#include "support.hpp"

namespace truthsayer::bridge {
namespace {

engine::Army engine_army(const model::BattleQuery& battle, Forces forces,
                         const Rulings& rulings = {}) {
  return engine::army_of(
      {.advanced = battle.mode == Mode::Advanced,
       .faction = battle.faction,
       .opponent = battle.opponent,
       .forces = forces,
       .ixian_cunning = battle.ixian_cunning,
       .emperor_cunning = battle.emperor_cunning,
       .salusa_high = battle.salusa_high,
       .salusa_occupied = battle.salusa_occupied,
       .occupied_salusa_supports = rulings.has(Reading::OccupiedSalusaSupportKept),
       .salusa_supports_temporary = !rulings.has(Reading::TemporarySardaukarSupportPaid)});
}

std::vector<Forces> engine_losses(const engine::Army& army, int dial, int support) {
  const engine::Casualties losses = engine::casualties_of(army, dial, support);
  return {losses.begin(), losses.end()};
}

Json engine_answer(const Field& query) {
  const model::BattleQuery battle = battle_from(query);
  if (question_of(query) == Question::Strength) {
    const Forces paid = forces_from(query["paid"]);
    const auto strength =
        strength_of(engine_army(battle, paid + forces_from(query["unpaid"])), paid);
    return {{"strength", strength.dial / 2.0}, {"cost", strength.cost}};
  }
  const Forces forces{query["normal"].integer(0, 20), query["elite"].integer(0, 20)};
  Json losses = Json::array();
  for (const Forces loss : engine_losses(engine_army(battle, forces), query["dial"].halves(0, 200),
                                         query["support"].integer(0, 100))) {
    losses.push_back(truthsayer::to_json(loss));
  }
  return {{"losses", losses}};
}

std::vector<model::BattleQuery> every_battle() {
  std::vector<model::BattleQuery> battles;
  for (const Mode mode : {Mode::Basic, Mode::Advanced}) {
    for (const Faction faction : Factions::all())
      battles.push_back({mode, faction, Factions::all().without(faction).first()});
    battles.push_back({mode, Faction::Ixians, Faction::Fremen, true});
  }
  for (unsigned bits = 1; bits < 16; ++bits) {
    battles.push_back({Mode::Advanced, Faction::Emperor,
                       (bits & 1U) != 0 ? Faction::Fremen : Faction::Guild, false, (bits & 2U) != 0,
                       (bits & 4U) != 0, (bits & 8U) != 0});
  }
  return battles;
}

// Every way to pay for the whole army, and the plans at and around a sample of those.
void compare_army(const model::BattleQuery& battle, Forces forces, const Rulings& rulings,
                  int& compared) {
  const engine::Army army = engine_army(battle, forces, rulings);
  for (int normal = 0; normal <= forces.normal; ++normal) {
    for (int elite = 0; elite <= forces.elite; ++elite) {
      const Forces paid{normal, elite};
      const model::ArmyStrength expected = *ask_strength(battle, paid, forces - paid, rulings);
      const engine::Strength actual = strength_of(army, paid);
      ASSERT_EQ(actual.dial, expected.halves) << normal << "+" << elite << " paid";
      ASSERT_EQ(actual.cost, expected.cost) << normal << "+" << elite << " paid";
      if (++compared % 5 != 0) continue;
      const int dial = std::max(0, expected.halves + 1 - compared % 11);
      ASSERT_EQ(engine_losses(army, dial, expected.cost),
                ask_casualties(battle, forces, dial, expected.cost, rulings))
          << dial << " halves with " << expected.cost << " spice";
    }
  }
}

TEST(EngineBattleCode, AgreesWithTheModelOnEveryArmy) {
  Rulings others;
  others.choose(Reading::ShortSardaukarAll);
  others.choose(Reading::OccupiedSalusaSupportKept);
  others.choose(Reading::TemporarySardaukarSupportPaid);
  int compared = 0;
  for (const Rulings& rulings : {Rulings{}, others}) {
    for (const model::BattleQuery& battle : every_battle()) {
      const int starred = sheet_of(battle.faction).starred_counters;
      for (int index = 0; index < (21 - starred) * (starred + 1); ++index) {
        const Forces forces{index / (starred + 1), index % (starred + 1)};
        if (!army_in(battle, forces, rulings)) continue;
        ASSERT_NO_FATAL_FAILURE(compare_army(battle, forces, rulings, compared))
            << one_line(to_json(battle)) << one_line(truthsayer::to_json(forces));
      }
    }
  }
  EXPECT_GT(compared, 80000);
}

TEST(OutsideData, ModelAndEngineAgreeWithEveryRow) {
  const auto folder = outside_data();
  if (!folder) GTEST_SKIP() << "TRUTHSAYER_DATA names no folder";
  for (const std::string name : {"casualties", "strength", "homeworlds", "strength-wrong"}) {
    const std::vector<Field> rows = rows_of(*folder / (name + ".jsonl"));
    EXPECT_FALSE(rows.empty()) << name;
    for (const Field& row : rows) {
      const Json expected = answer(row["query"], {});
      ASSERT_EQ(expected == row["answer"].json(), name != "strength-wrong") << one_line(row.json());
      if (name == "homeworlds") continue;
      ASSERT_EQ(one_line(disagreements(expected, engine_answer(row["query"]))), "[]")
          << one_line(row.json());
    }
  }
}

commands::Outcome asked(const std::string& lines, const Rulings& rulings = {}) {
  std::istringstream input(lines);
  return commands::ask({input, nullptr, rulings});
}

std::string answer_to(const std::string& line, const Rulings& rulings = {}) {
  return one_line(asked(line, rulings).data["answers"].at(0));
}

const std::string kCunning =
    R"("mode":"advanced","faction":"emperor","opponent":"guild","effects":["emperor-cunning"])";
const std::string kSalusaAtTwo =
    R"({"ask":"homeworld","world":"salusa-secundus","normal":9,"elite":2})";

TEST(Ask, PromotesPaidAndUnpaidCountersAlike) {
  EXPECT_EQ(answer_to(R"({"ask":"strength","paid":[1,0],"unpaid":[4,0],)" + kCunning + "}"),
            R"({"strength":6,"cost":1})");
  EXPECT_EQ(answer_to(R"({"ask":"max-dial","normal":7,"elite":0,)" + kCunning + "}"),
            R"({"dial":12})");
}

TEST(Ask, FollowsTheRulings) {
  Rulings rulings;
  rulings.choose(Reading::SalusaAtTwoLow);
  rulings.choose(Reading::ShortSardaukarAll);
  EXPECT_EQ(answer_to(kSalusaAtTwo), R"({"side":"high","bonus":3})");
  EXPECT_EQ(answer_to(kSalusaAtTwo, rulings), R"({"side":"low","bonus":2})");
  const std::string few =
      R"({"ask":"casualties","normal":3,"elite":0,"dial":6,"support":3,)" + kCunning + "}";
  EXPECT_NE(answer_to(few).find("needs five counters"), std::string::npos);
  EXPECT_EQ(answer_to(few, rulings), R"({"losses":[[3,0]]})");
}

TEST(Ask, NamesWhatIsWrongWithALineAndAnswersTheRest) {
  const std::string atreides = R"({"ask":"casualties","mode":"basic","faction":"atreides",)";
  const std::vector<std::pair<std::string, std::string>> bad{
      {"{", "line 1: not valid JSON"},
      {R"({"ask":"strenght"})", "did you mean 'strength'"},
      {R"({"ask":"homeworld","world":"ix","normal":14,"elite":0})", "owns only 13 normal"},
      {R"({"ask":"homeworld","world":"ix","normal":"3","elite":0})", "at normal: expected a whole"},
      {atreides + R"("opponent":"atreides"})", "cannot fight itself"},
      {atreides + R"("opponent":"guild","normal":1,"elite":1})", "owns 0 elite counters"},
      {atreides + R"("opponent":"guild","efects":[]})", "did you mean 'effects'"},
      {atreides + R"("opponent":"guild","normal":1,"elite":0,"dial":0.3})", "whole or half"},
      {std::string(kLongestQuery + 9, 'x'), "longer than the limit"}};
  for (const auto& [line, cause] : bad) {
    commands::Outcome outcome = asked(line + "\r\n\r\n{\"query\":" + kSalusaAtTwo + "}");
    ASSERT_EQ(outcome.data["answers"].size(), 2U);
    EXPECT_NE(one_line(outcome.data["answers"][0]).find(cause), std::string::npos) << cause;
    EXPECT_EQ(outcome.data["answers"][1]["side"], "high");
    EXPECT_TRUE(outcome.bad_input);
  }
}

TEST(Ask, KnowsTheHomeworldRules) {
  const std::string position =
      R"("mode":"advanced","forces":{"guild":{"junction":[4,0],"kaitain":[3,0]},"emperor":{}}})";
  EXPECT_EQ(answer_to(R"({"ask":"income","payment":"shipment","gross":5,)" + position),
            R"({"income":3,"bank":2})");
  EXPECT_EQ(answer_to(R"({"ask":"alliance","faction":"emperor","partner":"guild",)" + position),
            R"({"allowed":false})");
  EXPECT_EQ(answer_to(R"({"ask":"shipment","faction":"guild","to":"junction",)"
                      R"("sources":{"kaitain":[3,0]},)" +
                      position),
            R"({"cost":2,"forces":{"guild":{"junction":[7,0]},"emperor":{}}})");
  EXPECT_EQ(answer_to(R"({"ask":"explosion","world":"kaitain","side":"low","normal":2,"elite":2})"),
            R"({"bonus":3,"amount":3,"losses":[[1,2],[2,1]]})");
}

}  // namespace
}  // namespace truthsayer::bridge
