// Cases as a user meets them: replay, show, check and rules.
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;

std::string charity_case(const std::string& expect) {
  return R"({"format": "truthsayer-case/1", "title": "Charity", "cites": "The rulebook",
             "setup": {"seats": ["emperor", "guild"]}, "position": {"turn": 2, "phase": "charity"},
             "steps": [{"act": {"verb": "claim-charity", "seat": "guild"}},
                       {"expect": {)" +
         expect + "}}]}";
}

class Cases : public Program {
 protected:
  void SetUp() override {
    write("good/case.json", charity_case(R"("players.guild.spice": 2)"));
    write("wrong/case.json", charity_case(R"("players.guild.spice": 3)"));
    write("misspelt/case.json", charity_case(R"("players.guild.spise": 0)"));
    write("none/notes.txt", "");
  }
};

TEST_F(Cases, EachCommandGivesTheSameExitCode) {
  for (const auto& [folder, code] : {std::pair{"good", 0}, {"wrong", 1}, {"misspelt", 2}}) {
    const std::string file = std::string(folder) + "/case.json";
    EXPECT_EQ(run("replay " + file).exit_code, code) << file;
    EXPECT_EQ(run("show " + file).exit_code, code) << file;
    EXPECT_EQ(run(std::string("check --only cases --cases ") + folder).exit_code, code) << file;
  }
}

TEST_F(Cases, TheGateCannotPassWithoutOne) {
  EXPECT_EQ(run("check --only cases --cases none").exit_code, 3);
}

TEST_F(Cases, ReplayTellsWhatHappenedAndWhy) {
  const std::string told = run("replay wrong/case.json").out;
  EXPECT_THAT(told, HasSubstr("Cites The rulebook"));
  EXPECT_THAT(told, HasSubstr("* Guild claims charity"));
  EXPECT_THAT(told, HasSubstr("charity.claim: "));
  EXPECT_THAT(told, HasSubstr("expected that players.guild.spice is 3, but"));
}

TEST_F(Cases, AKeptCaseNamesItsReadingsAndStillHolds) {
  ASSERT_EQ(run("replay good/case.json --keep-as kept.json").exit_code, 0);
  EXPECT_THAT(read("kept.json"), HasSubstr(R"("salusa-at-two":"high")"));
  EXPECT_EQ(run("replay kept.json").exit_code, 0);
}

TEST_F(Cases, RulesListsTheWordsThatOneMayUse) {
  const Field words = run("rules --cases --json").json()["case_words"];
  EXPECT_THAT(words["actions"]["bid"].text(), HasSubstr("amount"));
  EXPECT_EQ(words["paths"]["players.FACTION.spice"].text(), "a number");
  EXPECT_TRUE(words["memory"].find("kwisatz_losses"));
  EXPECT_THAT(run("rules --cases card").out, HasSubstr(" lasgun "));
  EXPECT_EQ(run("rules --cases cart").exit_code, 2);
}

}  // namespace
}  // namespace truthsayer
