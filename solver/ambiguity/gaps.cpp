// Gaps: a result that needs an answer gets none. Also its mirror image, where it gets two.
#include <fmt/format.h>

#include <algorithm>

#include "solver/ambiguity/candidates.hpp"

namespace truthsayer::solver {
namespace {

struct Coverage {
  std::vector<Citation> clauses;  // Those that write any of some results,
  Formula applies = false;        // and that one of them has its say.
};

Coverage coverage_of(Start run, const Positions& results) {
  Coverage coverage;
  for (std::size_t position = 0; position < run.rule().provisions.size(); ++position) {
    const Provision& provision = run.rule().provisions[position];
    const auto is_written = [&](std::size_t result) { return provision.writes.contains(result); };
    if (std::ranges::any_of(results, is_written)) {
      coverage.clauses.push_back(provision.clause);
      coverage.applies = coverage.applies || run.holds(position);
    }
    run.apply(position);
  }
  return coverage;
}

// The other reading stretches the first clause on the subject to the uncovered situation.
Dispute unanswered(const Start& start, std::size_t result) {
  const Composition& rule = start.rule();
  const auto writes_it = [&](const Provision& each) { return each.writes.contains(result); };
  const auto nearest = static_cast<std::size_t>(std::ranges::find_if(rule.provisions, writes_it) -
                                                rule.provisions.begin());
  const Coverage coverage = coverage_of(start, {result});
  const std::string_view name = rule.variables[result].name;
  const auto allowed = rule.find("allowed");  // What is forbidden needs no price.

  return {
      .kind = DisputeKind::Gap,
      .id = dispute_id(DisputeKind::Gap, rule.id(), name),
      .rule = &rule,
      .clauses = coverage.clauses,
      .question = fmt::format("What is the {} in {} when none of its clauses applies?",
                              in_words(name), in_words(rule.id())),
      .readings = {as_modelled("none", "There is none."),
                   {"by-analogy", coverage.clauses.front().id + " applies all the same.",
                    [nearest](auto& run) {
                      run.apply(0, nearest);
                      run.update(nearest);
                      run.apply_from(nearest + 1);
                    }}},
      .premise = !coverage.applies && (allowed ? finished(start)[*allowed] > 0 : Formula(true))};
}

Dispute not_exactly_one(const Start& start, const Word& word, const Positions& results,
                        DisputeKind kind) {
  const Composition& rule = start.rule();
  const Start end = finished(start);
  Term holding = 0;
  for (const std::size_t result : results) holding += end[result];
  const bool none = kind == DisputeKind::Gap;
  Dispute dispute{
      .kind = kind,
      .id = dispute_id(kind, rule.id(), word.id),
      .rule = &rule,
      .clauses = coverage_of(start, results).clauses,
      .question = fmt::format("Which {} holds in {} where the text gives {} of {}?",
                              in_words(word.id), in_words(rule.id()),
                              none ? "none" : "more than one", fmt::join(word.variables, " and ")),
      .premise = none ? holding == 0 : holding > 1};
  for (const std::size_t chosen : results) {
    const std::string name(rule.variables[chosen].name);
    dispute.readings.emplace_back(name, fmt::format("Only {} holds.", in_words(name)),
                                  [results, chosen](auto& run) {
                                    run.apply_from(0);
                                    for (const std::size_t result : results)
                                      run.set(result, model::one_if(result == chosen));
                                  });
  }
  return dispute;
}

bool is_written(const Composition& rule, std::size_t result) {
  return std::ranges::any_of(rule.provisions,
                             [&](const Provision& each) { return each.writes.contains(result); });
}

}  // namespace

Disputes gap_candidates(const Start& start, const Vocabulary& vocabulary) {
  const Composition& rule = start.rule();
  Disputes disputes;
  for (const std::size_t result : positions_of(rule, vocabulary.needed)) {
    if (is_written(rule, result)) disputes.push_back(unanswered(start, result));
  }
  for (const Word& word : vocabulary.alternatives) {
    Positions results = positions_of(rule, word.variables);
    std::erase_if(results, [&](std::size_t result) { return !is_written(rule, result); });
    if (results.size() < 2) continue;
    for (const DisputeKind kind : {DisputeKind::Gap, DisputeKind::Conflict})
      disputes.push_back(not_exactly_one(start, word, results, kind));
  }
  return disputes;
}

}  // namespace truthsayer::solver
