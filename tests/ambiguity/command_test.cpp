// The command as a maintainer uses it.
#include <gtest/gtest.h>

#include "cli/commands/ambiguities.hpp"
#include "cli/commands/ambiguity_games.hpp"
#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/shipped.hpp"
#include "solver/ambiguity/declared.hpp"

namespace truthsayer::commands {
namespace {

namespace fs = std::filesystem;

const Outcome& with_house_rule() {
  static const Outcome kOutcome = ambiguities(
      {.house_rules = shipped("corpus/ambiguities/house-rule-example.json"), .steps = 0});
  return kOutcome;
}

Json finding(const std::string& id) {
  for (const Json& each : with_house_rule().data["findings"]) {
    if (each["id"] == id) return each;
  }
  throw std::out_of_range("no finding " + id);
}

fs::path scratch(const char* name) { return fs::path(testing::TempDir()) / "ambiguity" / name; }

std::string refusal_of_house_rule(const std::string& members) {
  const fs::path file = scratch("house.json");
  write_whole(file,
              R"({"format": "truthsayer-house-rules/1", "clauses": {"house.x": {"text": "T",)" +
                  members + "}}}");
  try {
    ambiguities({.house_rules = file});
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Ambiguities, HasAWitnessForEachQuestionOfTheContracts) {
  for (const std::string ruling :
       {"terror-cunning-relocation", "terror-cunning-hms", "terror-cunning-grumman",
        "short-sardaukar", "clashing-answers", "rival-occupiers", "departed-occupier",
        "repopulated-world", "salusa-at-two", "occupied-salusa-support", "caladan-bonus",
        "no-field-population", "mixed-shipment-price", "guild-ally-return", "revival-threshold"}) {
    const Json found = finding("ruling/" + ruling);
    EXPECT_EQ(found["origin"], "declared");
    EXPECT_GE(found["outcomes"].size(), 2U) << ruling;
    EXPECT_TRUE(found["fixture"].is_string()) << ruling;
  }
  EXPECT_EQ(finding("ruling/salusa-at-two")["situation"]["population"], 2);
}

TEST(Ambiguities, FindsAShortGameThatGetsToItsFindingAndNoOther) {
  const std::vector<solver::Composition> rules = solver::all_compositions();
  const auto about = [&](Ruling ruling) {
    return solver::examine_ruling(rules, ruling, {}, readings_of(ruling));
  };
  const solver::Finding storm = about(Ruling::FirstStormDamage);
  std::vector<properties::Fixture> games;
  find_games(
      {&storm}, {}, {.steps = 20'000},
      [&](const solver::Finding&, const properties::Fixture& game) { games.push_back(game); });
  ASSERT_EQ(games.size(), 1U);
  EXPECT_LE(games[0].script.moves.size(), 3U);
  EXPECT_TRUE(gets_to(games[0], storm, {}));
  EXPECT_FALSE(gets_to(games[0], about(Ruling::ShortSardaukar), {}));
}

TEST(Ambiguities, FailsOnAHouseRulesCollisionWithInflation) {
  const Json found = finding("order/house.poor-relief/charity");
  EXPECT_EQ(found["origin"], "discovered");
  EXPECT_NE(found["clauses"].dump().find("choam.inflation"), std::string::npos);
  EXPECT_TRUE(found["review"].is_null());
  EXPECT_EQ(with_house_rule().verdict, Verdict::Fail);
}

// Each declared ruling is one finding, so only the others show a search that has grown noisy.
TEST(Ambiguities, ListsTheGravestFirstAndFewBesideTheRulings) {
  const Json& findings = with_house_rule().data["findings"];
  EXPECT_LE(findings.size() - kCount<Ruling>, 106U);
  EXPECT_EQ(findings.front()["stake"], "winner");
}

TEST(Ambiguities, SaysWhatIsWrongWithAHouseRule) {
  for (const auto& [members, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("rule": "charty", "when": {}, "then": {})", "charity"},
           {R"("rule": "charity", "when": {}, "then": {"spice": 1})", "result of charity"},
           {R"("rule": "charity", "when": {"faction": "x"}, "then": {})", "atreides"},
           {R"("rule": "charity", "when": {"spice": -1}, "then": {"bonus": 5})", "no outcome"}})
    EXPECT_NE(refusal_of_house_rule(members).find(cause), std::string::npos) << members;
}

TEST(Ambiguities, ComparesTwoRulingFiles) {
  const Outcome outcome =
      ambiguities({.pinned = load_ruling_file(shipped("corpus/rulings/default.json")),
                   .against = Set<Reading>{Reading::ShortSardaukarAll}});
  EXPECT_EQ(outcome.data["differences"].dump(),
            R"([{"ruling":"short-sardaukar","in_force":"unplayable","against":"all"}])");
  EXPECT_EQ(outcome.data["findings"][0]["situation"]["normal"], 1);
}

TEST(RulingFiles, TheDefaultFileHasEveryRulingAtItsDefault) {
  const Set<Reading> pinned = load_ruling_file(shipped("corpus/rulings/default.json"));
  for (const Ruling ruling : Set<Ruling>::all())
    EXPECT_TRUE(pinned.contains(Rulings()[ruling])) << id_of(ruling);
}

TEST(RulingFiles, TheMainCodebaseFileHasItsDeparturesFromTheDefaults) {
  EXPECT_TRUE(load_ruling_file(shipped("corpus/rulings/main-codebase.json"))
                  .includes({Reading::ShortSardaukarAll, Reading::ChoamLowIncomeYes,
                             Reading::FirstStormDamageSwept, Reading::HomeworldFareBank}));
}

TEST(RulingFiles, AnUnknownRulingIsRefusedWithTheValidOnes) {
  try {
    reading_from("nonsense=yes");
    FAIL();
  } catch (const InputError& error) {
    for (const Ruling ruling : Set<Ruling>::all())
      EXPECT_NE(std::string(error.what()).find(id_of(ruling)), std::string::npos);
  }
}

}  // namespace
}  // namespace truthsayer::commands
