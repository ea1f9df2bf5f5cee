// The `play` protocol as a user's program meets it.
#include "cli/commands/play.hpp"

#include <sstream>

#include "games.hpp"

namespace truthsayer::commands {
namespace {

using rooms::Folder;

const std::string kSetup =
    R"("setup":{"seats":["emperor","atreides","guild"],"mode":"advanced","modules":["nexus"]})";
const std::string kStart = R"({"op":"start","seed":7,)" + kSetup + "}\n";
const std::string kSave = "{\"op\":\"save\"}\n";
const std::string kBot = "{\"op\":\"bot\",\"policy\":\"hard\"}\n";

const std::string kBattle =
    R"("turn":3,"phase":"battle","players":{)"
    R"("emperor":{"spice":7,"nexus":["emperor"],"forces":{"arrakeen:10":[7,0]}},)"
    R"("atreides":{"hand":["lasgun"],"forces":{"arrakeen:10":[4,0]}}})";

std::string staged(const std::string& position, const std::string& setup = kSetup) {
  return R"({"op":"start","seed":7,)" + setup + R"(,"position":{)" + position + "}}\n";
}

std::string times(int count, const std::string& line) {
  std::string lines;
  while (count-- > 0) lines += line;
  return lines;
}

Outcome run(const std::string& lines, const PlayRequest& request = {}) {
  std::istringstream in(lines);
  return play(request, in, nullptr);
}

Json replies_to(const std::string& lines, const PlayRequest& request = {}) {
  return run(lines, request).data["replies"];
}

TEST(Play, ABadLineGetsAnErrorAndChangesNothing) {
  for (const std::string line :
       {"{", "[]", "{}", R"({"op":"fly"})", R"({"op":"view","seat":"fremen"})",
        R"({"op":"view","sead":"guild"})", R"({"op":"view","room":"absent"})", R"({"op":"legal"})",
        R"({"op":"act","action":{"verb":"pass","seat":"guild"}})",
        R"({"op":"act","event":0,"action":{"verb":"bid","amount":1e99}})",
        R"({"op":"bot","policy":"hard","id":"x"})", R"({"op":"start","setup":{"seats":["guild"]}})",
        R"({"op":"load","save":{"format":"truthsayer-save/1"}})", R"({"op":"load","file":""})"}) {
    const Outcome outcome = run(kStart + kSave + line + "\n" + kSave);
    const Json& replies = outcome.data["replies"];
    EXPECT_TRUE(outcome.bad_input) << line;
    EXPECT_TRUE(replies[2].contains("error")) << line;
    EXPECT_TRUE(replies[1] == replies[3]) << line;
  }
}

TEST(Play, ReadsLinesAsEditorsSaveThem) {
  const std::string untidy =
      "\xEF\xBB\xBF{\"OP\":\"Start\",\"seed\":\"7\"," + kSetup + "}\r\n\r\n  \r\n{\"op\":\"save\"}";
  EXPECT_TRUE(replies_to(untidy) == replies_to(kStart + kSave));
}

TEST(Play, TakesEachActionThatItListsAsLegal) {
  const std::string start = kStart + times(30, kBot);
  const Json standing = replies_to(start).back();
  const Json ask{{"op", "legal"}, {"seat", standing["window"]["waiting"][0]}};
  const Json actions = replies_to(start + one_line(ask)).back()["actions"];
  ASSERT_FALSE(actions.empty());
  for (const Json& action : actions) {
    const Json act{{"op", "act"}, {"event", standing["event"]}, {"action", action}};
    const Outcome outcome = run(start + times(2, one_line(act) + "\n"));
    EXPECT_EQ(outcome.data["replies"][31]["result"], "committed");
    EXPECT_EQ(outcome.data["replies"][32]["result"], "refused");
    EXPECT_FALSE(outcome.bad_input);
  }
}

TEST(Play, ShowsNoSeatTheSeedOrAnothersCard) {
  const Json replies = replies_to(R"({"op":"start","seed":"top-secret",)" + kSetup + "}\n" +
                                  times(3, kBot) + R"({"op":"view","seat":"guild"})" + "\n" +
                                  R"({"op":"log","seat":"guild"})" + "\n" + kSave);
  const std::string shown = one_line(replies[0]) + one_line(replies[4]) + one_line(replies[5]);
  const Json& players = replies[6]["save"]["game"]["table"]["players"];
  EXPECT_EQ(shown.find("top-secret"), std::string::npos);
  EXPECT_EQ(shown.find(one_line(players["emperor"]["hand"][0])), std::string::npos);
  EXPECT_NE(shown.find(one_line(players["guild"]["hand"][0])), std::string::npos);
  for (const Json& step : replies[5]["log"]) {
    EXPECT_NE(step["action"]["verb"], "chance");
    if (step["action"]["verb"] != "keep-traitor") continue;
    EXPECT_EQ(step["action"].contains("leader"), step["action"]["seat"] == "guild");
  }
}

TEST(Play, DealsAfreshWithoutASeed) {
  const std::string lines = R"({"op":"start",)" + kSetup + "}\n" + kSave;
  EXPECT_TRUE(replies_to(lines)[1]["save"]["game"] != replies_to(lines)[1]["save"]["game"]);
}

TEST(Play, MarksAllThatComesOfAWrittenPosition) {
  const Folder folder;
  const Json replies = replies_to(staged(kBattle) + kBot + "{\"op\":\"view\"}\n{\"op\":\"log\"}\n" +
                                  "{\"op\":\"legal\"}\n" + kSave);
  for (const Json& reply : replies) EXPECT_EQ(reply["staged"], true) << reply;
  const Json load{{"op", "load"}, {"room", "copy"}, {"save", replies.back()["save"]}};
  EXPECT_EQ(replies_to(one_line(load), {.store = folder / "db"})[0]["staged"], true);
  EXPECT_EQ(replies_to(R"({"op":"rooms"})", {.store = folder / "db"})[0]["rooms"][0]["staged"],
            true);
  EXPECT_EQ(replies_to(kStart)[0]["staged"], false);
}

TEST(Play, PutsAwayThePiecesThatAPositionLeavesOut) {
  const Json table = replies_to(staged(kBattle) + kSave)[1]["save"]["game"]["table"];
  EXPECT_EQ(table["turn"], 3);
  EXPECT_EQ(table["phase"], "battle");
  EXPECT_EQ(table["players"]["emperor"]["forces"]["reserves"], Json::array({8, 5}));
  EXPECT_EQ(table["treachery"]["deck"].size(), 32U);
  EXPECT_EQ(table["nexus"]["deck"].size(), 11U);
}

TEST(Play, RefusesAPositionThatDoesNotAddUp) {
  for (const std::string part :
       {R"("players":{"guild":{"hand":["lasgun"]},"emperor":{"hand":["lasgun"]}})",
        R"("players":{"guild":{"forces":{"arrakeen:10":[20,0],"tanks":[1,0]}}})",
        R"("players":{"guild":{"ally":"emperor"}})", R"("players":{"fremen":{"spice":3}})",
        R"("players":{"guild":{"ally":"emperor","nexus":["ecaz"]},"emperor":{"ally":"guild"}})",
        R"("players":{"guild":{"spice":-1}})", R"("treachery":{"deck":["lasgun"]})",
        R"("storm":19)", R"("advisors":["arrakeen"])", R"("low_worlds":["caladan"])",
        R"("occupiers":{"caladan":"guild"})", R"("battle":{"place":"arrakeen:10"})"}) {
    EXPECT_TRUE(run(staged(R"("turn":2,"phase":"revival",)" + part)).bad_input) << part;
  }
}

TEST(Play, StartsAWrittenPositionAtEveryPhaseForEveryFaction) {
  const std::string modules =
      R"("mode":"advanced","modules":["nexus","homeworlds","tech-tokens"]})";
  for (const std::string seats :
       {R"("atreides","bene-gesserit","emperor","fremen","guild","harkonnen")",
        R"("ixians","tleilaxu","choam","richese","ecaz","moritani")"}) {
    const std::string pointer = seats.starts_with("\"ix") ? R"("hms_pointer":"meridian:1",)" : "";
    for (const Phase phase : Set<Phase>::all().without(Phase::Setup)) {
      const std::string id(id_of(phase));
      const Json replies = replies_to(staged(pointer + R"("turn":2,"phase":")" + id + '"',
                                             R"("setup":{"seats":[)" + seats + "]," + modules) +
                                      times(40, kBot));
      ASSERT_EQ(replies[0].value("phase", ""), id) << replies[0];
      EXPECT_EQ(replies[0]["turn"], 2);
      EXPECT_EQ(replies.back()["version"], 41) << replies.back();
    }
  }
}

TEST(Play, PassesUntilAWindowInOneCommitOrNotAtAll) {
  const std::string pass = R"({"op":"pass","id":"p","until":"Plan"})"
                           "\n";
  const Json replies = replies_to(staged(kBattle) + pass + pass + kSave +
                                  R"({"op":"pass","until":"turn-2"})" + "\n" + kSave);
  EXPECT_EQ(replies[1]["window"]["site"], "plan");
  EXPECT_EQ(replies[1]["version"], 2);
  EXPECT_FALSE(replies[1]["player"].contains("hand"));
  EXPECT_EQ(replies[2]["result"], "repeated");
  EXPECT_EQ(replies[4]["result"], "refused");
  EXPECT_TRUE(replies[3] == replies[5]);
  EXPECT_TRUE(run(staged(kBattle) + R"({"op":"pass","until":"plann"})").bad_input);
}

TEST(Play, KeepsNamedDrawsInItsSavesAndMarksTheGame) {
  const Json started =
      replies_to(R"({"op":"start","draws":[{"spice_card":"red-chasm"}],)" + kSetup + "}\n" + kSave);
  EXPECT_EQ(started[0]["staged"], true);
  const Json load{{"op", "load"}, {"save", started[1]["save"]}};
  const Json saved =
      replies_to(one_line(load) + "\n" + R"({"op":"pass","until":"charity"})" + "\n" + kSave)[2];
  EXPECT_EQ(saved["save"]["game"]["table"]["spice_cards"]["pile_a"], Json::array({"red-chasm"}));
  EXPECT_FALSE(saved["save"]["chance"].contains("draws"));
}

// These files were written by the first release. A later one must still open them.
TEST(Play, OpensASaveAndARoomDatabaseOfFormatOne) {
  const Folder folder;
  std::filesystem::copy_file(ROOMS_DATA "/rooms-1.db", folder / "db");
  const Json load{{"op", "load"}, {"room", "saved"}, {"file", ROOMS_DATA "/save-1.json"}};
  const Outcome outcome = run(one_line(load) + R"(
{"op":"save","room":"saved"}
{"op":"save","room":"cunning"}
{"op":"act","room":"cunning","id":"c","event":2,"action":{"verb":"ixian-cunning","seat":"ixians","power":"nexus.ixians.cunning"}}
{"op":"bot","room":"cunning","policy":"brutal"}
{"op":"bot","room":"dealt","policy":"brutal"})",
                              {.store = folder / "db"});
  const Json& replies = outcome.data["replies"];
  ASSERT_FALSE(outcome.bad_input) << replies;
  EXPECT_TRUE(replies[1]["save"] == replies[2]["save"]);
  EXPECT_EQ(replies[1]["save"]["game"]["turn"]["receipts"][0]["panel"], "nexus.ixians.cunning");
  EXPECT_EQ(replies[3]["result"], "repeated");
  EXPECT_EQ(replies[4]["result"], "committed");
  EXPECT_EQ(replies[5]["result"], "committed");
}

}  // namespace
}  // namespace truthsayer::commands
