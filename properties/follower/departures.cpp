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
  if (!steps.empty()) {
    const Lockstep before = [&] {
      Lockstep game = start;
      for (const Step& step : steps.first(blame.step)) game.take(step.action);
      return game;
    }();
    const bool resolves = steps[blame.step].window.site == Site::Resolve;
    departure.move = narrate(resolves ? before.referee().declared.back() : steps[blame.step]);
    if (before.window().site != Site::BeginPhase)
      departure.stamp = {.turn = before.table().turn, .phase = before.table().phase};
  }
  return {departure, blame.step};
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

void explain_by_reading(Departure& departure, const Lockstep& start,
                        const std::function<bool(const Lockstep&)>& holds) {
  const Rulings& rulings = start.table().setup.rulings;
  for (const Reading reading : Set<Reading>::all()) {
    if (rulings.has(reading)) continue;
    Lockstep game = start;
    game.read_as(reading);
    if (!holds(game)) continue;
    departure.reading = reading;
    departure.cause = fmt::format("reading:{}", id_of(reading));
    departure.why.clear();
    if (const model::Clause* clause = model::find_clause(text_of(ruling_of(reading)).clause)) {
      std::erase(departure.clauses, clause);
      departure.clauses.insert(departure.clauses.begin(), clause);
    }
    return;
  }
}

}  // namespace truthsayer::properties
