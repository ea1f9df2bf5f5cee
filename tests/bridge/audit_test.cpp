// Traces and saved games, sound and with each kind of fault put in.
#include "cli/commands/audit.hpp"

#include <sqlite3.h>

#include "support.hpp"

namespace truthsayer::bridge {
namespace {

// A JSON Patch, written as a list of [op, path, value] steps.
Json patched(const Json& document, std::string_view steps) {
  Json patch = Json::array();
  for (const Json& step : json(steps)) {
    patch.push_back({{"op", step[0]}, {"path", step[1]}});
    if (step.size() > 2)
      patch.back()[step[0] == "move" || step[0] == "copy" ? "from" : "value"] = step[2];
  }
  return document.patch(patch);
}

commands::Outcome audited(const std::string& text, bool strict = false) {
  const Scratch scratch;
  return commands::audit({{scratch.write("input", text)}, strict});
}

struct Fault {
  std::string_view patch;
  std::string_view invariants;  // As broken() gives them.
};

const std::string kHeader =
    R"({"format":"truthsayer-trace/1","mode":"advanced","modules":["nexus","homeworlds"],)"
    R"("seats":["emperor","ixians","moritani"]})";

Json first_snapshot() {
  return json(R"({"step":0,"turn":2,"phase":"battle","battle":"b1","event":"start",
    "forces":{"emperor":{"kaitain":[15,3],"salusa-secundus":[0,2]},"ixians":{"ix":[10,7],"grumman":[3,0]},
              "moritani":{"grumman":[8,0],"tanks":[12,0]}},
    "spice":{"emperor":1,"ixians":2,"moritani":3},"alliances":[],
    "cards":{"treachery":{"deck":["a","b"],"discard":[],"hand:emperor":["c"]},
             "nexus":{"deck":["guild","ecaz"],"hand:emperor":["fremen"],"hand:ixians":[]},
             "terror":{"supply":["atomics"],"board:basin":["robbery"]}},
    "homeworlds":{"grumman":{"side":"high"},"salusa-secundus":{"side":"high"}},
    "receipts":[{"panel":"nexus.ixians.cunning","holder":"ixians","turn":2,"phase":"battle"},
      {"panel":"nexus.emperor.cunning","holder":"emperor","turn":2,"phase":"battle","battle":"b1"},
      {"panel":"nexus.moritani.cunning","holder":"moritani","turn":1,"phase":"mentat","token":"robbery","place":"basin"}],
    "views":{"ixians":{"spice":{"ixians":2},"cards":{"treachery":{"discard":[]}}}}})");
}

// The change is made at step 1, and stays at step 2.
std::string trace_with(std::string_view patch) {
  std::string text = kHeader + "\n" + one_line(first_snapshot()) + "\n";
  Json later = patched(first_snapshot(), patch);
  for (const int step : {1, 2}) {
    later["step"] = step;
    text += one_line(later) + "\n";
  }
  return text;
}

TEST(Trace, ReportsEachFaultAtItsFirstStep) {
  const std::vector<Fault> faults{
      {"[]", ""},
      {R"([["replace","/forces/emperor/kaitain",[16,2]]])", "force-conservation@1"},
      {R"([["replace","/forces/moritani",{"grumman":[21,0],"tanks":[-1,0]}]])",
       "force-conservation@1"},
      {R"([["add","/forces/guild",{"basin":[1,0]}]])", "force-conservation@1"},
      {R"([["add","/cards/treachery/deck/-","a"]])", "card-custody@1"},
      {R"([["remove","/cards/treachery"]])", "card-custody@1"},
      {R"([["add","/cards/treachery/deck/-","z"]])", "card-custody@1"},
      {R"([["replace","/spice/emperor",-1]])", "spice-non-negative@1"},
      {R"([["add","/alliances/-",["ixians","emperor"]]])", "nexus-allied-holder@1"},
      {R"([["add","/alliances/-",["moritani","ixians"]]])", "ally-homeworld@1"},
      {R"([["add","/alliances/-",["moritani","ixians"]],["move","/forces/ixians/tanks","/forces/ixians/grumman"]])",
       "ally-homeworld@1"},
      {R"([["move","/cards/nexus/hand:ixians/-","/cards/nexus/deck/0"]])", "nexus-draw-window@1"},
      {R"([["move","/cards/nexus/hand:emperor/-","/cards/nexus/deck/0"]])",
       "nexus-hand-limit@1 nexus-draw-window@1"},
      {R"([["replace","/homeworlds/grumman/side","low"]])", "homeworld-side@1"},
      {R"([["replace","/battle","b2"]])", "receipt-expiry@1"},
      {R"([["replace","/battle","b2"],["remove","/receipts/1"]])", ""},
      {R"([["replace","/turn",3],["remove","/receipts/1"]])", "receipt-expiry@1"},
      {R"([["remove","/receipts/0"]])", "receipt-expiry@1"},
      {R"([["replace","/phase","mentat"],["remove","/receipts/0"],["remove","/receipts/0"]])", ""},
      {R"([["move","/cards/terror/board:carthag","/cards/terror/board:basin"]])",
       "receipt-expiry@1"},
      {R"([["add","/views/ixians/spice/emperor",1]])", "privacy@1"},
      {R"([["add","/views/ixians/cards/treachery/hand:emperor",["c"]]])", "privacy@1"},
      {R"([["add","/views/ixians/cards/terror",{"board:basin":["robbery"]}]])", "privacy@1"},
      {R"([["add","/views/ixians/spice/emperor",1],["add","/views/ixians/granted",["spice:emperor"]]])",
       ""}};
  for (const Fault& fault : faults)
    EXPECT_EQ(broken(audited(trace_with(fault.patch))), fault.invariants) << fault.patch;
}

TEST(Trace, ShowsTheEventAndTheChange) {
  const std::string text =
      audited(trace_with(R"([["replace","/spice/emperor",-4],["replace","/event","overbids"]])"))
          .text;
  EXPECT_NE(text.find("event: overbids"), std::string::npos) << text;
  EXPECT_NE(text.find("spice.emperor: 1 -> -4"), std::string::npos) << text;
}

TEST(Trace, NotesCountOnlyWhenStrict) {
  using commands::Verdict;
  const std::string ruling =
      trace_with(R"([["replace","/homeworlds/salusa-secundus/side","low"]])");
  const std::string unchecked =
      kHeader + "\n" + one_line(patched(first_snapshot(), R"([["remove","/views"]])"));
  EXPECT_EQ(audited(trace_with("[]"), true).verdict, Verdict::Pass);
  EXPECT_EQ(audited(ruling).verdict, Verdict::Pass);
  EXPECT_EQ(audited(ruling, true).verdict, Verdict::Fail);
  EXPECT_EQ(audited(unchecked).verdict, Verdict::Pass);
  EXPECT_EQ(audited(unchecked, true).verdict, Verdict::Inconclusive);
}

TEST(Trace, KeepsItsViolationsWhenALaterLineIsUnreadable) {
  const commands::Outcome outcome =
      audited(trace_with(R"([["replace","/spice/emperor",-1]])") + "{\"step\":");
  EXPECT_EQ(broken(outcome), "spice-non-negative@1");
  EXPECT_NE(outcome.text.find("input:5: not valid JSON"), std::string::npos) << outcome.text;
  for (const std::string& text : {std::string(), trace_with(R"([["remove","/alliances"]])")})
    EXPECT_TRUE(audited(text).bad_input) << text;
}

// In a battle of turn 3, with a stale auction entry and a receipt of each Cunning.
Json sound_room() {
  Json room = json(
      R"({"schema":1,"code":"R","status":"playing","advanced":true,"turn":3,"phase":6,"whatever":[1],
    "players":[
      {"id":"e","faction":"emperor","spice":1,"reserves":12,"tanks":1,"forces":{"oh_gap:10":4},"hand":[{"id":"treachery-0"}],
       "elites":{"reserves":3,"tanks":0,"forces":{"oh_gap:10":1}}},
      {"id":"i","faction":"ixians","reserves":14,"tanks":0,"forces":{"hidden_mobile_stronghold:0":6},"hand":[],
       "elites":{"reserves":4,"tanks":0,"forces":{"hidden_mobile_stronghold:0":3}}},
      {"id":"m","faction":"moritani","reserves":20,"tanks":0,"forces":{},"hand":[],"ally":"b"},
      {"id":"b","faction":"beneGesserit","reserves":20,"tanks":0,"forces":{},"hand":[],"ally":"m"}],
    "auction":{"index":1,"cards":[{"id":"treachery-0"},{"id":"treachery-1"}]},"deck":[],"discard":[],
    "homeworlds":{"custody":{"salusa":{"normal":1,"elite":2},"visitors":{"homeworld:moritani":{"e":{"normal":2,"elite":1}}}}},
    "nexusCards":{"cards":{"deck":["atreides","harkonnen","fremen","guild","beneGesserit","ixians","tleilaxu","choam","moritani"],
      "discard":["emperor","richese"],"hands":{"e":null,"i":"ecaz","m":null,"b":null}}},
    "moritaniTerror":{"tokens":[{"id":"t1","kind":"assassination","status":"placed","location":"basin"},
      {"id":"t2","kind":"atomics","status":"removed"},{"id":"t3","kind":"extortion","status":"extortion"},
      {"id":"t4","kind":"robbery","status":"placed","location":"habbanya_ridge_sietch"},
      {"id":"t5","kind":"sabotage","status":"available"},{"id":"t6","kind":"sneakAttack","status":"available"}]},
    "nexusMoritaniLocations":{"t1":{"event":"m1","territory":"basin"}},
    "nexusMoritaniHistory":[{"stage":"complete","receipt":{"event":"m1","owner":"m","turn":2,"territory":"basin"}}],
    "nexusMoritaniLast":{"event":"m1","stage":"complete"},
    "nexusSuboidHistory":[{"event":"[\"nexusSuboids\",2,\"x\",\"i\"]","owner":"i","turn":2,"battle":"x"}],
    "nexusSuboidLast":{"event":"[\"nexusSuboids\",2,\"x\",\"i\"]","owner":"i","turn":2},
    "nexusSardaukarHistory":[{"stage":"active","receipt":{"event":"[\"nexusSardaukar\",3,\"y\",\"e\"]",
      "owner":"e","turn":3,"battle":"y","normal":7,"elite":0,"count":5}}],
    "nexusSardaukarLast":{"event":"[\"nexusSardaukar\",3,\"y\",\"e\"]","stage":"active"},
    "battle":{"event":"y","nexusSardaukarUsed":"[\"nexusSardaukar\",3,\"y\",\"e\"]"}})");
  for (int card = 2; card < 33; ++card)
    room["deck"].push_back({{"id", "treachery-" + std::to_string(card)}});
  return room;
}

TEST(Room, NamesEachKindOfCorruption) {
  const std::vector<Fault> faults{
      {R"([["replace","/players/0/tanks",2]])", "force-conservation"},
      {R"([["replace","/players/0/elites/reserves",4]])", "force-conservation"},
      {R"([["replace","/players/0/elites/forces",{"oh_gap:9":1}]])", "force-conservation"},
      {R"([["remove","/players/1/elites"]])", "force-conservation"},
      {R"([["replace","/homeworlds/custody/salusa/elite",4]])", "force-conservation"},
      {R"([["replace","/homeworlds/custody/salusa",null]])", "force-conservation"},
      {R"([["move","/homeworlds/custody/visitors/homeworld:emperor","/homeworlds/custody/visitors/homeworld:moritani"]])",
       "force-conservation"},
      {R"([["move","/homeworlds/custody/visitors/homeworld:guild","/homeworlds/custody/visitors/homeworld:moritani"]])",
       "force-conservation"},
      {R"([["replace","/auction/index",0]])", "card-custody"},
      {R"([["add","/currentAuctionSale",{"origin":"normal"}]])", "card-custody"},
      {R"([["add","/currentAuctionSale",{"origin":"normal"}],["copy","/players/1/hand/-","/auction/cards/1"]])",
       ""},
      {R"([["copy","/deck/-","/auction/cards/1"]])", "card-custody"},
      {R"([["add","/expansions",["ix"]]])", "card-custody"},
      {R"([["add","/expansions",["choam"]],["replace","/discard",[{"id":"ix-poison-tooth"},{"id":"ix-artillery"}]]])",
       ""},
      {R"([["add","/ornithopter",{}],["move","/ornithopter/card","/deck/0"]])", ""},
      {R"([["remove","/nexusCards/cards/deck/0"]])", "card-custody"},
      {R"([["move","/nexusCards/cards/hands/m","/nexusCards/cards/deck/0"]])",
       "nexus-allied-holder"},
      {R"([["replace","/moritaniTerror/tokens/4/kind","robbery"]])", "card-custody"},
      {R"([["replace","/moritaniTerror/tokens/3/location","homeworld:emperor"]])", "card-custody"},
      {R"([["replace","/players/3/ally",null]])", "mutual-alliance"},
      {R"([["replace","/players/3/ally",null],["replace","/players/2/ally","e"],["add","/players/0/ally","m"]])",
       "ally-homeworld"},
      {R"([["replace","/players/0/spice",-1]])", "spice-non-negative"},
      {R"([["remove","/nexusMoritaniLocations"]])", "receipt-expiry"},
      {R"([["replace","/moritaniTerror/tokens/0/location","arsunt"]])", "receipt-expiry"},
      {R"([["remove","/nexusSuboidLast"]])", "receipt-expiry"},
      {R"([["remove","/nexusSuboidHistory"]])", "receipt-expiry"},
      {R"([["copy","/nexusSuboidHistory/-","/nexusSuboidHistory/0"]])", "receipt-expiry"},
      {R"([["replace","/turn",2]])", "receipt-expiry"},
      {R"([["replace","/battle/event","z"]])", "receipt-expiry"},
      {R"([["replace","/battle",{"event":"z"}]])", ""},
      {R"([["replace","/nexusSardaukarHistory/0/receipt/elite",1]])", "receipt-expiry"},
      {R"([["move","/nexusCards/cards/hands/e","/nexusCards/cards/discard/0"]])", "receipt-expiry"},
      {R"([["move","/nexusCards/cards/deck/-","/nexusCards/cards/discard/0"]])", ""},
      {R"([["replace","/status","lobby"],["replace","/deck",[]]])", ""}};
  EXPECT_EQ(audited(indented(sound_room()), true).verdict, commands::Verdict::Pass);
  for (const Fault& fault : faults) {
    const commands::Outcome outcome = audited(one_line(patched(sound_room(), fault.patch)));
    EXPECT_EQ(broken(outcome), fault.invariants) << fault.patch;
    EXPECT_FALSE(outcome.bad_input) << outcome.text;
  }
}

TEST(Room, NamesAModuleThatItDoesNotCheck) {
  const commands::Outcome outcome =
      audited(one_line(patched(sound_room(), R"([["add","/leaderSkills",{"deck":[]}]])")), true);
  EXPECT_EQ(outcome.verdict, commands::Verdict::Inconclusive);
  EXPECT_NE(outcome.text.find("Leader Skills is unchecked"), std::string::npos) << outcome.text;
}

TEST(Database, GoesOnPastAnUnreadableRoomAndChangesNothing) {
  const Scratch scratch;
  const std::filesystem::path file = scratch / "odd ?name#%.sqlite";
  const std::string sql =
      "PRAGMA journal_mode=WAL; CREATE TABLE rooms(code, state); INSERT INTO rooms VALUES "
      "('A','{'), ('B',NULL), ('C','" +
      one_line(sound_room()) + "'), ('D','" +
      one_line(patched(sound_room(), R"([["remove","/deck/0"]])")) + "')";
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  ASSERT_EQ(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(database);
  const std::string bytes = read_whole(file, kLargestDocument);
  const commands::Outcome outcome = commands::audit({{file}});
  const Json& report = outcome.data["files"][0];
  EXPECT_EQ(report["errors"].size(), 2U);
  ASSERT_EQ(broken(outcome), "card-custody");
  EXPECT_EQ(report["violations"][0]["room"], "D");
  EXPECT_EQ(read_whole(file, kLargestDocument), bytes);
  EXPECT_FALSE(std::filesystem::exists(file.string() + "-shm"));
}

TEST(OutsideData, TracesGiveWhatIsExpectedAndRoomsAreClean) {
  const auto folder = outside_data();
  if (!folder) GTEST_SKIP() << "TRUTHSAYER_DATA names no folder";
  for (const auto& [name, steps] : Field::load(*folder / "traces/expected.json").entries()) {
    const commands::Outcome outcome = commands::audit({{*folder / "traces" / name}});
    Json found = Json::object();
    for (const Json& violation : outcome.data["files"][0]["violations"])
      found[violation["invariant"].get<std::string>()] = violation["step"];
    EXPECT_EQ(found.size(), steps.json().size()) << outcome.text;
    for (const auto& [invariant, step] : steps.entries())
      EXPECT_EQ(found[invariant], step.json()) << name;
    EXPECT_FALSE(outcome.bad_input) << outcome.text;
  }
  for (const auto& room : std::filesystem::directory_iterator(*folder / "rooms")) {
    const commands::Outcome outcome = commands::audit({{room.path()}});
    EXPECT_TRUE(outcome.verdict == commands::Verdict::Pass && !outcome.bad_input) << outcome.text;
  }
}

}  // namespace
}  // namespace truthsayer::bridge
