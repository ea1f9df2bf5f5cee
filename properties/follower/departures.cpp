#include "properties/follower/departures.hpp"

#include <fmt/format.h>

#include "formats/narration.hpp"
#include "properties/follower/blame.hpp"

namespace truthsayer::properties {
namespace {

Departure departure_of(DepartureKind kind, const Blame& blame, const Table& clock) {
  return {.kind = kind,
          .cause = fmt::format("{}:{}", id_of(kind), blame.topic),
          .stamp = {.turn = clock.turn, .phase = clock.phase},
          .why = blame.why,
          .clauses = blame.clauses};
}

// No group has two readings of one ruling.
std::vector<std::vector<Reading>> other_readings(const Rulings& rulings) {
  std::vector<std::vector<Reading>> groups;
  for (const Ruling ruling : Set<Ruling>::all()) {
    std::size_t nth = 0;
    for (const Reading reading : readings_of(ruling).without(rulings[ruling])) {
      if (nth == groups.size()) groups.emplace_back();
      groups[nth++].push_back(reading);
    }
  }
  return groups;
}

// Few rulings bear on any one move, so many are changed at once, and only a group that makes a
// difference is taken apart.
Reading reading_that_fits(const Lockstep& start, std::span<const Reading> group,
                          const Retrial& retrial, std::size_t as_played) {
  Lockstep game = start;
  for (const Reading reading : group) game.read_as(reading);
  const std::size_t result = retrial(game);
  if (result == as_played) return Reading::None;
  if (group.size() == 1) return result == 0 ? group.front() : Reading::None;
  const std::size_t half = group.size() / 2;
  const Reading first = reading_that_fits(start, group.first(half), retrial, as_played);
  return first != Reading::None ? first
                                : reading_that_fits(start, group.subspan(half), retrial, as_played);
}

}  // namespace

OutcomeDeparture outcome_departure(const Lockstep& start, std::span<const Step> steps,
                                   const Table& ours, const StatedPosition& theirs) {
  const Blame blame = blame_outcome(start.referee(), steps, theirs);
  Departure departure = departure_of(DepartureKind::Outcome, blame, ours);
  std::vector<std::string> lines;
  for (const Discrepancy& one : discrepancies(ours, theirs)) {
    lines.push_back(
        fmt::format("{}: the engine has {}, the rules give {}", one.what, one.theirs, one.ours));
  }
  departure.detail = fmt::format("{}", fmt::join(lines, "\n"));
  departure.move = "The game goes on";
  if (blame.step) {
    const Lockstep before = [&] {
      Lockstep game = start;
      for (const Step& step : steps.first(*blame.step)) game.take(step.action);
      return game;
    }();
    const bool resolves = steps[*blame.step].window.site == Site::Resolve;
    departure.move = narrate(resolves ? before.referee().declared.back() : steps[*blame.step]);
    if (before.window().site != Site::BeginPhase)
      departure.stamp = {.turn = before.table().turn, .phase = before.table().phase};
  }
  return {departure, blame.step, blame.rest};
}

Departure legality_departure(const Hearing& hearing, std::string_view note) {
  const Lockstep& game = hearing.game;
  const Step step{game.window(), hearing.action};
  const model::Objection objection = hearing.objection;
  Departure departure =
      objection
          ? departure_of(DepartureKind::Allows, blame_permission(game.referee(), step, objection),
                         game.table())
          : departure_of(DepartureKind::Refuses, blame_refusal(game.referee(), step), game.table());
  departure.move = narrate(step);
  departure.detail = objection
                         ? fmt::format("The engine accepts this, but {}. The rules stand at {}.",
                                       objection.reason, narrate(step.window))
                         : fmt::format("The rules allow this at {}, but the engine refuses it{}{}",
                                       narrate(step.window), note.empty() ? "." : ": ", note);
  return departure;
}

Departure omission_departure(const Lockstep& game) {
  const model::Clause* clause = game.owed_by();
  if (clause == nullptr) clause = model::find_clause("flow.windows");
  const Blame blame{.clauses = {clause},
                    .topic = fmt::format("{}:{}", clause->id(), id_of(game.window().site))};
  Departure departure = departure_of(DepartureKind::Omits, blame, game.table());
  departure.move = "The game goes on";
  departure.detail =
      fmt::format("The rules wait at {}, but the engine went on.", narrate(game.window()));
  return departure;
}

Departure deck_departure(const DeckDifference& deck) {
  Departure departure{
      .cause = "deck", .stamp = {.turn = 1, .phase = Phase::Setup}, .move = "The deck is made"};
  departure.clauses = {model::find_clause("setup.decks")};
  std::vector<std::string> lines;
  for (const Card card : deck.surplus | deck.missing) {
    const bool more = deck.surplus.contains(card);
    departure.cause += fmt::format(":{}-{}", more ? "extra" : "no", id_of(card));
    lines.push_back(fmt::format("{}: the engine has one {} than the boxes", name_of(card),
                                more ? "more" : "fewer"));
  }
  departure.detail = fmt::format("{}", fmt::join(lines, "\n"));
  return departure;
}

void explain_by_reading(Departure& departure, const Lockstep& start, const Retrial& retrial) {
  const std::size_t as_played = retrial(start);
  if (as_played == 0) return;  // The first choices already lead there, and a later one went astray.
  Reading reading = Reading::None;
  for (const auto& group : other_readings(start.table().setup.rulings)) {
    if (reading == Reading::None) reading = reading_that_fits(start, group, retrial, as_played);
  }
  if (reading == Reading::None) return;
  departure.reading = reading;
  departure.cause = fmt::format("reading:{}", id_of(reading));
  departure.why.clear();
  if (const model::Clause* clause = model::find_clause(text_of(ruling_of(reading)).clause)) {
    std::erase(departure.clauses, clause);
    departure.clauses.insert(departure.clauses.begin(), clause);
  }
}

}  // namespace truthsayer::properties
