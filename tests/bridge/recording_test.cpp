// Recordings: how they are read, and each kind of secret planted in a view in several disguises.
#include "bridge/recording.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/commands/audit.hpp"
#include "support.hpp"

namespace truthsayer::bridge {
namespace {

using commands::Outcome;
using commands::Verdict;
using testing::HasSubstr;

const std::string kHeader = "{\"format\":\"truthsayer-recording/2\"}\n";

Json card(int number, const char* name = "Snooper", const char* kind = "snooper") {
  return {{"id", fmt::format("treachery-{}", number)}, {"name", name}, {"kind", kind}};
}

// The Guild (g) fights the Bene Gesserit (b), who have sealed their plan. Moritani (m) looks on.
Json sound_game() {
  Json game = json(R"({"code":"R","status":"playing","advanced":true,"turn":3,"phase":6,
    "players":[
      {"id":"g","faction":"guild","spice":4,"traitors":["moritani-0"]},
      {"id":"b","faction":"beneGesserit","spice":9,"traitors":["guild-1"],
       "prediction":{"faction":"guild","turn":7}},
      {"id":"m","faction":"moritani","spice":11,"traitors":["beneGesserit-2"]}],
    "traitorReserve":["guild-0","guild-2","beneGesserit-0","beneGesserit-1","moritani-1","moritani-2"],
    "battle":{"attacker":"g","defender":"b","revealed":false,
      "plans":{"b":{"dial":6,"leader":"beneGesserit-1","weapon":"treachery-1"}}},
    "spiceDeck":[{"territory":"red_chasm","amount":8,"sector":7}],"stormCard":5,
    "deck":[],"discard":[],"auction":{"index":0,"cards":[]},
    "nexusCards":{"cards":{"deck":["atreides","harkonnen","fremen","guild","beneGesserit","ixians",
      "tleilaxu","choam","moritani"],"discard":["emperor","richese"],"hands":{"b":"ecaz"}}},
    "moritaniTerror":{"tokens":[{"id":"t1","kind":"assassination","status":"placed","location":"carthag"},
      {"id":"t2","kind":"atomics","status":"removed"},{"id":"t3","kind":"extortion","status":"available"},
      {"id":"t4","kind":"robbery","status":"available"},{"id":"t5","kind":"sabotage","status":"available"},
      {"id":"t6","kind":"sneakAttack","status":"available"}]}})");
  for (Json& player : game["players"]) {
    player.update({{"reserves", 20}, {"tanks", 0}, {"hand", Json::array()}});
    for (int disc = 0; disc < 3; ++disc) {
      const std::string id = fmt::format("{}-{}", player["faction"].get<std::string>(), disc);
      player["leaders"].push_back({{"id", id}, {"name", "Leader " + id.substr(0, 1) + id.back()}});
    }
  }
  game["players"][0]["hand"].push_back(card(0));
  game["players"][1]["hand"].push_back(card(1, "Lasgun", "lasgun"));
  game["players"][2]["hand"].push_back(card(2, "Hajr", "special"));
  game["auction"]["cards"].push_back(card(3));
  game["discard"].push_back(card(4));
  for (int number = 5; number < 33; ++number) game["deck"].push_back(card(number));
  return game;
}

Json view_of(const Json& game, const Json& own) {
  Json view{{"discard", game["discard"]}};
  for (const Json& player : game["players"]) {
    view["players"].push_back(
        player == own ? own : Json{{"id", player["id"]}, {"leaders", player["leaders"]}});
  }
  return view;
}

std::string start_of(const Json& game) {
  Json views;
  for (const Json& player : game["players"])
    views[player["id"].get<std::string>()] = view_of(game, player);
  return kHeader + one_line({{"step", 0}, {"game", game}, {"views", views}}) + "\n";
}

Json put(const std::string& path, const Json& value) {
  return Json::array({{{"op", "add"}, {"path", path}, {"value", value}}});
}

// A step at which the Guild's view gains the value.
std::string showing(const std::string& path, const Json& value, int step = 1,
                    const Json& patch = Json::array()) {
  return one_line({{"step", step},
                   {"automatic", true},
                   {"patch", patch},
                   {"view_patches", {{"g", put(path, value)}}}}) +
         "\n";
}

Outcome audited(const std::string& text) {
  const Scratch scratch;
  return commands::audit({{scratch.write("input", text)}});
}

TEST(Views, GiveAwayEachKindOfSecretInAnyMember) {
  const Json game = sound_game();
  const std::vector<std::tuple<std::string, Json, std::string>> leaks{
      {"/insight", game["deck"], "the deck"},
      {"/snapshot", game, "the deck"},
      {"/signature", one_line(Json::array({one_line(game["players"][2]["hand"])})),
       "hand of moritani"},
      {"/text", "It holds treachery-2, then.", "hand of moritani"},
      {"/byCard", {{"treachery-2", true}}, "hand of moritani"},
      {"/hint", "Hajr", "hand of moritani"},
      {"/peek", "lot:treachery-3", "the row"},
      {"/x", "treachery-1", "sealed plan of bene-gesserit"},
      {"/x", "beneGesserit-1", "sealed plan of bene-gesserit"},
      {"/opponentDial", 6, "plan's dial"},
      {"/plans", {{"b", {{"dial", 6}}}}, "plan's dial"},
      {"/opponentWeapon", "lasgun", "kind of the weapon"},
      {"/players/1/traitors", Json::array({"guild-1"}), "traitors of bene-gesserit"},
      {"/warning", "Leader b2", "traitors of moritani"},
      {"/known", game["traitorReserve"], "Traitor deck"},
      {"/omen", game["players"][1]["prediction"], "the prediction"},
      {"/predictedTurn", 7, "predicted turn"},
      {"/players/2/spice", 11, "spice of moritani"},
      {"/players/2/handCount", 1, "hand size of moritani"},
      {"/soon", game["spiceDeck"][0], "Spice deck"},
      {"/stormForecast", 5, "Storm card"},
      {"/players/1/nexusCard", "ecaz", "Nexus card of bene-gesserit"},
      {"/order", game["nexusCards"]["cards"]["deck"], "Nexus deck"},
      {"/marks", {{"carthag", "assassination"}}, "Terror token"}};
  for (const auto& [path, value, secret] : leaks) {
    const Outcome outcome = audited(start_of(game) + showing(path, value));
    EXPECT_EQ(broken(outcome), "privacy@1") << path << outcome.text;
    EXPECT_THAT(outcome.text, HasSubstr(secret)) << path;
  }
}

TEST(Views, MayShowWhatIsOpenOrWasGranted) {
  const Json game = sound_game();
  const std::vector<std::tuple<std::string, Json, Json>> rightful{
      {"/x", "treachery-4 and treachery-0", Json::array()},
      {"/x", "Snooper", Json::array()},
      {"/x", {{"territory", "red_chasm"}, {"sector", 7}}, Json::array()},
      {"/x", "treachery-2-copy",
       put("/anyInsight", {{"viewer", "g"}, {"card", "treachery-2-copy"}})},
      {"/x", "atomics", Json::array()},
      {"/myPlan", {{"dial", 6}, {"leader", "guild-1"}}, Json::array()},
      {"/players/1/spice", 0, Json::array()},
      {"/plans", game["battle"]["plans"], put("/battle/revealed", true)},
      {"/x", "treachery-1",
       put("/battle/prescience", {{"player", "g"}, {"field", "weapon"}, {"value", "treachery-1"}})},
      {"/x", "treachery-2", put("/anyInsight", {{"viewer", "g"}, {"card", "treachery-2"}})},
      {"/x", "beneGesserit-2", put("/players/1/leaders/2/dead", true)}};
  for (const auto& [path, value, patch] : rightful) {
    const Outcome outcome = audited(start_of(game) + showing(path, value, 1, patch));
    EXPECT_EQ(outcome.verdict, Verdict::Pass) << outcome.text;
  }
  const Json others = put("/anyInsight", {{"viewer", "b"}, {"card", "treachery-2"}});
  EXPECT_EQ(broken(audited(start_of(game) + showing("/x", "treachery-2", 1, others))), "privacy@1");
}

TEST(Views, ANamelessNumberLeaksOnlyIfItAlwaysFollowsTheSecret) {
  std::string text = start_of(sound_game());
  for (int step = 1; step <= 5; ++step)
    text += showing("/n", 20 + step, step, put("/players/2/spice", 20 + step));
  EXPECT_EQ(broken(audited(text)), "privacy@1");
  EXPECT_EQ(broken(audited(text + showing("/n", 99, 6))), "");
}

TEST(Views, ARefusalMayNameOnlyTheCardThatWasTried) {
  const auto refusal = [](const char* reason) {
    return start_of(sound_game()) + one_line({{"step", 1},
                                              {"seat", "g"},
                                              {"action", {{"card", "treachery-9"}}},
                                              {"refused", reason}});
  };
  EXPECT_EQ(broken(audited(refusal("You lack treachery-9."))), "");
  EXPECT_EQ(broken(audited(refusal("Moritani could answer with treachery-2."))), "privacy@1");
}

TEST(Views, PrivacyIsCheckedOnlyForWhatWasJudged) {
  const Json game = sound_game();
  const Json judged = audited(start_of(game)).data["files"][0];
  EXPECT_THAT(one_line(judged["secrets"]), HasSubstr("\"prediction\""));
  EXPECT_THAT(one_line(judged["secrets"]), testing::Not(HasSubstr("\"cache\"")));
  const Outcome blind = audited(kHeader + one_line({{"step", 0}, {"game", game}}));
  EXPECT_EQ(blind.verdict, Verdict::Pass);
  EXPECT_THAT(one_line(blind.data["files"][0]["checked"]), testing::Not(HasSubstr("privacy")));
  const Json failed{
      {"step", 0}, {"game", game}, {"views", {{"g", nullptr}, {"b", Json::object()}}}};
  EXPECT_EQ(audited(kHeader + one_line(failed)).verdict, Verdict::Inconclusive);
}

TEST(Recording, OfTheFirstVersionStillOpens) {
  const Json game = sound_game();
  Json line{{"step", 0},
            {"event", R"(g: {"type":"ready"})"},
            {"continues", false},
            {"game", game},
            {"views", {{"g", view_of(game, game["players"][0])}}}};
  std::string text = "{\"format\":\"truthsayer-recording/1\"}\n" + one_line(line) + "\n";
  line.update({{"step", 1}, {"continues", true}});
  line["views"]["g"]["next"] = "treachery-5";
  text += one_line(line);
  EXPECT_EQ(broken(audited(text)), "privacy@1");

  const Scratch scratch;
  LineReader lines(scratch.write("old", text), kLargestDocument);
  RecordingReader reader(Field::parse(*lines.next(), "header"), lines);
  EXPECT_EQ(reader.next()->kind, Recorded::Staged);
  const RecordedStep step = *reader.next();
  EXPECT_EQ(step.kind, Recorded::Accepted);
  EXPECT_EQ(step.seat + " " + (*step.action)["type"].text(), "g ready");
  EXPECT_FALSE(reader.next());
}

TEST(Recording, ABadLineIsOneErrorAndReadingGoesOnAtTheNextWholeState) {
  const std::string start = start_of(sound_game());
  const std::string leak = showing("/x", "treachery-5", 2);
  const auto patch = [](const std::string& operation) {
    return R"({"step":1,"automatic":true,"patch":[)" + operation + "]}";
  };
  std::string doubling =
      R"({"op":"add","path":"/a","value":[")" + std::string(1U << 20U, 'x') + "\"]}";
  for (int copy = 0; copy < 30; ++copy) doubling += R"(,{"op":"copy","from":"/a","path":"/a/-"})";
  std::string sinking = R"({"op":"add","path":"/a","value":{}})";
  for (int level = 0; level < 70; ++level) {
    sinking += R"(,{"op":"add","path":"/b","value":{}},{"op":"move","from":"/a","path":"/b/a"},)"
               R"({"op":"move","from":"/b","path":"/a"})";
  }
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {patch(R"({"op":"remove","path":"/absent"})"), "does not fit"},
           {patch(R"({"op":"add","path":"/turn/x","value":1})"), "has no members"},
           {patch(R"({"op":"test","path":"/turn","value":9})"), "does not fit"},
           {patch(doubling), "copy more than"},
           {patch(sinking), "levels deep"},
           {R"({"step":1,"automatic":true,"patch":[],"view_patch":{}})", "view_patches"},
           {R"({"step":1,"seat":"g","action":{}})", "'patch' is missing"}}) {
    const Outcome outcome =
        audited(start + line + "\n" + leak + start.substr(kHeader.size()) + leak);
    const Json& errors = outcome.data["files"][0]["errors"];
    ASSERT_EQ(errors.size(), 1U) << outcome.text;
    EXPECT_THAT(errors[0].get<std::string>(),
                testing::AllOf(HasSubstr("input:3"), HasSubstr(cause)));
    EXPECT_EQ(broken(outcome), "privacy@2");
  }
}

}  // namespace
}  // namespace truthsayer::bridge
