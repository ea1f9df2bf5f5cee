// The gate's verdicts, exit codes and files.
#include <fmt/core.h>

#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string quiet_game(std::string_view expectation, std::string_view title = "Quiet") {
  return fmt::format(
      R"({{"format": "truthsayer-fixture/1", "title": "{}", "expect": {{{}}}, "moves": [],
           "setup": {{"seats": ["emperor", "fremen"], "mode": "basic"}},
           "until": {{"turn": 1, "phase": "storm"}}}})",
      title, expectation);
}

class Check : public Program {
 protected:
  Ending check_fixtures() const { return run("check --only replay --fixtures games"); }

  std::string verdict_on(std::string_view item_name) const {
    const Field report = Field::parse(read("reports/latest/report.json"), "report.json");
    for (const Field& section : report["sections"].items()) {
      for (const Field& item : section["items"].items()) {
        if (item["name"].text() == item_name) return item["verdict"].text();
      }
    }
    return "absent";
  }
};

TEST_F(Check, PassesAndSaysWhatItLeftOut) {
  write("games/deep/quiet.json", quiet_game(""));
  const Ending ending = run("check --only replay,fuzz --games 3 --fixtures games --out out --json");
  EXPECT_EQ(ending.exit_code, 0) << ending.out;
  EXPECT_EQ(ending.json()["verdict"].text(), "pass");
  EXPECT_EQ(ending.json()["results"]["fuzz"]["games"].integer(0, 100), 3);
  EXPECT_THAT(ending.json()["not_checked"].items().at(0).text(), HasSubstr("coverage"));
  EXPECT_EQ(read("out/report.json"), indented(ending.json().json()));
  EXPECT_THAT(read("out/junit.xml"), HasSubstr(R"(name="deep/quiet.json"/>)"));
  EXPECT_THAT(read("out/report.html"), HasSubstr(R"("title":"Quiet")"));
}

TEST_F(Check, FindsTheShippedFixturesFromAnyFolder) {
  const Ending ending = run("check --only replay");
  EXPECT_EQ(ending.exit_code, 0) << ending.out;
}

TEST_F(Check, AMissingOrEmptyCorpusIsInconclusive) {
  EXPECT_EQ(check_fixtures().exit_code, 3);
  write("games/notes.txt", "no fixture");
  EXPECT_EQ(check_fixtures().exit_code, 3);
  EXPECT_THAT(read("reports/latest/junit.xml"), HasSubstr(R"(errors="1")"));
}

TEST_F(Check, AFixtureThatSurprisesFailsAndGetsItsCommand) {
  write("games/it's.json", quiet_game(R"("fires": ["nexus.emperor.cunning"])"));
  const Ending ending = check_fixtures();
  EXPECT_EQ(ending.exit_code, 1);
  EXPECT_THAT(ending.out, HasSubstr(R"(Run: truthsayer replay 'games/it'\''s.json')"));
  EXPECT_EQ(run(R"(replay 'games/it'\''s.json')").exit_code, 1);
}

TEST_F(Check, AnUnreadableFixtureIsExit2AndTheRestStillRun) {
  write("games/cut.json", quiet_game("").substr(0, 50));
  write("games/quiet.json", quiet_game(""));
  const Ending ending = check_fixtures();
  EXPECT_EQ(ending.exit_code, 2);
  EXPECT_THAT(ending.out, HasSubstr("games/cut.json: not valid JSON"));
  EXPECT_EQ(verdict_on("quiet.json"), "pass");
}

TEST_F(Check, ARequiredClauseIsInconclusiveUntilAFixtureFiresIt) {
  const std::string arguments = "check --only replay,coverage --fixtures games";
  write("games/quiet.json", quiet_game(""));
  const Ending before = run(arguments);
  EXPECT_EQ(before.exit_code, 3);
  EXPECT_THAT(before.out, HasSubstr("0 of 36 panels, 0 of 37 faces"));
  EXPECT_EQ(verdict_on("nexus.ixians.cunning"), "inconclusive");

  ASSERT_EQ(run("reach nexus.ixians.cunning --out games/cunning.json").exit_code, 0);
  EXPECT_EQ(run(arguments).exit_code, 3);
  EXPECT_EQ(verdict_on("nexus.ixians.cunning"), "pass");
}

TEST_F(Check, AReleaseNeedsEveryClauseThatAGameCanFire) {
  write("games/quiet.json", quiet_game(""));
  EXPECT_EQ(run("check --release --only replay,coverage --fixtures games").exit_code, 3);
  EXPECT_EQ(verdict_on("win.ecaz"), "inconclusive");
  EXPECT_THAT(run("check --release --only coverage").out,
              HasSubstr("ledger.spice, which no game can fire"));
}

TEST_F(Check, GatesAnotherEnginesAnswersAndFiles) {
  const std::string query =
      R"({"query": {"ask": "homeworld", "world": "caladan", "normal": 6, "elite": 0}, )";
  write("right.jsonl", query + R"("answer": {"side": "high", "bonus": 2}})");
  write("wrong.jsonl", query + R"("answer": {"side": "low", "bonus": 2}})");
  EXPECT_EQ(run("check --only outside --recorded right.jsonl").exit_code, 0);
  EXPECT_EQ(run("check --only outside --recorded wrong.jsonl").exit_code, 1);
  EXPECT_THAT(read("reports/latest/junit.xml"), HasSubstr("conform --recorded wrong.jsonl"));
  EXPECT_EQ(run("check --only outside --audit missing.jsonl").exit_code, 2);
  EXPECT_EQ(run("check --only outside").exit_code, 3);
}

TEST_F(Check, ConformWritesTheSameReportWithACommandThatKeepsItsRulings) {
  write("wrong.jsonl", R"({"query": {"ask": "homeworld", "world": "caladan", "normal": 6,)"
                       R"( "elite": 0}, "answer": {"side": "low", "bonus": 2}})");
  const Ending ending =
      run("conform --recorded wrong.jsonl --ruling short-sardaukar=all --report out --json");
  EXPECT_EQ(ending.exit_code, 1);
  EXPECT_EQ(ending.json()["mismatches"].items().size(), 1U);
  EXPECT_THAT(read("out/junit.xml"),
              HasSubstr("truthsayer conform --ruling short-sardaukar=all --recorded wrong.jsonl"));
  EXPECT_THAT(read("out/report.html"), HasSubstr("homeworld: wrong side"));
}

TEST_F(Check, AnAuditThatCouldNotLookLeavesNoPassingReport) {
  ASSERT_EQ(run("reach nexus.ixians.cunning --out game.json").exit_code, 0);
  ASSERT_EQ(run("export game.json --format trace --out .").exit_code, 0);
  EXPECT_EQ(run("audit game.jsonl --report reports/latest").exit_code, 0);
  EXPECT_EQ(verdict_on("game.jsonl"), "pass");
  write("game.jsonl", "");
  EXPECT_EQ(run("audit game.jsonl --report reports/latest").exit_code, 2);
  EXPECT_EQ(verdict_on("game.jsonl"), "inconclusive");
}

TEST_F(Check, ThreadsDoNotChangeTheResult) {
  const auto digest = [&](const std::string& jobs) {
    return run("check --only fuzz --games 200 --json --jobs " + jobs)
        .json()["results"]["fuzz"]["digest"]
        .text();
  };
  EXPECT_EQ(digest("2"), digest("1"));
}

TEST_F(Check, ATitleStaysTextInEveryOutput) {
  write("games/odd.json", quiet_game(R"("violation": "privacy")", R"(</script><b>\u001b[2J)"));
  EXPECT_THAT(check_fixtures().out, HasSubstr(R"(</script><b>\u001b[2J)"));
  EXPECT_THAT(read("reports/latest/report.html"), Not(HasSubstr("<b>")));
  EXPECT_THAT(read("reports/latest/junit.xml"), Not(HasSubstr("<b>")));
}

}  // namespace
}  // namespace truthsayer
