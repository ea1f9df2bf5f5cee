// Help, bad usage, and the `rules` command.
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;
using Usage = Program;

TEST_F(Usage, EveryCommandsHelpHasAnExample) {
  const std::string refusal = run("nonsense").errors;
  std::istringstream names(refusal.substr(refusal.find("valid: ") + 6));
  int count = 0;
  for (std::string name; names >> name; ++count) {
    std::erase(name, ',');
    const Ending help = run(name + " --help");
    EXPECT_EQ(help.exit_code, 0) << name;
    EXPECT_THAT(help.out, HasSubstr("Example:\n  truthsayer " + name));
  }
  EXPECT_GE(count, 7);
  EXPECT_THAT(run("--version").out, testing::MatchesRegex("truthsayer [0-9.]+\n"));
}

TEST_F(Usage, AMistakeIsExit2WithItsCause) {
  write("a-file", "");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "required"},
           {"chekc", "did you mean 'check'"},
           {"check --relaese", "--relaese"},
           {"check --games 0", "--games"},
           {"check --only fuz", "did you mean 'fuzz'"},
           {"check --out a-file/report", "cannot be written"},
           {"check --ruling salusa-at-two=sideways", "valid: "},
           {"check --rulings missing.json", "missing.json"},
           {"fuzz --seats emporer,fremen", "did you mean 'emperor'"},
           {"fuzz --modules leader-skills", "not modelled"},
           {"replay a-file", "a-file: the file is empty"},
           {"show a-file", "a-file: the file is empty"},
           {"rules nexus.emperor.cuning", "did you mean 'nexus.emperor.cunning'"},
           {"rules >/dev/full", "standard output"}}) {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.exit_code, 2) << arguments;
    EXPECT_THAT(ending.errors, HasSubstr(cause)) << arguments;
    EXPECT_EQ(ending.out, "") << arguments;
  }
}

TEST_F(Usage, UnderJsonAMistakeIsOneObjectToo) {
  EXPECT_THAT(run("check --relaese --json").json()["error"].text(), HasSubstr("--relaese"));
}

TEST_F(Usage, RulesSaysHowAClauseIsChecked) {
  const Field clause = run("rules Nexus.Emperor.Cunning --json").json()["clauses"].items().at(0);
  EXPECT_EQ(clause["id"].text(), "nexus.emperor.cunning");
  for (const char* checks : {"rules", "theorems", "fixtures"})
    EXPECT_FALSE(clause[checks].items().empty()) << checks;
  EXPECT_THAT(run("rules nexus.emperor --markdown").out, HasSubstr("| `nexus.emperor.cunning` |"));
}

TEST_F(Usage, RulesMarksTheChosenReading) {
  EXPECT_THAT(run("rules salusa-at-two --ruling salusa-at-two=low").out, HasSubstr("low (chosen)"));
}

TEST_F(Usage, NoClauseIdIsUsedTwiceAndEveryRulingIsOnAClause) {
  const Field listing = run("rules --json").json();
  std::set<std::string> ids;
  for (const Field& clause : listing["clauses"].items())
    EXPECT_TRUE(ids.insert(clause["id"].text()).second) << clause["id"].text();
  for (const Field& ruling : listing["rulings"].items())
    EXPECT_TRUE(ids.contains(ruling["clause"].text())) << ruling["id"].text();
  EXPECT_TRUE(listing["unchecked"].items().empty());
}

}  // namespace
}  // namespace truthsayer
