// `conform`, `export` and the recorder, on other programs and on the stand-in for the main
// codebase.
#include "cli/commands/conform.hpp"

#include "bridge/conform/probes.hpp"
#include "cli/commands/audit.hpp"
#include "cli/commands/export.hpp"
#include "formats/shipped.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/search/reach.hpp"
#include "support.hpp"

namespace truthsayer::bridge {
namespace {

using commands::ExportFormat;
using commands::Outcome;
using commands::Verdict;

Outcome conform_script(const std::string& script) {
  return commands::conform(
      {.command = {"sh", "-c", script}, .questions = {Question::NexusDeck}, .timeout = 20});
}

TEST(Boundaries, Z3FindsEachThresholdAndTheSmallestCunningArmy) {
  const std::vector<Natives> natives = boundary_natives({});
  ASSERT_EQ(natives.size(), 2 * kCount<World>);
  for (std::size_t i = 0; i < natives.size(); ++i)
    EXPECT_EQ(natives[i].forces.total(),
              card_of(natives[i].world).high_from - (i % 2 == 0 ? 1 : 0));
  EXPECT_TRUE(std::ranges::any_of(boundary_armies({}), [](const ArmyCase& army) {
    return army.battle.emperor_cunning && army.forces == Forces{5, 0};
  }));
}

TEST(Conform, SaysHowAProgramFailed) {
  const std::vector<std::pair<commands::ConformRequest, std::string>> failures{
      {{.command = {"sh", "-c", "exit 7"}}, "exited with code 7"},
      {{.command = {"sh", "-c", "echo hello; cat"}}, "printed \"hello\""},
      {{.command = {"cat"}}, "which is no answer"},
      {{.command = {"sleep", "600"}, .timeout = 0.05}, "gave no answer within"},
      {{.command = {"no-such-program"}}, "cannot start"},
      {{}, "exactly one of"}};
  for (auto [request, cause] : failures) {
    request.questions = {Question::NexusDeck};
    try {
      commands::conform(request);
      ADD_FAILURE() << cause;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

TEST(Conform, IsInconclusiveWhenNothingIsSupported) {
  const Outcome outcome = conform_script(R"(while read q; do echo '{"unsupported":true}'; done)");
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
  EXPECT_EQ(outcome.data["unsupported"], 5);
}

TEST(Conform, LeavesARecordedQueryAsWritten) {
  const Scratch scratch;
  const std::string query = R"({"world":"Ix","ask":"homeworld","normal":9,"elite":0})";
  const auto row = [&](const std::string& answer) {
    return R"({"query":)" + query + R"(,"answer":)" + answer + "}\n";
  };
  const Outcome outcome =
      commands::conform({{scratch.write("rows", row(R"({"bonus":2.0,"side":"high"})") + "oops\n" +
                                                    row(R"({"side":"low","bonus":2})"))}});
  ASSERT_EQ(outcome.data["mismatches"].size(), 1U);
  EXPECT_EQ(one_line(outcome.data["mismatches"][0]["query"]), query);
  EXPECT_EQ(outcome.data["errors"].size(), 1U);
}

TEST(OutsideData, ConformFlagsEveryWrongRowAndNoRightOne) {
  const auto folder = outside_data();
  if (!folder) GTEST_SKIP() << "TRUTHSAYER_DATA names no folder";
  EXPECT_EQ(commands::conform({{*folder / "strength.jsonl"}}).verdict, Verdict::Pass);
  const std::filesystem::path wrong = *folder / "strength-wrong.jsonl";
  EXPECT_EQ(commands::conform({{wrong}}).data["mismatches"].size(), rows_of(wrong).size());
}

std::filesystem::path fixture_of(const Scratch& scratch, const std::string& clause,
                                 const std::string& title = "") {
  const std::filesystem::path file = scratch / (clause + ".json");
  properties::save_fixture(file, {title, properties::reach({.clauses = {clause}}).value()});
  return file;
}

TEST(Export, WritesATraceThatAuditsCleanAndTheSameStatesAsItf) {
  const Scratch scratch;
  const std::filesystem::path fixture = fixture_of(scratch, "nexus.ixians.cunning");
  commands::export_files({{fixture}, ExportFormat::Trace, scratch / "out"});
  commands::export_files({{fixture}, ExportFormat::Itf, scratch / "out"});
  const Outcome audit = commands::audit({{scratch / "out/nexus.ixians.cunning.jsonl"}});
  EXPECT_EQ(audit.verdict, Verdict::Pass) << audit.text;
  EXPECT_NE(audit.text.find("privacy, receipt-expiry"), std::string::npos) << audit.text;
  const Json itf = Field::load(scratch / "out/nexus.ixians.cunning.itf.json").json();
  ASSERT_EQ(itf["states"].size(), audit.data["files"][0]["positions"]);
  EXPECT_EQ(itf["states"][0].size(), itf["vars"].size() + 1);
  EXPECT_EQ(one_line(itf["states"][0]["turn"]), R"({"#bigint":"1"})");
  EXPECT_EQ(one_line(itf["states"][0]["alliances"]), R"({"#set":[]})");
  EXPECT_TRUE(itf["states"][0]["spice"]["#map"][0][1].contains("#bigint"));
}

TEST(Export, RefusesAFixtureWithNothingToAssert) {
  const Scratch scratch;
  properties::Fixture quiet;
  quiet.script = {.setup = {.seats = {Faction::Atreides, Faction::Guild}},
                  .until = {1, Phase::Storm}};
  save_fixture(scratch / "quiet.json", quiet);
  const Outcome outcome =
      commands::export_files({{scratch / "quiet.json"}, ExportFormat::NodeTest, scratch / "out"});
  EXPECT_TRUE(outcome.bad_input);
  EXPECT_NE(one_line(outcome.data["refused"]).find("nothing to assert"), std::string::npos);
  EXPECT_FALSE(std::filesystem::exists(scratch / "out"));
}

// A copy of the stand-in, laid out as a checkout.
class StandIn : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(node_ / "node_modules/tsx"))
      GTEST_SKIP() << "run `npm ci` in bridge/node";
    std::filesystem::copy(node_ / "stand-in", root_, std::filesystem::copy_options::recursive);
    std::filesystem::create_directory_symlink(node_ / "node_modules", root_ / "node_modules");
    scratch_.write("checkout/package.json", R"({"type":"module"})");
    plant("");
  }
  static void plant(const char* faults) { setenv("STAND_IN_FAULTS", faults, 1); }
  Outcome conform(Questions questions, bool shrink = true) const {
    return commands::conform(
        {.repo = root_, .questions = questions, .shrink = shrink, .timeout = 120});
  }
  bool node(const std::string& arguments) const {
    const std::string command =
        "cd '" + root_.string() + "' && node --import tsx " + arguments + " > ../log 2>&1";
    return std::system(command.c_str()) == 0;
  }
  std::string log() const { return read_whole(scratch_ / "log", kLargestDocument); }

  Scratch scratch_;
  std::filesystem::path node_ = std::filesystem::canonical(shipped("bridge/node"));
  std::filesystem::path root_ = scratch_ / "checkout";
};

constexpr const char* kAllFaults =
    "four-sardaukar,paid-suboids,tleilax-at-eight,salusa-counts-normal,elites-outside-reserves,"
    "guild-rounds-down,explosion-takes-all,income-rounds-down,one-way-ban,no-secret-ally,"
    "seated-cards-only,allies-draw,draw-without-alliance,open-nexus-hands,ordinary-stack,"
    "cunning-relocates,grumman-always,unlinked-sink,two-heroes,five-worms,strong-leaders";

TEST_F(StandIn, AgreesOnEveryQuestion) {
  const Outcome outcome = conform(Questions::all());
  EXPECT_EQ(outcome.verdict, Verdict::Pass) << outcome.text;
  EXPECT_EQ(outcome.data["unsupported"], 0);
  EXPECT_EQ(outcome.data["questions"].size(), kCount<Question> - 1);
}

TEST_F(StandIn, ShrinksOneFaultToOneCause) {
  plant("guild-rounds-down");
  const Outcome outcome = conform({Question::Shipment});
  ASSERT_GT(outcome.data["mismatches"].size(), 50U);
  for (const Json& mismatch : outcome.data["mismatches"]) {
    ASSERT_EQ(mismatch["expected"]["cost"], 1) << one_line(mismatch);
    ASSERT_LE(mismatch["query"]["forces"].size(), 3U) << one_line(mismatch);
  }
  EXPECT_LE(outcome.data["causes"].size(), 2U) << outcome.text;  // Going out, and coming home.
}

TEST_F(StandIn, SkipsAMissingModuleOrExport) {
  std::filesystem::remove(root_ / "game/homeworld-alliance.ts");
  scratch_.write("checkout/game/homeworld-cards.ts",
                 "console.log('loaded'); export const other = 1;");
  const Outcome outcome =
      conform({Question::Alliance, Question::HomeworldCard, Question::NexusDeck});
  EXPECT_EQ(outcome.verdict, Verdict::Pass);
  EXPECT_NE(outcome.text.find("homeworld-alliance.ts is missing"), std::string::npos)
      << outcome.text;
  EXPECT_NE(outcome.text.find("does not export homeworldCard"), std::string::npos) << outcome.text;
}

TEST_F(StandIn, AProfileLeavesOutWhatIsNotBuiltAndAcceptsOnlyItsCauses) {
  commands::ConformRequest request{.repo = root_,
                                   .questions = {Question::Casualties, Question::MaxDial,
                                                 Question::MaxSupport, Question::TreacheryDeck},
                                   .shrink = false,
                                   .timeout = 120};
  request.profile.content = {
      .unbuilt = {"nexus"},
      .accepted = {{"answer:treachery-deck:size+cheap-hero:setup.decks", "Our edition."}}};
  plant("no-cunning,two-heroes");
  const Outcome outcome = commands::conform(request);
  EXPECT_EQ(outcome.verdict, Verdict::Pass) << outcome.text;
  EXPECT_EQ(outcome.data["mismatches"].size(), 1U);
  EXPECT_NE(one_line(outcome.data["not_checked"]).find("not built"), std::string::npos);
  request.profile.content.unbuilt = {"nexus.emperor"};
  request.questions = {Question::MaxSupport, Question::TreacheryDeck};
  EXPECT_EQ(commands::conform(request).verdict, Verdict::Fail);
}

TEST_F(StandIn, FaultsAreFoundByEveryQuestionAndByTheirExportedTests) {
  plant(kAllFaults);
  const Outcome outcome = conform(Questions::all(), false);
  for (const auto& question : outcome.data["questions"].items())
    EXPECT_GT(question.value()["wrong"], 0) << question.key();
  const Json report{{"mismatches", outcome.data["causes"]}};
  commands::export_files(
      {{scratch_.write("causes.json", one_line(report))}, ExportFormat::NodeTest, root_ / "tests"});
  EXPECT_FALSE(node("--test-reporter=tap tests/causes.test.ts"));
  EXPECT_NE(log().find("# pass 0\n"), std::string::npos) << log();
  plant("");
  EXPECT_TRUE(node("--test tests/causes.test.ts")) << log();
}

TEST_F(StandIn, AnExportedGamePassesAndThenFindsAFault) {
  const std::filesystem::path fixture =
      fixture_of(scratch_, "nexus.emperor.cunning", "it's `${odd}` */ \\\nthrow 1");
  commands::export_files({{fixture}, ExportFormat::NodeTest, root_ / "tests"});
  EXPECT_TRUE(node("--test tests/nexus.emperor.cunning.test.ts")) << log();
  plant("four-sardaukar,no-secret-ally,open-nexus-hands");
  EXPECT_FALSE(node("--test tests/nexus.emperor.cunning.test.ts"));
}

TEST_F(StandIn, RecordingsShowLeaksAndLateReceipts) {
  const auto record = [&](const char* faults) {
    plant(faults);
    std::filesystem::remove_all(scratch_ / "recorded");
    setenv("TRUTHSAYER_RECORD", (scratch_ / "recorded").c_str(), 1);
    EXPECT_TRUE(node("--import '" + (node_ / "recorder/register.ts").string() + "' two-turns.ts"))
        << log();
    return commands::audit(
        {{std::filesystem::directory_iterator(scratch_ / "recorded")->path()}, true});
  };
  EXPECT_EQ(record("").verdict, Verdict::Pass);
  const Outcome faulty = record("suboids-for-ever,open-hands,next-card-shown,open-nexus-hands");
  EXPECT_EQ(broken(faulty), "privacy@0 receipt-expiry@11");
  for (const char* leak :
       {"hand of guild", "spice of guild", "at 'hint.id'", "Nexus card of ixians"})
    EXPECT_NE(faulty.text.find(leak), std::string::npos) << faulty.text;
}

// As in the main codebase, the script of `npm test` starts a Node of its own.
TEST_F(StandIn, TheRecorderWorksUnderNpmTestAndSaysWhenItGotNothing) {
  scratch_.write("checkout/package.json",
                 R"({"type":"module","scripts":{"test":"node --import tsx runner.ts"}})");
  scratch_.write("checkout/runner.ts", R"(import { spawnSync } from 'node:child_process';
    const words = ['--import', 'tsx', '--test', 'two-turns.ts'];
    process.exitCode = spawnSync(process.execPath, words, { stdio: 'inherit' }).status;)");
  const std::string recorder = (node_ / "recorder/register.ts").string();
  setenv("TRUTHSAYER_RECORD", (scratch_ / "recorded").c_str(), 1);
  EXPECT_TRUE(node("--import '" + recorder + "' runner.ts")) << log();
  EXPECT_NE(log().find("recorded nothing"), std::string::npos) << log();

  const std::string command = "cd '" + root_.string() +
                              "' && NODE_OPTIONS='--import tsx --import \"" + recorder +
                              "\"' npm test --no-update-notifier > ../log 2>&1";
  ASSERT_EQ(std::system(command.c_str()), 0) << log();
  EXPECT_NE(log().find("recorded 1 file"), std::string::npos) << log();
  EXPECT_EQ(log().find("recorded nothing"), std::string::npos) << log();
  const std::filesystem::path file =
      std::filesystem::directory_iterator(scratch_ / "recorded")->path();
  const std::vector<Field> lines = rows_of(file);
  EXPECT_EQ(lines.at(0)["format"].text(), "truthsayer-recording/2");
  EXPECT_EQ(
      std::ranges::count_if(lines, [](const Field& line) { return line.find("game").has_value(); }),
      1);
  EXPECT_EQ(lines.back()["refused"].text(), "That cannot be played.");
  EXPECT_EQ(commands::audit({{file}, true}).verdict, Verdict::Pass);
}

}  // namespace
}  // namespace truthsayer::bridge
