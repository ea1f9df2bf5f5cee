// Right games are followed to the end, however little the log says.
#include <gtest/gtest.h>

#include "logs.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::uint64_t kGames = 25;

Findings over_random_games(const std::function<void(Log&)>& change) {
  Follower follower({});
  for (std::uint64_t seed = 1; seed <= kGames; ++seed) {
    Log log = random_log(seed);
    change(log);
    feed(log, follower);
  }
  return follower.findings();
}

void erase_entries(Log& log, const std::function<bool(const LogEntry&)>& unwanted) {
  std::erase_if(log.lines, [&](const Line& line) {
    const auto* entry = std::get_if<LogEntry>(&line);
    return entry != nullptr && unwanted(*entry);
  });
}

void forget_attempts(Log& log) {
  erase_entries(log, [](const LogEntry& entry) {
    return entry.kind == EntryKind::Refused || entry.kind == EntryKind::Allowed;
  });
}

void forget_windows(Log& log) {
  forget_attempts(log);
  for (Line& line : log.lines) {
    if (auto* checkpoint = std::get_if<Checkpoint>(&line)) {
      checkpoint->position.at = {};
    } else if (Deed& deed = std::get<LogEntry>(line).deeds[0];
               !is_generic(deed.action.verb) && deed.action.verb != Verb::Cancel) {
      deed.at = {};
    }
  }
}

void expect_clean(const Findings& findings) {
  EXPECT_EQ(told(findings), "");
  EXPECT_EQ(findings.judged, findings.recorded);
  EXPECT_GT(findings.judged, 1000);
}

TEST(Following, OurOwnGamesHaveNoDeparture) {
  const Findings findings = over_random_games([](Log&) {});
  expect_clean(findings);
  EXPECT_GT(findings.attempts, 100);
}

TEST(Following, NeitherMovesNorPositionsNeedNameTheirWindows) {
  expect_clean(over_random_games(forget_windows));
}

TEST(Following, StormCardsLabelsAndPeeksNeedNotBeListed) {
  expect_clean(over_random_games([](Log& log) {
    forget_windows(log);
    erase_entries(log, [](const LogEntry& entry) {
      return Set<Site>{Site::DrawStorm, Site::PeekSpice, Site::LabelTerror, Site::DealTech,
                       Site::DrawAmbassador}
          .contains(entry.deeds[0].at.site);
    });
    for (Line& line : log.lines) {
      auto* entry = std::get_if<LogEntry>(&line);
      if (entry != nullptr && entry->deeds[0].action.verb == Verb::ReturnTerror)
        entry->deeds[0].open = {ActionField::Amount};
    }
  }));
}

TEST(Following, ForcedChoicesAreReadOffThePosition) {
  expect_clean(over_random_games([](Log& log) {
    forget_attempts(log);
    erase_entries(log, [](const LogEntry& entry) {
      const Verb verb = entry.deeds[0].action.verb;
      return verb == Verb::Lose || verb == Verb::TakeTech || verb == Verb::PointHms;
    });
  }));
}

TEST(Following, OpenFieldsAreReadOffThePosition) {
  expect_clean(over_random_games([](Log& log) {
    forget_attempts(log);
    for (Line& line : log.lines) {
      auto* entry = std::get_if<LogEntry>(&line);
      if (entry == nullptr || entry->kind != EntryKind::Played) continue;
      Deed& deed = entry->deeds[0];
      if (deed.action.verb != Verb::KeepTraitor) continue;
      deed.action.leader = Leader::None;
      deed.open = {ActionField::Leader};
    }
  }));
}

TEST(Following, AnUntranslatedMoveIsCountedByNameAndRaisesNoAlarm) {
  const Findings findings = over_random_games([](Log& log) {
    forget_windows(log);
    for (std::size_t line = 0; line < log.lines.size(); ++line) {
      const Action* action = played_at(log, line);
      if (action != nullptr && action->verb == Verb::Bribe)
        log.lines[line] = LogEntry{.kind = EntryKind::Untranslated, .name = "Donation"};
    }
  });
  EXPECT_TRUE(findings.causes.empty()) << told(findings);
  EXPECT_GT(findings.unjudged.at("untranslated: Donation"), 0);
  std::int64_t unjudged = 0;
  for (const auto& [reason, moves] : findings.unjudged) unjudged += moves;
  EXPECT_EQ(findings.judged + unjudged, findings.recorded);
}

TEST(Following, WithoutPositionsNoMoveCountsAsJudged) {
  Log log = random_log(1);
  forget_windows(log);
  for (Line& line : log.lines) {
    if (auto* checkpoint = std::get_if<Checkpoint>(&line))
      checkpoint->position.stated = {Member::Storm};
  }
  const Findings findings = findings_of(log);
  EXPECT_EQ(findings.judged, 0);
  EXPECT_FALSE(findings.judged_enough());
}

}  // namespace
}  // namespace truthsayer::properties
