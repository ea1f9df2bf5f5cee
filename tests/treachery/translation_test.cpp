// one-turn.jsonl is written by hand. games.jsonl.gz is the adapter's record of a few whole games.
#include "bridge/treachery/translation.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "bridge/treachery/names.hpp"
#include "formats/files.hpp"
#include "formats/shipped.hpp"
#include "properties/follower/follower.hpp"

namespace truthsayer::bridge::treachery {
namespace {

using properties::Findings;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::StartsWith;

Findings judged(const std::string& text) {
  properties::Follower follower(
      properties::load_profile(shipped("corpus/profiles/treachery-online.json")));
  std::istringstream lines(text);
  const auto next_line = [&]() -> std::optional<std::string> {
    std::string line;
    return std::getline(lines, line) ? std::optional(line) : std::nullopt;
  };
  while (const auto game = read_recording(next_line, [] { return "recording"; }))
    translate(*game, "recording", follower);
  return follower.findings();
}

std::string one_turn(std::string_view from = "", std::string_view to = "") {
  std::string text = read_whole(TREACHERY_DATA "/one-turn.jsonl", kLargestDocument);
  return text.replace(text.find(from), from.size(), to);
}

std::string error_in(const std::string& text) {
  try {
    judged(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(TreacheryNames, EveryLocationAndSpiceCardHasOne) {
  Places places;
  SpiceCards cards;
  for (int land = 0; land < 43; ++land) {
    cards.insert(spice_card_named(std::to_string(land)));
    places.insert(place_named(std::to_string(land)));
    for (int sector = 0; sector < kSectorCount; ++sector)
      places.insert(place_named(std::to_string(land) + ":" + std::to_string(sector)));
  }
  EXPECT_EQ(places.without(Place::None), kBoard.locations.with(Place::Hms));
  EXPECT_EQ(cards.without(SpiceCard::None), SpiceCards::all() - kWorms.with(SpiceCard::Sandtrout));
  EXPECT_EQ(place_named("1:9"), Place::ImperialBasin10);
  EXPECT_EQ(place_named("World:RedStar"), Place::SalusaSecundus);
  EXPECT_EQ(place_named("100"), Place::None);
}

TEST(TreacheryTranslation, ASoundTurnIsJudgedWholeAndAWithdrawnPlanIsNoMove) {
  const Findings findings = judged(one_turn());
  EXPECT_THAT(findings.causes, IsEmpty());
  EXPECT_EQ(findings.recorded, 12);
  EXPECT_EQ(findings.judged, 12);
}

TEST(TreacheryTranslation, AWrongFareIsOneDepartureAtItsStep) {
  const Findings findings = judged(one_turn(R"("Black.spice":8)", R"("Black.spice":9)"));
  ASSERT_THAT(findings.causes, ElementsAre(Key(StartsWith("outcome:"))));
  EXPECT_EQ(findings.causes.begin()->second.example.stamp.step, 19);
  EXPECT_EQ(findings.causes.begin()->second.count, 1);
}

TEST(TreacheryTranslation, ProbesAreJudgedBothWays) {
  EXPECT_THAT(judged(one_turn(R"("accepted":false)", R"("accepted":true)")).causes,
              ElementsAre(Key(StartsWith("allows:"))));
  EXPECT_THAT(judged(one_turn(R"("Amount":11)", R"("Amount":10)")).causes,
              ElementsAre(Key(StartsWith("refuses:"))));
}

TEST(TreacheryTranslation, TheStakedCountersMustMakeTheDial) {
  EXPECT_THAT(judged(one_turn(R"("Forces":2,"Dial":4)", R"("Forces":1,"Dial":4)")).causes,
              ElementsAre(Key(HasSubstr("fix-mix"))));
}

TEST(TreacheryTranslation, AnUnknownEventIsCountedByName) {
  const Findings findings =
      judged(one_turn(R"("event":"Move","by":"Green")", R"("event":"Teleported","by":"Green")"));
  EXPECT_THAT(findings.causes, IsEmpty());
  EXPECT_THAT(findings.unjudged, Contains(Key(HasSubstr("Teleported"))));
}

TEST(TreacheryTranslation, AModuleThatWeLackIsNamedAndRaisesNoAlarmInItsPhases) {
  std::string text = one_turn(R"("Green.spice":11)", R"("Green.spice":13)");
  EXPECT_THAT(judged(text).causes, testing::Not(IsEmpty()));
  text.insert(text.find(R"("BasicTreacheryCards")"), R"("StrongholdBonus",)");
  const Findings findings = judged(text);
  EXPECT_THAT(findings.causes, IsEmpty());
  EXPECT_THAT(findings.unchecked, Contains(Key("StrongholdBonus")));
  EXPECT_EQ(findings.judged, 7);
}

TEST(TreacheryTranslation, ABrokenRecordingIsBadInput) {
  const std::string text = one_turn();
  EXPECT_THAT(error_in(text.substr(0, text.find(R"({"end")"))), HasSubstr("breaks off"));
  EXPECT_THAT(error_in(one_turn(R"("Green.spice":9)", R"("Mauve.spice":9)")),
              HasSubstr("no faction has this colour"));
  EXPECT_THAT(error_in(one_turn(R"(,"Black.seat":1)", R"(,"Black.seat":0)")), HasSubstr("chair"));
}

// The list in the corpus is of the engine that played these games.
TEST(TreacheryTranslation, WholeGamesShowOnlyDecidedCauses) {
  const Findings findings = judged(read_whole(TREACHERY_DATA "/games.jsonl.gz", kLargestDocument));
  EXPECT_GT(findings.recorded, 1000);
  EXPECT_GE(findings.judged * 100, findings.recorded * 98);
  const std::string bugs = read_whole(shipped("corpus/treachery-online.md"), kLargestDocument);
  for (const auto& [id, cause] : findings.causes)
    EXPECT_TRUE(cause.accepted || bugs.find("`" + id + "`") != std::string::npos) << id;
}

}  // namespace
}  // namespace truthsayer::bridge::treachery
