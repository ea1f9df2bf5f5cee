// `referee` on game logs, as a maintainer uses it.
#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "formats/shipped.hpp"
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;

constexpr const char* kCause = "outcome:guild.income:ship.fare-split";

class Referee : public Program {
 protected:
  void SetUp() override { write("game.jsonl", example()); }

  static std::string example() {
    return read_whole(shipped("corpus/logs/unpaid-guild.jsonl"), kLargestDocument);
  }
  // The example, with the last place that has `old_text` changed.
  void write_with(const std::string& old_text, const std::string& new_text) {
    std::string text = example();
    write("game.jsonl", text.replace(text.rfind(old_text), old_text.size(), new_text));
  }
};

TEST_F(Referee, NamesTheMoveTheClauseAndACaseThatHolds) {
  const Ending ending = run("referee game.jsonl --json");
  ASSERT_EQ(ending.exit_code, 1) << ending.errors;
  const Json data = ending.json().json();
  EXPECT_EQ(data["moves"], Json({{"recorded", 2}, {"judged", 2}}));
  ASSERT_EQ(data["departures"].size(), 1U);
  const Json& departure = data["departures"][0];
  EXPECT_EQ(departure["cause"], kCause);
  EXPECT_EQ(departure["step"], 42);
  EXPECT_EQ(departure["phase"], "shipment-and-movement");
  EXPECT_EQ(departure["detail"], "Guild spice: the engine has 5, the rules give 8");
  const std::string file = data["causes"][0]["case"];
  EXPECT_EQ(Json::parse(read(file))["steps"].back()["expect"], Json({{"players.guild.spice", 8}}));
  EXPECT_EQ(run("replay " + file).exit_code, 0);
}

TEST_F(Referee, PassesOnceTheEngineIsMended) {
  write_with(R"("spice":5)", R"("spice":8)");
  EXPECT_EQ(run("referee game.jsonl").exit_code, 0);
}

TEST_F(Referee, AcceptedCausesNoLongerFailButNewOnesDo) {
  EXPECT_EQ(run("referee game.jsonl --profile mine.json --accept 'known'").exit_code, 0);
  EXPECT_THAT(read("mine.json"), HasSubstr(kCause));
  const Ending again = run("referee game.jsonl --profile mine.json --json");
  EXPECT_EQ(again.exit_code, 0);
  EXPECT_EQ(again.json().json()["departures"][0]["accepted"], true);
  write_with("[17,0]", "[18,0]");
  EXPECT_EQ(run("referee game.jsonl --profile mine.json").exit_code, 1);
}

TEST_F(Referee, TooFewJudgedMovesAreInconclusive) {
  write_with(R"({"step":42,"position")", R"({"step":42,"untranslated":"Magic"}
{"step":42,"position")");
  const Ending ending = run("referee game.jsonl");
  EXPECT_EQ(ending.exit_code, 3);
  EXPECT_THAT(ending.out, HasSubstr("untranslated: Magic"));
  write("header.jsonl", example().substr(0, example().find('\n')));
  EXPECT_EQ(run("referee header.jsonl").exit_code, 3);
}

TEST_F(Referee, BadInputNamesItsLine) {
  write_with(R"("verb":"ship")", R"("verb":"shipp")");
  const Ending ending = run("referee game.jsonl");
  EXPECT_EQ(ending.exit_code, 2);
  EXPECT_THAT(ending.errors, HasSubstr("game.jsonl:4"));
}

TEST_F(Referee, TheGateAndTheViewerShowADeparture) {
  EXPECT_EQ(run("check --only outside --referee game.jsonl --out gate").exit_code, 1);
  EXPECT_THAT(read("gate/junit.xml"), HasSubstr(kCause));
  EXPECT_THAT(read("gate/report.html"), HasSubstr(R"("kind":"violation")"));
}

TEST_F(Referee, OurOwnExportedGamesPass) {
  ASSERT_EQ(run("export --games 2 --format game --out own").exit_code, 0);
  const Ending ending = run("referee own/*.game.jsonl --json");
  EXPECT_EQ(ending.exit_code, 0) << ending.out;
  EXPECT_EQ(ending.json().json()["games"], 2);
}

}  // namespace
}  // namespace truthsayer
