// Output goes where it is sent and destroys nothing, and a file's text stays text.
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Output = Program;
using Input = Program;
using Text = Program;

// Each ends so that the name of the file to write can follow.
const std::vector<std::string> kWriters{"truthsayer conform --recorded good-answer.jsonl --out ",
                                        "truthsayer replay good/good.json --keep-as ",
                                        "truthsayer reach ship.cost --out "};

TEST_F(Output, GoesThroughALink) {
  for (const std::string& writer : kWriters) {
    const Ending ending = run_on_data("rm -rf link new; ln -s new/file link; " + writer +
                                      "link && chmod 640 link && " + writer +
                                      "link && test -L link && stat -c 'mode %a' new/file");
    EXPECT_THAT(ending.out, HasSubstr("mode 640")) << writer << ending.errors;
    EXPECT_THAT(read("new/file"), HasSubstr("truthsayer-"));
  }
}

TEST_F(Output, GoesThroughAPipe) {
  for (const std::string& writer : kWriters) {
    const Ending ending = run_on_data("rm -f p; mkfifo p; timeout 60 cat p >got & " + writer +
                                      "p && wait && test -p p");
    EXPECT_EQ(ending.exit_code, 0) << writer << ending.errors;
    EXPECT_THAT(read("got"), HasSubstr("truthsayer-"));
  }
}

TEST_F(Output, ToAPipeThatNothingReadsIsRefused) {
  const Ending ending = run_on_data("mkfifo p; " + kWriters[0] + "p; echo $?; test -p p");
  EXPECT_EQ(ending.exit_code, 0);
  EXPECT_EQ(ending.out, "2\n");
  EXPECT_THAT(ending.errors, HasSubstr("nothing reads from it"));
}

TEST_F(Output, APipeInTheReportFolderGetsTheFinalReport) {
  run_on_data(
      "mkdir out; mkfifo out/report.json; timeout 60 cat out/report.json >got & "
      "truthsayer audit room.json --report out; wait");
  EXPECT_EQ(Field::parse(read("got"), "got")["verdict"].text(), "pass");
}

TEST_F(Output, KeepsALogThatIsAlsoStandardOutput) {
  run_on_data("echo earlier >log; " + kWriters[0] + "log >>log");
  EXPECT_THAT(read("log"), StartsWith("earlier\n{"));
  EXPECT_THAT(read("log"), HasSubstr("Asked 1"));
}

TEST_F(Output, NeverReplacesAnInput) {
  const std::string rulings = "echo '{\"format\":\"truthsayer-rulings/1\",\"rulings\":{}}' >";
  const std::vector<std::array<std::string, 3>> attempts{
      {"cp good-answer.jsonl in", "in", "conform --recorded in --out in"},
      {"cp good-answer.jsonl in; ln -s in soft", "in", "conform --recorded in --out soft"},
      {"cp good-answer.jsonl in; ln in hard", "in", "conform --recorded=in --out=hard"},
      {"cp good-answer.jsonl in", "in", "conform --recorded in --out new/../in"},
      {":", "crashes.py", "conform --out crashes.py -- python3 crashes.py"},
      {"mkdir game; echo x >game/a.ts", "game/a.ts", "conform --repo . --out game/a.ts"},
      {rulings + "in", "in", "reach ship.cost --rulings in --out in"},
      {rulings + "shard.json", "shard.json", "fuzz --shard 1/1 --rulings shard.json --out ."},
      {"cp good/good.json in", "in", "replay in --keep-as in"},
      {"cp room.json report.json", "report.json", "audit report.json --report ."},
      {"cp good/good.json junit.xml", "junit.xml", "show junit.xml --out ."},
      {"cp good/good.json a.json; cp a.json a.itf.json", "a.itf.json",
       "export a.json a.itf.json --format itf --out ."},
      {"echo '{\"op\":\"start\",\"setup\":{\"seats\":[\"emperor\",\"guild\"],\"mode\":\"basic\"}}' "
       ">in; echo '{\"op\":\"save\",\"file\":\"in\"}' >>in",
       "in", "play <in"}};
  for (const auto& [preparation, input, command] : attempts) {
    const Ending ending =
        run_on_data(preparation + "; cp " + input + " before; truthsayer " + command);
    EXPECT_EQ(ending.exit_code, 2) << command;
    EXPECT_THAT(ending.errors + ending.out, HasSubstr("an input of this command")) << command;
    EXPECT_EQ(read(input), read("before")) << command;
  }
}

TEST_F(Output, AClosedStreamIsNoCrash) {
  for (const char* command :
       {"replay absent.json 2>&-", "audit absent 2>&-", "export absent --format itf --out . 2>&-",
        "conform --recorded escape-in-query.jsonl 2>&-", "audit room.json >&-",
        "replay absent.json --json >&- 2>&-", "ask <&-", "ask <good-answer.jsonl >&-"})
    EXPECT_EQ(run_on_data(std::string("truthsayer ") + command).exit_code, 2) << command;
  const std::string unread = "mkfifo p; exec 3<>p 4>p 3<&-; truthsayer replay absent.json 2>&4";
  EXPECT_EQ(run_on_data(unread).exit_code, 2);
}

TEST_F(Input, MayComeThroughAPipe) {
  const std::string rulings = R"(echo '{"format":"truthsayer-rulings/1","rulings":{}}' | )";
  for (const std::string& script : std::vector<std::string>{
           "python3 -m json.tool room.json | truthsayer audit /dev/stdin",
           "python3 -m json.tool room.json | gzip | truthsayer audit /dev/stdin",
           "cat good/good.json | truthsayer show /dev/stdin",
           "cat good/good.json | truthsayer export /dev/stdin --format trace --out out",
           rulings + "truthsayer fuzz --games 1 --rulings /dev/stdin",
           rulings + "truthsayer audit room.json --report out --rulings /dev/stdin"}) {
    const Ending ending = run_on_data(script);
    EXPECT_EQ(ending.exit_code, 0) << script << ending.errors;
  }
  EXPECT_THAT(run_on_data("cat empty.db | truthsayer audit /dev/stdin").errors,
              HasSubstr("must be a plain file"));
}

TEST_F(Input, ADatabaseStaysSoundWhileWritersComeAndGo) {
  const Ending ending = run_on_data("python3 busy-writer.py room.json");
  EXPECT_THAT(ending.out, HasSubstr("positions 3000, violations 0"));
  EXPECT_THAT(ending.out, HasSubstr("exit 0 [('ok',)]"));
}

// $BAD is hostile text as JSON spells it, and $RAW the same text itself.
TEST_F(Text, FromOutsideStartsNoLineAndGivesNoOrder) {
  const std::string hostile =
      R"(BAD='x\n::forged\r\u001b[2J\u009b\u202e'; RAW=$(printf 'x\n::forged\r\033[2J\302\233'); )"
      R"(export BAD RAW; plant() { python3 -c 'import os,sys; print(open(sys.argv[1]).read())"
      R"(.replace(sys.argv[2], sys.argv[3].replace("@", os.environ["BAD"])))' "$@" >in; }; )";
  const std::string both = "; truthsayer audit in; truthsayer check --only outside --audit in";
  for (
      const std::string& script : std::vector<std::string>{
          "plant newline-in-event.jsonl 'x\\nV' @" + both,
          "plant lost-counter.jsonl '\"reserves\": [19' '\"@\": [19'" + both,
          "plant lost-counter.jsonl '\"modules\": []' '\"modules\": [\"@\"]'" + both,
          "plant lost-counter.jsonl basic @" + both,
          "sed 's/\"spice\": *[0-9]*/\"spice\":-1/' room.json >t; "
          "plant t '\"code\":\"' '\"code\":\"@'" +
              both,
          ("cp lost-counter.jsonl \"$RAW\"; truthsayer audit \"$RAW\" --report \"$RAW.d\"; "
           "truthsayer check --only outside --audit \"$RAW\""),
          ("plant escape-in-query.jsonl '\\u001b[31mred' @; truthsayer conform --recorded in; "
           "truthsayer check --only outside --recorded in; truthsayer ask <in"),
          ("plant good-answer.jsonl '\"side\"' '\"unsupported\":true,\"reason\":\"@\",\"side\"'; "
           "truthsayer conform --recorded in; truthsayer check --only outside --recorded in"),
          ("plant good-answer.jsonl '\"side\"' '\"error\":\"@\",\"x\"'; "
           "truthsayer conform --recorded in; truthsayer check --only outside --recorded in"),
          "truthsayer conform --only nexus-deck -- sh -c 'echo \"$RAW\" >&2; echo \"$RAW\"'",
          ("plant unreached-probe.json '\"t\"' '\"@\"'; truthsayer replay in; "
           "truthsayer replay in --json; truthsayer show in"),
          ("cp good/good.json \"$RAW\"; truthsayer export \"$RAW\" --format trace --out .; "
           "truthsayer export \"$RAW.no\" --format itf --out .; truthsayer replay \"$RAW\""),
          R"(echo '{"format":"truthsayer-game/1","source":"Q","unchecked":["Q"],"setup":{"seats":)"
          R"(["emperor","guild"],"mode":"basic"}}' >t; echo '{"step":1,"untranslated":"Q"}' >>t; )"
          R"(echo '{"step":2,"name":"Q","note":"Q","played":{"verb":"bid","seat":"guild",)"
          R"("amount":99}}' >>t; plant t Q @; cp in "$RAW"; truthsayer referee "$RAW" --out "$RAW.d"; )"
          R"(truthsayer check --only outside --referee "$RAW"; )"
          R"(truthsayer referee in --profile p --accept "$RAW"; truthsayer referee in --profile p; )"
          R"(truthsayer check --only outside --referee in --profile p)",
          (R"(echo '{"format":"truthsayer-case/1","title":"Q","setup":{"seats":["emperor","guild"],)"
           R"("mode":"basic"},"steps":[{"expect":{"turn":9}}]}' >t; plant t Q @; )"
           "truthsayer replay in; truthsayer show in"),
          "truthsayer reach ship.cost --out \"$RAW\"", "truthsayer \"$RAW\"",
          "truthsayer check \"--$RAW\""}) {
    const Ending ending = run_on_data(hostile + script);
    const std::string all = "\n" + ending.out + "\n" + ending.errors;
    EXPECT_THAT(all, HasSubstr("::forged")) << script;
    EXPECT_THAT(all, Not(testing::ContainsRegex("\n *::forged|\r|\033|\u009B|\u202E"))) << script;
  }
}

TEST_F(Text, AnEscapeInAQueryIsShownAsText) {
  EXPECT_THAT(run_on_data("truthsayer conform --recorded escape-in-query.jsonl").errors,
              HasSubstr(R"('\u001b[31mred')"));
}

}  // namespace
}  // namespace truthsayer
