// The games in data/ were written by release 0.1.0. Each opens whole, under the readings of then.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/commands/fuzz.hpp"
#include "engine/rooms/documents.hpp"
#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"
#include "games.hpp"
#include "model/core/withdrawn.hpp"
#include "properties/cases/fixture.hpp"
#include "solver/ambiguity/reviews.hpp"

namespace truthsayer::rooms {
namespace {

using testing::HasSubstr;

const std::filesystem::path kData = ROOMS_DATA;

Field parsed(const Json& document) { return Field::parse(one_line(document), "the file"); }

// Add a row to that file for each new ruling: the reading that was played before it had a name.
TEST(OldFiles, NoRulingEverChangesItsOriginalReading) {
  const Field kept = Field::load(kData / "original-rulings.json");
  for (const Difference& d : differences(kept.json(), to_stored_json(original_rulings())))
    ADD_FAILURE() << d.path << " was " << d.left << ", and is " << d.right;
}

TEST(OldFiles, TheOriginalReadingsAreTheDefaultsOfTheFirstRelease) {
  const Field listing = Field::load(kData / "readings-1.json");
  for (const auto& [ruling, names] : listing.entries()) {
    for (const Field& name : names.items()) {
      const Reading reading = reading_from(ruling + "=" + name.text());
      EXPECT_EQ(original_rulings().has(reading), name.json() == names.json().front())
          << id_of(reading);
    }
  }
}

TEST(OldFiles, ASaveAtEachKindOfWindowOpensWholeAndPlaysOnToAWinner) {
  const char* more = std::getenv("TRUTHSAYER_OLD_SAVES");
  LineReader saves(more != nullptr ? more : kData / "saves-1.jsonl.gz", kLargestDocument);
  Set<Site> sites;
  for (std::uint64_t seed = 0; const auto line = saves.next(); ++seed) {
    SCOPED_TRACE(saves.origin());
    const Field old = Field::parse(*line, saves.origin());
    History history;
    ASSERT_NO_THROW(history = restore(old));
    const engine::Game& game = history.session.game;
    sites.insert(engine::window_of(game).site);

    Json was = old["game"].json();
    Json readings = to_stored_json(original_rulings());
    readings.update(was["table"]["setup"].value("rulings", Json::object()));
    was["table"]["setup"]["rulings"] = readings;
    EXPECT_TRUE(differences(was, save(history.session, {})["game"]).empty());

    // Each later save of that phase must pass the checks too.
    const Phase phase = game.table.phase;
    int checked = 0;
    EXPECT_NO_THROW(play_until(history, seed, [&](const engine::Game& now) {
      if (now.table.phase != phase) checked = 1000;
      if (++checked < 12) restore(parsed(save(history.session, {})));
      return false;
    }));
    EXPECT_TRUE(engine::is_over(game));
  }
  EXPECT_TRUE(sites.includes({Site::Bid, Site::SilentBid, Site::Payment, Site::Revive, Site::Move,
                              Site::Plan, Site::Traitor, Site::Losses, Site::Karama}));
}

TEST(OldFiles, ARoomKeepsItsReadingsAndNamesThemFromItsNextCommitOn) {
  const Folder folder;
  std::filesystem::copy_file(kData / "rooms-1.db", folder / "db");
  Store store(folder / "db");
  const engine::Game game = store.read("dealt").session.game;
  EXPECT_TRUE(game.table.setup.rulings == original_rulings());
  EXPECT_FALSE(game.table.setup.rulings == Rulings{});
  ASSERT_TRUE(store.commit("dealt", request_for(game.event, next_action(game, 0))).accepted());
  EXPECT_THAT(rows_of(folder / "db", "dealt"), HasSubstr(R"("advisors-beside-ally":"exempt")"));
  EXPECT_TRUE(Store(folder / "db").read("dealt").session.game.table.setup == game.table.setup);
}

TEST(OldFiles, ANewGameIsStoredWithEveryReading) {
  const History history = drawn_game(1);
  const Json saved = save(history.session, {});
  EXPECT_EQ(saved["game"]["table"]["setup"]["rulings"].size(), kCount<Ruling>);
  EXPECT_TRUE(restore(parsed(saved)).session.game.table.setup.rulings == Rulings{});
  const Json fixture = to_json(
      properties::Fixture{.script = {history.session.game.table.setup, {}, {1, Phase::Storm}}});
  EXPECT_EQ(fixture["setup"]["rulings"].size(), kCount<Ruling>);
  EXPECT_TRUE(properties::fixture_from(parsed(fixture)).script.setup.rulings == Rulings{});
}

TEST(OldFiles, ARulingFileKeepsTheDefaultsOfThenUnlessItAsksForTodays) {
  const Folder folder;
  const auto pinned_by = [&](const std::string& members) {
    write_whole(folder / "rulings.json", R"({"format":"truthsayer-rulings/1",)" + members + "}");
    return load_ruling_file(folder / "rulings.json");
  };
  const std::string low = R"("rulings":{"salusa-at-two":"low"})";
  EXPECT_TRUE(pinned_by(low) == original_rulings().departures().with(Reading::SalusaAtTwoLow));
  EXPECT_TRUE(pinned_by(R"("others":"defaults",)" + low) == Set<Reading>{Reading::SalusaAtTwoLow});
  EXPECT_FALSE(pinned_by(R"("rulings":{"advisors-beside-ally":"next-turn"})")
                   .contains(Reading::AdvisorsBesideAllyExempt));
}

TEST(OldFiles, AFixtureKeepsItsReadings) {
  const auto fixture = properties::load_fixture(kData / "fixture-1.json");
  EXPECT_TRUE(fixture.script.setup.rulings == original_rulings());
  EXPECT_EQ(replay(fixture).surprise, std::nullopt);
  // It makes a move that only the reading of then allows.
  properties::Fixture today = fixture;
  today.script.setup.rulings = {};
  EXPECT_THAT(replay(today).surprise.value_or(""), HasSubstr("The rules forbid it: "));
}

TEST(OldFiles, AFixtureWithAMoveThatACorrectedRuleForbidsSaysSo) {
  const std::string surprise =
      replay(properties::load_fixture(kData / "fixture-1-forbidden.json")).surprise.value_or("");
  EXPECT_THAT(surprise, HasSubstr("this move was never legal: "));
  EXPECT_THAT(surprise, HasSubstr("ixians.ally: "));
  EXPECT_THAT(surprise, HasSubstr("a rule has since been corrected"));
}

TEST(OldFiles, EveryClauseOfThenStillExistsOrHasASuccessor) {
  for (const Field& id : Field::load(kData / "clauses-1.json.gz").items())
    EXPECT_TRUE(model::find_clause(id.text()) || model::successor_of(id.text())) << id.text();
  const auto fixture = properties::load_fixture(kData / "fixture-1-withdrawn.json");
  EXPECT_THAT(replay(fixture).surprise.value_or(""), HasSubstr("corrected"));
}

TEST(OldFiles, ShardsMergeToTheFiguresOfThen) {
  const Folder folder;
  commands::MergeRequest request;
  request.out = folder / "merged";
  request.shards = {kData / "shards-1/1", kData / "shards-1/2"};
  const Json merged = commands::merge(request).data;
  const Field then = Field::load(kData / "shards-1/merged.json.gz");
  for (const char* key : {"games", "actions", "digest", "clauses"})
    EXPECT_TRUE(differences(merged[key], then[key].json()).empty()) << key;
}

TEST(OldFiles, ReviewedFindingsOpenWhole) {
  solver::Reviews reviews;
  solver::add_reviews(kData / "reviewed-1.json.gz", reviews);
  EXPECT_EQ(reviews.size(), Field::load(kData / "reviewed-1.json.gz")["findings"].json().size());
}

}  // namespace
}  // namespace truthsayer::rooms
