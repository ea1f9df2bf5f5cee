// A right log with one thing made wrong.
#include <gmock/gmock.h>

#include "logs.hpp"

namespace truthsayer::properties {
namespace {

using testing::HasSubstr;

bool is_verb(const Log& log, std::size_t line, Verb verb) {
  const Action* action = played_at(log, line);
  return action != nullptr && action->verb == verb;
}

bool is_last_before_position(const Log& log, std::size_t line) {
  return std::holds_alternative<Checkpoint>(log.lines[line + 1]);
}

// A seat with no advantage pays the Guild for a shipment from its reserves.
Scene plain_shipment() {
  return scene_where([](const Log& log, std::size_t line) {
    if (!is_verb(log, line, Verb::Ship) || !is_last_before_position(log, line)) return false;
    const Table& table = table_before(log, line);
    const Action& action = *played_at(log, line);
    return action.seat == Faction::Atreides && table.seats(Faction::Guild) &&
           table[action.seat].ally == Faction::None && !table.uses(Module::Homeworlds) &&
           action.karama == Card::None && action.power == Power::None;
  });
}

Departure only_departure(const Findings& findings) {
  EXPECT_EQ(findings.causes.size(), 1U) << told(findings);
  return findings.causes.empty() ? Departure{} : findings.causes.begin()->second.example;
}

TEST(Departures, AForgottenPaymentNamesItsClauseAndItsMove) {
  Scene scene = plain_shipment();
  scene.table_after()[Faction::Guild].spice =
      table_before(scene.log, scene.line)[Faction::Guild].spice;
  const Findings findings = findings_of(scene.log);
  const Departure departure = only_departure(findings);
  ASSERT_EQ(departure.kind, DepartureKind::Outcome);
  EXPECT_EQ(departure.clauses.front()->id(), "guild.income");
  EXPECT_EQ(departure.stamp.step, scene.entry().stamp.step);
  EXPECT_THAT(departure.move, HasSubstr("Atreides ships"));
  EXPECT_THAT(departure.detail, HasSubstr("Guild spice: the engine has"));
  EXPECT_EQ(findings.judged, findings.recorded);
}

TEST(Departures, SpiceFromNowhereIsOneDepartureAndTheGameGoesOn) {
  Log log = random_log(3);
  std::erase_if(log.lines, [](const Line& line) {
    const auto* entry = std::get_if<LogEntry>(&line);
    return entry != nullptr && entry->kind != EntryKind::Played && entry->kind != EntryKind::Chance;
  });
  for (Line& line : log.lines) {
    auto* checkpoint = std::get_if<Checkpoint>(&line);
    if (checkpoint == nullptr) continue;
    Table& table = checkpoint->position.table;
    if (table.turn > 1 || table.phase >= Phase::Bidding) table.ground_spice[Place::Tanks] = 50;
  }
  const Findings findings = findings_of(log);
  EXPECT_THAT(only_departure(findings).detail, HasSubstr("the engine has 50, the rules give 0"));
  EXPECT_EQ(findings.causes.begin()->second.count, 1);
  EXPECT_EQ(findings.judged, findings.recorded);
}

TEST(Departures, AnIllegalMoveIsNamedWithTheObjection) {
  Scene scene = scene_where([](const Log& log, std::size_t line) {
    return is_verb(log, line, Verb::Bid) &&
           !table_before(log, line)[played_at(log, line)->seat].hand.meets(kKaramas) &&
           played_at(log, line)->seat == Faction::Atreides;
  });
  scene.action().amount = 500;
  const Departure departure = only_departure(findings_of(scene.log));
  EXPECT_EQ(departure.kind, DepartureKind::Allows);
  EXPECT_THAT(departure.cause, testing::EndsWith(":bid"));
  EXPECT_EQ(departure.move, "Atreides bids 500");
}

TEST(Departures, ALegalMoveThatIsRefusedIsADeparture) {
  Scene scene = plain_shipment();
  scene.log.lines.pop_back();
  scene.entry().kind = EntryKind::Refused;
  scene.entry().note = "no ships today";
  const Departure departure = only_departure(findings_of(scene.log));
  EXPECT_EQ(departure.kind, DepartureKind::Refuses);
  EXPECT_THAT(departure.detail, HasSubstr("no ships today"));
}

TEST(Departures, AnIllegalMoveThatValidationWouldPassIsADeparture) {
  Scene scene = plain_shipment();
  scene.log.lines.pop_back();
  scene.entry().kind = EntryKind::Allowed;
  EXPECT_EQ(told(findings_of(scene.log)), "");
  scene.action().troops = {{Place::Tanks, {1, 0}}};
  EXPECT_EQ(only_departure(findings_of(scene.log)).kind, DepartureKind::Allows);
}

TEST(Departures, ABattleThatIsNeverFoughtIsAnOmission) {
  Scene scene = scene_where(
      [](const Log& log, std::size_t line) { return is_verb(log, line, Verb::ChooseBattle); });
  StatedPosition later{table_before(scene.log, scene.line)};
  later.table.phase = Phase::Collection;
  scene.log.lines.resize(scene.line);
  scene.log.lines.emplace_back(Checkpoint{9999, later});
  const Departure departure = only_departure(findings_of(scene.log));
  EXPECT_EQ(departure.kind, DepartureKind::Omits);
  EXPECT_THAT(departure.detail, HasSubstr("choose-battle"));
}

TEST(Departures, AnotherReadingExplainsADepartureAndTheProfileEndsIt) {
  for (std::uint64_t seed = 1; seed < 300; ++seed) {
    Log log = random_log(seed);
    const Set<Reading> theirs = log.header.setup.rulings.departures();
    log.header.setup.rulings = {};
    for (const auto& [id, cause] : findings_of(log).causes) {
      if (!theirs.contains(cause.example.reading)) continue;
      EXPECT_EQ(id, "reading:" + std::string(id_of(cause.example.reading)));
      EXPECT_EQ(told(findings_of(log, {.readings = theirs})), "");
      return;
    }
  }
  FAIL() << "no departure was explained by the reading that was played";
}

TEST(Departures, AProfileAcceptsACauseOrCallsItsClauseUnbuilt) {
  Scene scene = plain_shipment();
  scene.table_after()[Faction::Guild].spice =
      table_before(scene.log, scene.line)[Faction::Guild].spice;
  const Findings plain = findings_of(scene.log);
  ASSERT_TRUE(plain.has_new_cause());
  const Findings accepted =
      findings_of(scene.log, {.accepted = {{plain.causes.begin()->first, "house rule"}}});
  EXPECT_EQ(accepted.causes.size(), 1U);
  EXPECT_FALSE(accepted.has_new_cause());
  const Findings unbuilt = findings_of(scene.log, {.unbuilt = {"guild"}});
  EXPECT_TRUE(unbuilt.causes.empty());
  EXPECT_EQ(unbuilt.unchecked.at("guild.income, which is not built"), 1);
}

TEST(Departures, AKaramaPlayedInAdvanceWaitsForItsWindow) {
  Scene scene = scene_where([](const Log& log, std::size_t line) {
    return line > 2 && is_verb(log, line, Verb::Cancel) && is_verb(log, line - 1, Verb::Ship) &&
           std::holds_alternative<Checkpoint>(log.lines[line - 2]) &&
           kKaramas.contains(played_at(log, line)->karama);
  });
  LogEntry cancel = scene.entry();
  cancel.deeds[0].when = When::Advance;
  Checkpoint between = std::get<Checkpoint>(scene.log.lines[scene.line - 2]);
  between.position.table[scene.action().seat].hand.erase(scene.action().karama);
  between.position.table.treachery.discard.insert(scene.action().karama);
  auto& lines = scene.log.lines;
  lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(scene.line));
  lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(scene.line) - 1, {cancel, between});
  const Findings findings = findings_of(scene.log);
  EXPECT_EQ(told(findings), "");
  EXPECT_EQ(findings.judged, findings.recorded);
}

}  // namespace
}  // namespace truthsayer::properties
