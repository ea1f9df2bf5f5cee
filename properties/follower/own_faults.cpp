#include "properties/follower/own_faults.hpp"

#include <stdexcept>

#include "properties/follower/blame.hpp"

namespace truthsayer::properties {
namespace {

std::optional<Blame> blame_for(const Case& script, const Match& end) {
  const Step& step = end.violation()->step;
  if (end.violation()->invariant == Invariant::Legality) {
    const model::Objection objection = model::eligible(end.referee(), step.window, step.action);
    return objection ? blame_permission(end.referee(), step, objection)
                     : blame_refusal(end.referee(), step);
  }
  if (end.table() == end.referee().table() || end.steps() == 0) return std::nullopt;
  // A match keeps no earlier state, so the game is played again up to its last step.
  Run run(script.setup);
  model::State before = run.match().referee();
  run.observe([&](const Match& match, const Step& /*step*/, bool /*is_default*/) {
    if (match.steps() == end.steps() - 1) before = match.referee();
  });
  replay(run, script);
  return blame_outcome(before, std::span(&step, 1), {end.table()});
}

}  // namespace

std::optional<Violation> blamed_violation(const Case& script, const Match& end) {
  std::optional<Violation> violation = end.violation();
  if (!violation || violation->invariant == Invariant::NeverStuck) return violation;
  try {
    const std::optional<Blame> blame = blame_for(script, end);
    if (!blame) return violation;
    const std::string_view clause = blame->clauses.front()->id();
    if (clause.starts_with("flow.") || clause == "turn.phases") return violation;
    violation->clause = clause;
    if (!blame->why.empty()) violation->detail += "\n" + blame->why;
  } catch (const std::logic_error&) {
    return end.violation();  // The model itself is what went wrong.
  }
  return violation;
}

}  // namespace truthsayer::properties
