#include "properties/follower/minutes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/ledger/invariants.hpp"

namespace truthsayer::properties {
namespace {

constexpr Members kEssential{Member::Forces, Member::Spice, Member::Hands};
// A log can make up any number of names.
constexpr std::size_t kMostReasons = 500;

int moves_in(const LogEntry& entry) {
  return entry.kind == EntryKind::Allowed || entry.kind == EntryKind::Chance ? 0 : entry.moves;
}

std::string_view name_of(const LogEntry& entry) {
  if (!entry.name.empty() || entry.deeds.empty()) return entry.name;
  return id_of(entry.deeds.back().action.verb);
}

// The moves that a reader must rule out, and before all whether a case could start from there.
std::tuple<bool, bool, std::ptrdiff_t> clutter_in(const Evidence& evidence) {
  const auto is_move = [](const Step& step) { return !is_generic(step.action.verb); };
  const Table& table = evidence.start.table();
  const model::Inventory pieces = model::inventory_of(model::new_state(table.setup).table());
  return {model::find_breach(table, pieces).has_value(), !evidence.start.calm(),
          std::ranges::count_if(std::span(evidence.steps).subspan(evidence.agreed), is_move)};
}

}  // namespace

bool Findings::has_new_cause() const {
  return std::ranges::any_of(causes, [](const auto& cause) { return !cause.second.accepted; });
}

void Minutes::begin_game(const LogHeader& header) {
  ++findings_.games;
  file_ = header.file;
  departures_in_game_ = 0;
  compared_in_game_ = {};
  for (const std::string& feature : header.unchecked) unchecked(feature);
}

void Minutes::end_game() {
  not_compared("no position with forces, spice and hands follows");
  for (const Member member : Members::all() - compared_in_game_)
    unchecked(fmt::format("the member {}, which no position states", id_of(member)));
}

void Minutes::recorded(const LogEntry& entry) { findings_.recorded += moves_in(entry); }

void Minutes::judged(const LogEntry& entry) {
  findings_.judged += moves_in(entry);
  if (entry.kind == EntryKind::Allowed) ++findings_.attempts;
}

void Minutes::unjudged(const LogEntry& entry, std::string_view reason) {
  if (entry.kind == EntryKind::Allowed) return unchecked(fmt::format("an attempt: {}", reason));
  count_unjudged(fmt::format("{}: {}", reason, name_of(entry)), moves_in(entry), entry.stamp.step);
}

void Minutes::count_unjudged(std::string key, int moves, int step) {
  if (moves == 0) return;
  if (findings_.unjudged.size() >= kMostReasons && !findings_.unjudged.contains(key))
    key = "other reasons";
  findings_.unjudged[key] += moves;
  if (!findings_.first_unjudged.contains(key))
    findings_.first_unjudged[key] = fmt::format("{}, step {}", file_, step);
}

void Minutes::unchecked(const std::string& feature) {
  const bool fits =
      findings_.unchecked.size() < kMostReasons || findings_.unchecked.contains(feature);
  ++findings_.unchecked[fits ? feature : "other features"];
}

void Minutes::placed(const LogEntry& entry) {
  if (moves_in(entry) == 0) return;
  if (awaiting_ == 0) awaiting_since_ = entry.stamp.step;
  awaiting_ += moves_in(entry);
  compared_since_ = {};
}

void Minutes::compared(Members members) {
  compared_in_game_ |= members;
  compared_since_ |= members;
  if (compared_since_.includes(kEssential)) findings_.judged += std::exchange(awaiting_, 0);
}

void Minutes::not_compared(std::string_view reason) {
  count_unjudged(std::string(reason), std::exchange(awaiting_, 0), awaiting_since_);
}

void Minutes::file(Departure departure, std::shared_ptr<const Evidence> evidence) {
  const std::string_view clause = departure.clauses.front()->id();
  if (profile_.lacks(clause)) return unchecked(fmt::format("{}, which is not built", clause));
  departure.file = file_;
  Cause& cause = findings_.causes[departure.cause];
  if (const AcceptedCause* accepted = profile_.accepts(departure.cause))
    cause.accepted = accepted->reason;
  if (!cause.accepted) ++departures_in_game_;
  if (cause.count++ == 0 ||
      (evidence && cause.evidence && clutter_in(*evidence) < clutter_in(*cause.evidence))) {
    cause.example = departure;
    cause.evidence = std::move(evidence);
  }
  if (cause.sightings.size() < kMostSightings) cause.sightings.push_back(std::move(departure));
}

}  // namespace truthsayer::properties
