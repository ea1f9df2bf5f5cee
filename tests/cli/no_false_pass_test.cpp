// Every known way to end well without having looked, and what each gives instead.
#include "formats/shipped.hpp"
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;

struct Attempt {
  std::string name;
  std::string script;  // Shell text, run in a copy of data/.
  int exit_code = 0;
  std::string says;  // On either stream.
  // If not empty, out/ must hold a report with this text, in each of its three files.
  std::string reports;
};

const std::string kPassFirst = "truthsayer check --only replay --fixtures good --out out >first; ";
const std::string kOutside = "truthsayer check --only outside --out out ";
const std::string kCheckout =
    "cp -r \"$NODE/stand-in\" repo; ln -s \"$NODE/node_modules\" repo/node_modules; ";
const std::string kAnswering = "truthsayer conform --only nexus-deck -- sed -u ";
const std::string kShard = "truthsayer fuzz --jobs 1 --games 2 --shard ";

const std::string kLog =
    R"(echo '{"format":"truthsayer-game/1","setup":{"seats":["emperor","guild"],"mode":"basic"}}' >log; )";
const std::string kCase =
    R"(mkdir c; echo '{"format":"truthsayer-case/1","setup":{"seats":["emperor","guild"],"mode":"basic"},"steps":)";

const std::vector<Attempt> kAttempts{
    // conform
    {"ModuleThatDoesNotLoad",
     kCheckout + "sed -i \"1i import { x } from './gone'; x();\" repo/game/combat.ts; " + kOutside +
         "--repo repo",
     1, "combat.ts does not load", "combat.ts does not load"},
    {"ModuleThatThrowsAsItLoads",
     kCheckout + "echo 'throw new Error(\"no\")' >>repo/game/homeworld-alliance.ts; "
                 "truthsayer conform --repo repo --only alliance",
     1, "homeworld-alliance.ts does not load"},
    {"CheckoutWithNoModules", kCheckout + "rm repo/game/*; " + kOutside + "--repo repo", 3,
     "No answer could be compared", "the question casualties"},
    {"ErrorsForAnswers", "truthsayer conform --only homeworld,nexus-deck -- python3 crashes.py", 1,
     "nexus-deck: fails with TypeError"},
    {"OneAnswer", "truthsayer conform --report out -- python3 one-answer.py", 3, "under half",
     "the question nexus-draws"},
    {"OneAnswerToTheQuestionThatWasWanted",
     "truthsayer conform --only homeworld --report out -- python3 one-answer.py", 0, "skipped",
     "not asked: casualties"},
    {"NothingSupported", kAnswering + "'s/.*/{\"unsupported\":true}/'", 3, "No answer"},
    {"EmptyAnswers", kAnswering + "'s/.*/{}/'", 2, "which is no answer"},
    {"NoAnswers", "truthsayer conform --only nexus-deck -- true", 2, "exited with code 0"},
    {"NoTimeToAnswer", "truthsayer conform --timeout nan -- cat", 2, "--timeout"},
    {"NoRecordedRows", ": >rows; truthsayer conform --recorded rows", 2, "no rows"},
    {"RecordedRowsMostlySkipped",
     "sed 'p;s/\"side/\"unsupported\":true,&/p' good-answer.jsonl >rows; " + kOutside +
         "--recorded rows",
     3, "Only 1 of 3", "on 2 skipped queries"},
    {"RowAfterAZeroByte",
     "{ tr '\\n' '\\0' <good-answer.jsonl; echo x; } >rows; truthsayer conform --recorded rows", 2,
     "is zero"},

    // audit
    {"NoRooms", kOutside + "--audit empty.db", 3, "0 of 1 files", "the table of rooms is empty"},
    {"OnlyLobbies", kOutside + "--audit lobbies.db", 3, "0 of 1 files", "a lobby has no pieces"},
    {"BareRecording", kOutside + "--audit header-only-recording.jsonl", 3, "0 of 1", "no game"},
    {"BareTrace", "head -1 lost-counter.jsonl >t; truthsayer audit room.json t", 3, "no snapshot"},
    {"EveryViewMissing",
     "{ cat header-only-recording.jsonl; sed 's/.*/{\"step\":0,\"views\":{},\"game\":&}/' "
     "room.json; } >r; truthsayer audit r",
     3, "every view is missing"},
    {"AnEmptyFileBesideASoundOne", kOutside + "--audit room.json empty.db", 0, "1 of 2 files",
     "in empty.db: no invariant was tested"},
    {"WhatATraceLeavesOut", "head -2 lost-counter.jsonl >t; " + kOutside + "--audit t", 0,
     "Not checked: in t: privacy is unchecked", "in t: privacy is unchecked"},
    {"AuditOfAFolder", "truthsayer audit good", 2, "directory"},
    {"TextAfterGzip", "truthsayer audit plain-tail.jsonl.gz", 2, "other data follows"},
    {"DamagedSecondMember", "truthsayer audit damaged-member.jsonl.gz", 2, "damaged"},
    {"SoundSecondMember",
     "{ head -2 lost-counter.jsonl | gzip; tail -1 lost-counter.jsonl | gzip; } >t; "
     "truthsayer audit t",
     1, "force-conservation at step 1"},
    {"SecondGameInOneFile", "cat room.json room.json >two; truthsayer audit two", 2, "line 2"},
    {"Interrupted",
     "mkfifo p; truthsayer audit p --report out & exec 3>p; kill -INT $!; cat room.json >&3; "
     "exec 3>&-; wait $!",
     3, "INCONCLUSIVE", "inconclusive"},

    // check
    {"OnlyAndAudit", "truthsayer check --only replay --fixtures good --audit lost-counter.jsonl", 1,
     "force-conservation"},
    {"OnlyAndRecorded", "truthsayer check --only replay --fixtures good --recorded absent", 2,
     "absent"},
    {"OnlyAndRepo", "truthsayer check --only replay --fixtures good --repo good", 2, "checkout"},
    {"OnlyAndFixtures", kOutside + "--audit room.json --fixtures fixtures", 1, "illegal.json.gz"},
    {"OutsideWithNoInput", "truthsayer check --only replay,outside --fixtures good", 3, "--audit"},
    {"CoverageWithNoGames", "truthsayer check --only coverage", 3, "0 of 36 panels"},
    {"NoGames", "truthsayer check --only fuzz --games 0", 2, "--games"},
    {"GzippedFixture", "truthsayer check --only replay --fixtures fixtures", 1, "never legal"},
    {"LinkedFolder",
     "ln -s ../fixtures good/more; ln -s . good/self; truthsayer check --only replay --fixtures "
     "good",
     1, "more/illegal.json.gz"},
    {"BrokenLink", "ln -s gone good/more; truthsayer check --only replay --fixtures good", 2,
     "good/more"},
    {"FixtureWithAnotherEnding",
     "cp room.json good/a.txt; truthsayer check --only replay --fixtures good --out out", 0,
     "Not checked: the file good/a.txt", "good/a.txt"},
    {"NoFixtures", "mkdir none; truthsayer check --only replay --fixtures none", 3, "empty"},
    {"AFailureBeforeBadInput", kOutside + "--audit lost-counter.jsonl --recorded absent", 1,
     "absent", "force-conservation"},
    {"PinnedRulings",
     "truthsayer check --only replay --fixtures good --out out --ruling salusa-at-two=low", 0,
     "Pinned: salusa-at-two=low", "salusa-at-two"},

    {"NoCases", "mkdir none; truthsayer check --only cases --cases none", 3, "empty"},
    {"OnlyAndCases",
     kCase + R"([{"expect":{"turn":9}}]}' | gzip >c/a.json.gz; )" +
         "truthsayer check --only replay --fixtures good --cases c",
     1, "a.json.gz"},
    {"CaseWithNoSteps", kCase + "[]}' >c/a; truthsayer replay c/a", 2, "steps"},
    {"CaseThatExpectsNothing", kCase + R"([{"expect":{}}]}' >c/a; truthsayer replay c/a)", 2,
     "at least one"},
    {"ProfileWithNoEngine", "truthsayer check --only replay --profile room.json", 2, "--profile"},
    {"ProfileThatLeavesOutEverything",
     R"(echo '{"format":"truthsayer-profile/1","unbuilt":["board"]}' >p; )"
     "truthsayer conform --only location --profile p --report out -- cat",
     3, "not built", "not built"},

    // referee
    {"NothingToJudge", "truthsayer referee", 2, "nothing to judge"},
    {"LogWithNoMoves", kLog + "truthsayer referee log --report out", 3, "0 of 0", "0 of 0"},
    {"RecordingWithNoMoves", "truthsayer referee header-only-recording.jsonl", 3, "0 of 0"},
    {"OnlyUntranslatedMoves",
     kLog + R"(echo '{"step":1,"untranslated":"dance"}' >>log; )" + kOutside + "--referee log", 3,
     "dance", "dance"},
    {"AcceptingWhatWasNotJudged", kLog + "truthsayer referee log --profile p --accept why", 3,
     "0 of 0"},
    {"OnlyAndReferee", "truthsayer check --only replay --fixtures good --referee absent", 2,
     "absent"},

    // An older pass
    {"RefereeOfNothing", kPassFirst + "truthsayer referee --report out", 2, "nothing", "nothing"},
    {"MissingRulings", kPassFirst + "truthsayer check --out out --rulings absent.json", 2,
     "absent.json", "absent.json"},
    {"UnknownFlag", kPassFirst + "truthsayer check --relaese --out=out", 2, "relaese", "relaese"},
    {"MissingValue", kPassFirst + "truthsayer check --out out --games", 2, "--games", "--games"},
    {"ShowOfNothing", kPassFirst + "truthsayer show absent --out out", 2, "absent", "absent"},
    {"AuditOfNothing", kPassFirst + "truthsayer audit --report out", 2, "required", "required"},
    {"ConformWithNobody", kPassFirst + "truthsayer conform --report out", 2, "one of", "one of"},
    {"TheUsualFolder",
     "truthsayer check --only replay --fixtures good; ln -s reports/latest out; truthsayer check "
     "-x",
     2, "-x", "not expected"},

    // Empty words
    {"EmptyRulings", "truthsayer check --only replay --rulings ''", 2, "'--rulings' is empty"},
    {"EmptyRulingsAfterEquals", "truthsayer rules --rulings= nexus", 2, "'--rulings' is empty"},
    {"EmptyRepo", "truthsayer check --only replay --repo ''", 2, "'--repo' is empty"},
    {"EmptyFixtures", "truthsayer check --only replay --fixtures ''", 2, "is empty"},
    {"EmptyMode", "truthsayer fuzz --games 1 --mode ''", 2, "is empty"},
    {"EmptyShard", "truthsayer fuzz --games 1 --shard ''", 2, "is empty"},

    // The other commands
    {"ProbeThatIsNeverReached", "truthsayer replay unreached-probe.json", 1, "never opened"},
    {"ProbeAfterTheEnd",
     "sed 's/\"guild\"/\"emperor\"/;s/shipment-and-movement/storm/' unreached-probe.json >f; "
     "truthsayer replay f",
     1, "never opened"},
    {"NoTimeForAGame", "truthsayer fuzz --time 1e-12", 3, "0 games"},
    {"NoTimeForAShard", kShard + "1/2 --time 1e-12", 3, "0 games"},
    {"MoreShardsThanGames", kShard + "3/3", 2, "more shards than games"},
    {"MissingShard", kShard + "2/2 --out b; truthsayer merge b", 2, "shard 1/2 is missing"},
    {"ShardThatDies",
     kShard + "1/1 --out a; cp a/shard.json old; truthsayer fuzz --jobs 1 --games 99999 --shard "
              "1/1 --out a & while kill -0 $! && cmp -s old a/shard.json; do sleep 0.01; done; "
              "kill -KILL $!; truthsayer merge a",
     3, "inconclusive"},
    {"NoSuchTheorem", "truthsayer prove nothing", 2, "not a valid theorem"},
    {"NoHouseRules",
     "echo '{\"format\":\"truthsayer-house-rules/1\",\"clauses\":{}}' >h; "
     "truthsayer ambiguities --house-rules h",
     2, "no house rule"},
    {"NoQueries", "truthsayer ask", 2, "empty"},
    {"NoSuchRule", "truthsayer rules nothing", 2, "not a valid"},
};

class NoFalsePass : public Program, public testing::WithParamInterface<Attempt> {};

TEST_P(NoFalsePass, Gives) {
  const Attempt& attempt = GetParam();
  if (attempt.script.starts_with(kCheckout) && !exists(shipped("bridge/node/node_modules/tsx")))
    GTEST_SKIP() << "run `npm ci` in bridge/node";
  const Ending ending = run_on_data(attempt.script);
  EXPECT_EQ(ending.exit_code, attempt.exit_code) << ending.out << ending.errors;
  EXPECT_THAT(ending.out + ending.errors, HasSubstr(attempt.says));
  if (attempt.reports.empty()) return;
  for (const char* file : {"out/report.json", "out/junit.xml", "out/report.html"})
    EXPECT_NE(read(file).find(attempt.reports), std::string::npos) << file;
  const bool passes = attempt.exit_code == 0;
  EXPECT_EQ(Field::parse(read("out/report.json"), "report")["verdict"].text() == "pass", passes);
  const std::string junit = read("out/junit.xml");
  EXPECT_EQ(junit.find("<failure") == junit.find("<error"), passes) << junit;
}

INSTANTIATE_TEST_SUITE_P(Each, NoFalsePass, testing::ValuesIn(kAttempts),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace truthsayer
