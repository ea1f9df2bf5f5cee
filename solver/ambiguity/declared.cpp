#include "solver/ambiguity/declared.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace truthsayer::solver {
namespace {

Dispute dispute_over(const Composition& rule, const Finding& finding, Set<Reading> readings) {
  Dispute dispute{.kind = DisputeKind::Ruling, .id = finding.id, .rule = &rule};
  for (const Reading reading : readings) {
    dispute.readings.emplace_back(std::string(name_of(reading)), std::string(meaning_of(reading)),
                                  [reading](auto& run) {
                                    run.choose(reading);
                                    run.apply_from(0);
                                  });
  }
  return dispute;
}

// Rules that hold the ruling's own clause come first, and then the smaller ones.
std::vector<const Composition*> rules_reading(std::span<const Composition> rules, Ruling ruling) {
  std::vector<const Composition*> found;
  for (const Composition& rule : rules) {
    if (rule.rulings().contains(ruling)) found.push_back(&rule);
  }
  std::ranges::stable_sort(found, {}, [&](const Composition* rule) {
    const auto is_own = [&](const Provision& each) {
      return is_within(each.clause.id, text_of(ruling).clause);
    };
    return std::pair{std::ranges::none_of(rule->provisions, is_own), rule->variables.size()};
  });
  return found;
}

// The clauses that act differently under the readings, in the example's situation.
void involve_clauses(Finding& finding, const Example& example, Set<Reading> readings) {
  const Composition& rule = *example.rule;
  const Positions disputed = example.disputed();
  for (const Reading reading : readings) {
    Evaluation<Plain> run(rule, example.situation);
    run.choose(reading);
    for (std::size_t position = 0; position < rule.provisions.size(); ++position) {
      const Evaluation<Plain> before = run;
      run.apply(position);
      const auto changed = [&](std::size_t result) { return run[result] != before[result]; };
      if (std::ranges::any_of(disputed, changed)) finding.involve(rule.provisions[position].clause);
    }
  }
}

class RulingSearch {
 public:
  RulingSearch(Finding& finding, const Rulings& in_force)
      : finding_(finding), in_force_(in_force) {}

  void tell_apart(std::size_t one, std::size_t other) {
    const auto shows = [&](const Example& example) {
      return Evaluation<Plain>(*example.rule, example.results[one].values)
          .differs_from({*example.rule, example.results[other].values});
    };
    if (std::ranges::any_of(finding_.examples, shows)) return;
    for (const bool alone : {true, false}) {
      for (const Dispute& dispute : finding_.disputes) {
        if (find_example(dispute, one, other, alone)) return;
      }
    }
    const std::vector<Interpretation>& readings = finding_.disputes.front().readings;
    if (!finding_.undecided)
      finding_.agreements.emplace_back(readings[one].name, readings[other].name);
  }

 private:
  bool find_example(const Dispute& dispute, std::size_t one, std::size_t other, bool alone) {
    const Composition& rule = *dispute.rule;
    const Evaluation<Symbolic> start = unknown_start(rule);
    Formula goal = dispute.readings[one](start).differs_from(dispute.readings[other](start));
    if (goal.node() == Formula(false).node()) return false;
    if (alone) goal = goal && readings_are(rule, in_force_, {finding_.ruling});
    RuleQuery query(rule);
    if (query.check(goal) == Answer::Unsatisfiable) return false;
    std::optional<Example> example =
        smallest_example(query, dispute, goal, in_force_, finding_.ruling);
    if (example) finding_.examples.push_back(std::move(*example));
    finding_.undecided = finding_.undecided || !example;
    return example.has_value();
  }

  Finding& finding_;
  const Rulings& in_force_;
};

Dispute without_clause(const Composition& rule, const Citation& clause) {
  return {.kind = DisputeKind::Provisional,
          .id = dispute_id(DisputeKind::Provisional, clause.id),
          .rule = &rule,
          .readings = {as_modelled("with", "The provisional clause holds."),
                       {"without", "The other clauses alone decide.", [id = clause.id](auto& run) {
                          for (std::size_t i = 0; i < run.rule().provisions.size(); ++i) {
                            if (run.rule().provisions[i].clause.id != id) run.apply(i);
                          }
                        }}}};
}

}  // namespace

Formula some_ruling_covers(const Dispute& dispute, const Evaluation<Symbolic>& start,
                           Set<Ruling> rulings) {
  const Evaluation<Symbolic> usual = finished(start);
  const Evaluation<Symbolic> other = dispute.readings.back()(start);
  Formula covered = false;
  for (const Ruling ruling : start.rule().rulings() & rulings) {
    for (const Reading reading : readings_of(ruling)) {
      Evaluation<Symbolic> run = start;
      run.choose(reading);
      run.apply_from(0);
      covered = covered || (run.differs_from(usual) && !run.differs_from(other));
    }
  }
  return covered;
}

Finding examine_ruling(std::span<const Composition> rules, Ruling ruling, const Rulings& in_force,
                       Set<Reading> readings) {
  Finding finding{.id = dispute_id(DisputeKind::Ruling, id_of(ruling)),
                  .kind = DisputeKind::Ruling,
                  .ruling = ruling,
                  .question = std::string(text_of(ruling).question)};
  if (const model::Clause* clause = model::find_clause(text_of(ruling).clause))
    finding.involve(cite(*clause));
  for (const Composition* rule : rules_reading(rules, ruling))
    finding.disputes.push_back(dispute_over(*rule, finding, readings));
  if (finding.disputes.empty()) return finding;

  RulingSearch search(finding, in_force);
  for (std::size_t other = 1; other < static_cast<std::size_t>(readings.size()); ++other) {
    for (std::size_t one = 0; one < other; ++one) search.tell_apart(one, other);
  }
  for (const Example& example : finding.examples) involve_clauses(finding, example, readings);
  return finding;
}

std::vector<Finding> examine_provisional(std::span<const Composition> rules,
                                         const Rulings& in_force) {
  std::map<std::string, Finding> findings;
  for (const Composition& rule : rules) {
    for (const Provision& provision : rule.provisions) {
      const Citation& clause = provision.clause;
      if (clause.status != model::Status::Provisional) continue;
      Evaluation<Symbolic> start = unknown_start(rule);
      start.choose(in_force);
      const Dispute dispute = without_clause(rule, clause);
      const Formula goal = readings_are(rule, in_force) &&
                           finished(start).differs_from(dispute.readings.back()(start)) &&
                           !some_ruling_covers(dispute, start, Set<Ruling>::all());
      RuleQuery query(rule);
      if (query.check(goal) == Answer::Unsatisfiable) continue;
      Finding& finding = findings[dispute.id];
      finding.disputes.push_back(dispute);
      if (!finding.examples.empty()) continue;
      finding.id = dispute.id;
      finding.kind = dispute.kind;
      finding.question = fmt::format("Is this what was meant: \"{}\"?",
                                     clause.text.substr(0, clause.text.find_last_not_of('.') + 1));
      finding.involve(clause);
      const std::optional<Example> example = smallest_example(query, dispute, goal, in_force);
      finding.undecided = !example;
      if (example) finding.examples.push_back(*example);
    }
  }
  std::vector<Finding> found;
  found.reserve(findings.size());
  for (auto& [id, finding] : findings) found.push_back(std::move(finding));
  return found;
}

}  // namespace truthsayer::solver
