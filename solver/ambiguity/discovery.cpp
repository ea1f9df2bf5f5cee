#include "solver/ambiguity/discovery.hpp"

#include <algorithm>
#include <map>

#include "solver/ambiguity/candidates.hpp"
#include "solver/ambiguity/declared.hpp"

namespace truthsayer::solver {
namespace {

using Findings = std::map<std::string, Finding>;

Disputes candidates_in(const Start& start, const Vocabulary& vocabulary) {
  Disputes all = order_candidates(start);
  for (const auto more :
       {gap_candidates, timing_candidates, granularity_candidates, scope_candidates})
    std::ranges::move(more(start, vocabulary), std::back_inserter(all));
  return all;
}

// A reading that pays out less than nothing is no reading.
Formula makes_sense(const Start& end) {
  Formula sound = true;
  for (std::size_t i = 0; i < end.values().size(); ++i) {
    if (end.rule().is_observable(i) && end.rule().is_number(i)) sound = sound && end[i] >= 0;
  }
  return sound;
}

// Judges the candidates of one rule.
class Sieve {
 public:
  Sieve(const Start& start, const Knowledge& knowledge)
      : start_(start),
        knowledge_(knowledge),
        settled_(settled_in(start.rule(), knowledge.precedence)),
        query_(start.rule()) {
    query_.assume(readings_are(start.rule(), knowledge.in_force));
  }

  // `ruled` takes the reviewed findings that a ruling has covered since.
  Fate sift(const Dispute& dispute, Findings& findings, Findings& ruled) {
    const Start other = dispute.readings.back()(start_);
    const Formula goal = dispute.premise && makes_sense(other) &&
                         dispute.readings.front()(start_).differs_from(other);
    if (never(goal)) return Fate::SameResult;
    if (dispute.ranking && settled_.contains(*dispute.ranking)) return Fate::Settled;
    if (dispute.keeps_effect && never(*dispute.keeps_effect)) return Fate::Void;
    const Formula unlisted = goal && !some_ruling_covers(dispute, start_, knowledge_.declared);
    if (never(unlisted)) {
      if (knowledge_.reviewed.contains(dispute.id)) join(ruled[dispute.id], dispute, goal);
      return Fate::Declared;
    }
    Finding& finding = findings[dispute.id];
    join(finding, dispute, unlisted);
    return finding.undecided ? Fate::Undecided : Fate::Found;
  }

 private:
  // Only a proof drops a candidate.
  bool never(Formula goal) { return query_.check(goal) == Answer::Unsatisfiable; }

  // Each dispute that brings in a new clause gets an example of its own.
  void join(Finding& finding, const Dispute& dispute, Formula goal) {
    if (finding.disputes.empty()) {
      finding.id = dispute.id;
      finding.kind = dispute.kind;
      finding.question = dispute.question;
    }
    finding.disputes.push_back(dispute);
    const std::size_t known = finding.clauses.size();
    for (const Citation& clause : dispute.clauses) finding.involve(clause);
    if (finding.clauses.size() == known) return;
    const auto example = smallest_example(query_, dispute, goal, knowledge_.in_force);
    finding.undecided = finding.undecided || !example;
    if (example) finding.examples.push_back(*example);
  }

  const Start& start_;
  const Knowledge& knowledge_;
  std::set<std::pair<std::string, std::string>> settled_;
  RuleQuery query_;
};

}  // namespace

Discovery discover(std::span<const Composition> rules, const Knowledge& knowledge) {
  Discovery discovery;
  Findings findings;
  Findings ruled;
  for (const Composition& rule : rules) {
    Start start = unknown_start(rule);
    start.choose(knowledge.in_force);
    const Disputes candidates = candidates_in(start, knowledge.vocabulary);
    if (candidates.empty()) continue;
    Sieve sieve(start, knowledge);
    for (const Dispute& dispute : candidates)
      ++discovery.candidates[sieve.sift(dispute, findings, ruled)];
  }
  findings.merge(ruled);
  for (auto& [id, finding] : findings) discovery.findings.push_back(std::move(finding));
  return discovery;
}

}  // namespace truthsayer::solver
