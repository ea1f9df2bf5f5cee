// "truthsayer-case/1": what makes a case hold, fail or be refused.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "model/turn/openers.hpp"
#include "properties/cases/case_replay.hpp"

namespace truthsayer::properties {
namespace {

using testing::HasSubstr;

const std::string kAuction =
    R"("setup":{"seats":["atreides","guild"]},)"
    R"("position":{"turn":3,"phase":"bidding","players":{"guild":{"spice":5,"hand":["hajr"]}}})";
const std::string kBid = R"({"verb":"bid","seat":"guild","amount":3})";
const std::string kOverbid = R"({"verb":"bid","seat":"guild","amount":6})";

WrittenCase written(const std::string& members, const std::string& steps) {
  return case_from(Field::parse(
      R"({"format":"truthsayer-case/1",)" + members + R"(,"steps":[)" + steps + "]}", "case"));
}

std::string surprise(const std::string& members, const std::string& steps) {
  return replay(written(members, steps)).surprise.value_or("");
}

std::string complaint(const std::string& members, const std::string& steps) {
  try {
    written(members, steps);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string after_the_sale(const std::string& expect) {
  return R"({"act":)" + kBid + R"(},{"until":"closing","expect":{)" + expect + "}}";
}

TEST(WrittenCases, EachKindOfAssertionCanHoldAndCanFail) {
  const std::vector<std::pair<std::string, std::string>> right_and_wrong{
      {R"({"act":)" + kBid + "}", R"({"act":)" + kOverbid + "}"},
      {R"({"until":"bid guild","allow":)" + kBid + "}", R"({"allow":)" + kBid + "}"},
      {R"({"until":"bid guild","refuse":)" + kOverbid + "}",
       R"({"until":"bid guild","refuse":)" + kBid + "}"},
      {R"({"until":"closing","never":)" + kOverbid + "}",
       R"({"until":"closing","never":)" + kBid + "}"},
      {R"({"until":"turn-4 storm"})", R"({"until":"turn-2"})"},
      {after_the_sale(R"("players.guild.spice":2)"), after_the_sale(R"("players.guild.spice":0)")},
      {after_the_sale(R"("storm":1)"), after_the_sale(R"("storm":0)")},
      {after_the_sale(R"("kwisatz":null)"), after_the_sale(R"("players.guild.hand":null)")},
      {after_the_sale(R"("players.guild.forces.reserves":[20,0])"),
       after_the_sale(R"("players.guild.forces.reserves":[0,20])")},
      {after_the_sale(R"("seated":["guild","atreides"])"), after_the_sale(R"("seated":["guild"])")},
      {after_the_sale(R"("players.guild.hand":{"has":"hajr","count":2})"),
       after_the_sale(R"("players.guild.hand":{"has":"hajr","count":1})")},
      {after_the_sale(R"("treachery.deck":{"lacks":"hajr"})"),
       after_the_sale(R"("treachery.deck":{"has":"hajr"})")}};
  for (const auto& [right, wrong] : right_and_wrong) {
    EXPECT_EQ(surprise(kAuction, right), "") << right;
    EXPECT_THAT(surprise(kAuction, wrong), HasSubstr("step ")) << wrong;
  }
}

TEST(WrittenCases, AMistakeIsAnErrorThatNamesItsPlace) {
  const std::vector<std::pair<std::string, std::string>> steps{
      {"", "expected 1 to"},
      {"{}", "steps[0]: the step is empty"},
      {R"({"until":"bid","refuse":null})", "would assert nothing"},
      {R"({"untill":"bid"})", "'untill'"},
      {R"({"until":"bidd"})", "steps[0].until"},
      {R"({"until":"bid fremen"})", "fremen is not in this game"},
      {R"({"until":"sell"})", "never waits at sell"},
      {R"({"never":)" + kBid + "}", "needs an 'until'"},
      {R"({"refuse":{"verb":"bid","seat":"fremen","amount":1}})", "fremen is not in this game"},
      {R"({"refuse":{"verb":"bid","amount":1}})", "'seat' is missing"},
      {R"({"refuse":{"verb":"bid","seat":"guild","dial":1}})", "does not take"},
      {R"({"expect":{}})", "at least one path"},
      {R"({"expect":{"players.guild.spise":0}})", "'spise'"},
      {R"({"expect":{"players.gild.spice":0}})", "'gild'"},
      {R"({"expect":{"players.fremen.spice":0}})", "fremen is not in this game"},
      {R"({"expect":{"players.guild.forces.carthag":null}})", "'carthag'"},
      {R"({"expect":{"players.guild.spice.left":0}})", "goes on"},
      {R"({"expect":{"players.guild":3}})", "stops short"},
      {R"({"expect":{"players.guild.hand":{"lacks":"lasgunn"}}})", "'lasgunn'"},
      {R"({"expect":{"players.guild.hand":{"lack":"lasgun"}}})", "'lack'"},
      {R"({"expect":{"players.guild.hand":{}}})", "'has', 'lacks' or 'count'"},
      {R"({"expect":{"players.guild.spice":"5"}})", "expected a whole number"}};
  for (const auto& [step, cause] : steps) EXPECT_THAT(complaint(kAuction, step), HasSubstr(cause));
  const std::vector<std::pair<std::string, std::string>> members{
      {R"("drawz":[])", "'drawz'"},
      {R"("clauses":["bid.auctoin"])", "clauses[0]"},
      {R"("draws":[{"site":"draw-treachery"}])", "exactly one"},
      {R"("draws":[{"site":"bid","card":"lasgun"}])", "chance has no part"},
      {R"("draws":[{"site":"draw-spice","card":"lasgun"}])", "does not draw"}};
  for (const auto& [member, cause] : members)
    EXPECT_THAT(complaint(kAuction + "," + member, R"({"until":"bid"})"), HasSubstr(cause));
}

TEST(WrittenCases, NamedDrawsComeAndMustAllBeUsed) {
  const std::string steps = after_the_sale(R"("players.guild.hand":["hajr","lasgun"])");
  for (const char* seed : {"1", "2", "3"}) {
    EXPECT_EQ(surprise(kAuction + R"(,"draws":[{"card":"lasgun"}],"seed":)" + seed, steps), "");
  }
  EXPECT_THAT(surprise(kAuction + R"(,"draws":[{"card":"lasgun"},{"card":"hajr"}])", steps),
              HasSubstr(R"(never came: [{"card":"hajr"}])"));
}

TEST(WrittenCases, ARandomDrawLeavesTheCardThatIsNamedForAnotherSeat) {
  for (int seed = 0; seed < 60; ++seed) {
    EXPECT_EQ(surprise(R"("setup":{"seats":["atreides","emperor","guild"]},"seed":)" +
                           std::to_string(seed) + R"(,"draws":[{"subject":"guild","card":"hajr"}])",
                       R"({"until":"storm","expect":{"players.guild.hand":["hajr"]}})"),
              "");
  }
}

TEST(WrittenCases, ANamedClauseMustFireOrRefuse) {
  const std::string steps = R"({"act":)" + kBid + "}";
  EXPECT_EQ(surprise(kAuction + R"(,"clauses":["bid"])", steps), "");
  EXPECT_THAT(surprise(kAuction + R"(,"clauses":["battle.voice"])", steps),
              HasSubstr("battle.voice neither fired nor refused"));
}

TEST(WrittenCases, TheStoryTellsDeedsChangesAndClauses) {
  const Replay told = replay(written(kAuction, after_the_sale(R"("players.guild.spice":2)")));
  std::string story;
  for (const std::string& line : told.story) story += line + '\n';
  for (const char* part : {"* Guild bids 3", "players.guild.spice: 5 -> 2",
                           "= True: players.guild.spice is 2", "  bid.auction: "})
    EXPECT_THAT(story, HasSubstr(part));
}

TEST(WrittenCases, AnActionThatIsNeverAllowedNamesTheRuleInItsWay) {
  EXPECT_THAT(surprise(kAuction, R"({"act":)" + kOverbid + "}"), HasSubstr("At the bid window: "));
  const std::string own_ambassador =
      R"("setup":{"seats":["ecaz","emperor"]},"position":{"turn":3,"phase":"shipment-and-movement",)"
      R"("players":{"emperor":{"spice":9}},"ambassadors":{"board":{"emperor":"carthag"}}})";
  const std::string why = surprise(
      own_ambassador, R"({"act":{"verb":"ship","seat":"emperor","place":"carthag:11",)"
                      R"("troops":[{"from":"reserves","forces":[1,0]}]}},)"
                      R"({"act":{"verb":"trigger-ambassador","seat":"ecaz","target":"ecaz"}})");
  EXPECT_THAT(why, HasSubstr("The ambassador window did not open for Ecaz"));
  EXPECT_THAT(why, HasSubstr("ecaz.trigger: "));
  EXPECT_THAT(why, HasSubstr("faction emperor, ambassador emperor"));
}

TEST(WrittenCases, EveryWindowHasAClauseThatOpensIt) {
  Set<Site> explained;
  for (const model::Opener& opener : model::all_openers()) {
    explained.insert(opener.site);
    EXPECT_NE(model::find_clause(opener.clause), nullptr) << opener.clause;
    if (opener.rule.empty()) continue;
    const auto rule = std::ranges::find(model::all_rules(), opener.rule, &model::AnyRule::id);
    ASSERT_NE(rule, model::all_rules().end()) << opener.rule;
    EXPECT_EQ(std::ranges::count((*rule)->variables(), opener.result, &model::Variable::name), 1)
        << opener.rule;
  }
  for (const Site site : Set<Site>::all().where(waits_for_seats) - explained)
    ADD_FAILURE() << "model/turn/openers.cpp lacks " << id_of(site);
}

TEST(WrittenCases, AFailingCaseNamesTheReadingsUnderWhichItHolds) {
  const WrittenCase low =
      written(R"("setup":{"seats":["emperor","guild"],"mode":"advanced","modules":["homeworlds"]},)"
              R"("position":{"turn":3,"phase":"charity",)"
              R"("players":{"emperor":{"forces":{"salusa-secundus":[0,2]}}}})",
              R"({"expect":{"low_worlds":["salusa-secundus"]}})");
  EXPECT_TRUE(replay(low).surprise);
  EXPECT_TRUE(readings_that_fit(low) == Set<Reading>{Reading::SalusaAtTwoLow});
}

TEST(WrittenCases, AWrittenCaseReadsBackTheSameAndNamesEveryReading) {
  const WrittenCase original =
      written(kAuction + R"(,"title":"t","cites":"c","seed":9,"clauses":["bid"],)"
                         R"("draws":[{"site":"draw-treachery","card":"lasgun"}])",
              R"({"until":"bid guild","never":)" + kOverbid + R"(,"allow":)" + kBid + "}," +
                  after_the_sale(R"("players.guild.hand":{"has":"lasgun"},"kwisatz":null)"));
  const Json document = to_json(original);
  EXPECT_EQ(document["setup"]["rulings"].size(), kCount<Ruling>);
  EXPECT_TRUE(case_from(Field::parse(one_line(document), "again")) == original);
}

// ---- Memory

std::string remembering(const std::string& seats, const std::string& position,
                        const std::string& memory) {
  return R"("setup":{"mode":"advanced","modules":["nexus"],"seats":[)" + seats +
         R"(]},"position":{"turn":3,)" + position + R"(,"memory":{)" + memory + "}}";
}

TEST(WrittenMemory, ChangesWhatFollows) {
  struct Scene {
    std::string seats, position, memory, steps;
  };
  const std::string battle =
      R"({"act":{"verb":"plan","seat":"atreides","leader":"dr-wellington-yueh"}},)"
      R"({"act":{"verb":"plan","seat":"guild","leader":"staban-tuek","weapon":"chaumas"}},)";
  const std::string field =
      R"("phase":"battle","players":{"atreides":{"forces":{"gara-kulon:8":[1,0]}},)"
      R"("guild":{"hand":["chaumas"],"forces":{"gara-kulon:8":[5,0]}}})";
  const std::vector<Scene> scenes{
      {R"("atreides","guild")", field, R"("kwisatz_losses":6)",
       battle + R"({"until":"closing","expect":{"kwisatz":"ready"}})"},
      {R"("atreides","guild")", field, R"("killed_before":["dr-wellington-yueh"])",
       battle + R"({"until":"closing","expect":{"face_down":["dr-wellington-yueh"]}})"},
      {R"("atreides","guild")",
       R"("phase":"revival","leaders":{"tanks":["staban-tuek"]},"players":{"guild":{"spice":9}})",
       R"("leader_revival_open":["guild"])",
       R"({"act":{"verb":"revive-leader","seat":"guild","leader":"staban-tuek"}})"},
      {R"("emperor","guild")",
       R"("phase":"revival","players":{"emperor":{"hand":["karama-1"],"forces":{"tanks":[3,0]}}})",
       R"("specials_used":["emperor"])",
       R"({"until":"closing","never":{"verb":"emperor-special","seat":"emperor",)"
       R"("karama":"karama-1","troops":[{"from":"tanks","forces":[3,0]}]}})"},
      {R"("moritani","guild")",
       R"("phase":"bidding","atomics":"carthag",)"
       R"("players":{"guild":{"spice":5,"hand":["hajr","lasgun","chaumas"]}})",
       R"("atomics_victims":["moritani","guild"])",
       R"({"until":"closing","never":{"verb":"bid","seat":"guild","amount":1}})"},
      {R"("ixians","guild")",
       R"("phase":"battle","hms_pointer":"meridian:1","players":{)"
       R"("ixians":{"forces":{"carthag:11":[4,0]}},"guild":{"forces":{"carthag:11":[1,0]}}})",
       R"("receipts":{"ixians":"nexus.ixians.cunning"})",
       R"({"act":{"verb":"plan","seat":"ixians","leader":"dominic-vernius","dial":4}})"},
      {R"("harkonnen","guild")", R"("phase":"spice-collection")",
       R"("traitors_owed":{"harkonnen":1})",
       R"({"until":"turn-4","expect":{"players.harkonnen.traitors":{"count":1}}})"}};
  for (const auto& [seats, position, memory, steps] : scenes) {
    EXPECT_EQ(surprise(remembering(seats, position, memory), steps), "") << memory;
    EXPECT_THAT(surprise(remembering(seats, position, ""), steps), HasSubstr("step ")) << memory;
  }
}

TEST(WrittenMemory, TheLastWheelUsersDialTheStorm) {
  const std::string start = R"("setup":{"seats":["atreides","emperor","guild"]},)"
                            R"("position":{"turn":3,"phase":"storm")";
  const std::string dial = R"({"act":{"verb":"dial-storm","seat":"emperor","amount":2}})";
  EXPECT_EQ(surprise(start + R"(,"memory":{"wheels":["emperor","guild"]}})", dial), "");
  EXPECT_NE(surprise(start + "}", dial), "");
}

TEST(WrittenMemory, IsRefusedWhereNoGameCouldHaveIt) {
  for (const std::string memory :
       {R"("kwisatz_losses":2)", R"("wheels":["guild"])", R"("specials_used":["fremen"])",
        R"("killed_before":["stilgar"])", R"("leader_revival_open":["guild"])",
        R"("receipts":{"emperor":"nexus.emperor.cunning"})", R"("traitors_owed":{"guild":1})",
        R"("duke_on_loan":true)", R"("atomics_victims":["guild"])", R"("inflation_turned":true)",
        R"("elite_revived":["emperor"])", R"("claimants":{"junction":["emperor"]})",
        R"("will_ship":{"guild":["carthag"]})"}) {
    EXPECT_THAT(complaint(remembering(R"("emperor","guild")", R"("phase":"storm")", memory),
                          R"({"until":"closing"})"),
                HasSubstr("at position.memory." + memory.substr(1, memory.find('"', 1) - 1)));
  }
}

TEST(PlayerCircles, DecideTheStormOrderOnBothSides) {
  const auto seated_at = [](const std::string& circles) {
    return R"("setup":{"seats":["atreides","guild"],"circles":)" + circles +
           R"(},"position":{"turn":3,"phase":"revival","storm":6})";
  };
  const std::string guild_first = R"({"until":"revive","allow":{"verb":"pass","seat":"guild"}})";
  EXPECT_EQ(surprise(seated_at("[2,11]"), guild_first), "");
  EXPECT_THAT(surprise(seated_at("[2,5]"), guild_first), HasSubstr("this is refused"));
  for (const char* circles : {"[2]", "[5,2]", "[2,2]", "[0,2]", "[2,19]"})
    EXPECT_THAT(complaint(seated_at(circles), guild_first), HasSubstr("'circles'"));
}

}  // namespace
}  // namespace truthsayer::properties
