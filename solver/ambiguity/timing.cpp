// Timing: a rule reads a fact that the action in which it is consulted also changes.
#include <fmt/format.h>

#include <algorithm>

#include "components/homeworlds.hpp"
#include "solver/ambiguity/candidates.hpp"

namespace truthsayer::solver {
namespace {

struct Shift {
  Positions facts;
  Positions per;
  int by = 0;

  template <class D>
  model::Int<D> amount(const Evaluation<D>& start) const {
    if (per.empty()) return by;
    const Evaluation<D> end = finished(start);
    model::Int<D> count = 0;
    for (const std::size_t each : per) count += end[each];
    return by * count;
  }

  template <class D>
  void operator()(Evaluation<D>& run) const {
    const model::Int<D> change = amount(run);
    for (const std::size_t fact : facts) run.set(fact, run[fact] + change);
    run.apply_from(0);
  }
};

std::vector<Citation> readers_of(const Composition& rule, const Positions& facts) {
  std::vector<Citation> readers;
  for (const Provision& provision : rule.provisions) {
    if (std::ranges::any_of(facts, [&](std::size_t fact) { return provision.consults(fact); }))
      readers.push_back(provision.clause);
  }
  return readers;
}

// Where the rule knows who acts, and the clause is a face of one Homeworld.
Formula native_acts(const Start& start, const Citation& reader) {
  const std::optional<std::size_t> actor = start.rule().find("faction");
  for (const World world : Worlds::all()) {
    if (actor && is_within(reader.id, fmt::format("homeworld.{}", id_of(world))))
      return start[*actor] == card_of(world).native;
  }
  return true;
}

Formula can_happen(const Start& start, const FactChange& change, const Shift& shift) {
  const Composition& rule = start.rule();
  Formula possible = true;
  for (const std::size_t condition : positions_of(rule, change.when))
    possible = possible && start[condition] > 0;
  for (const std::size_t fact : shift.facts) {
    const Term after = start[fact] + shift.amount(start);
    possible =
        possible && after >= rule.variables[fact].least && after <= rule.variables[fact].most;
  }
  return possible;
}

std::optional<Dispute> before_or_after(const Start& start, const GameAction& action,
                                       const FactChange& change) {
  const Composition& rule = start.rule();
  Shift shift{positions_of(rule, change.facts), positions_of(rule, change.per), change.by};
  std::erase_if(shift.facts, [&](std::size_t fact) { return !rule.is_given(fact); });
  std::vector<Citation> clauses = readers_of(rule, shift.facts);
  if (clauses.empty()) return std::nullopt;
  const Citation reader = clauses.front();
  const Citation changer = cite(*change.clause);
  clauses.push_back(changer);
  const std::string fact = in_words(change.facts.front());
  return Dispute{
      .kind = DisputeKind::Timing,
      .id = dispute_id(DisputeKind::Timing, reader.id, action.id + "." + change.facts.front()),
      .rule = &rule,
      .clauses = clauses,
      .question = fmt::format("Does {} go by '{}' before or after {} changes it in the same {}?",
                              title_of(reader), fact, title_of(changer), in_words(action.id)),
      .readings = {as_modelled("before", fmt::format("It is read before {} acts.", changer.id)),
                   {"after", fmt::format("It is read after {} acts.", changer.id), shift}},
      .premise = can_happen(start, change, shift) &&
                 (change.own ? native_acts(start, reader) : Formula(true))};
}

}  // namespace

Disputes timing_candidates(const Start& start, const Vocabulary& vocabulary) {
  Disputes disputes;
  for (const GameAction& action : vocabulary.actions) {
    if (std::ranges::count(action.rules, start.rule().id()) == 0) continue;
    for (const FactChange& change : action.changes) {
      if (auto dispute = before_or_after(start, action, change))
        disputes.push_back(std::move(*dispute));
    }
  }
  return disputes;
}

}  // namespace truthsayer::solver
