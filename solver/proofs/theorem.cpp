// Puts a theorem's obligations to Z3, and believes no case until plain integers bear it out.
#include "solver/proofs/theorem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "solver/proofs/argument.hpp"

namespace truthsayer::solver::proofs {
namespace {

Case case_of(const Witness& witness, const std::vector<Named>& shown) {
  Case found{.departures = rulings_in(witness).departures()};
  for (const Named& named : shown) {
    const int number = witness.at(named.node);
    Value& value = found.values.emplace_back(Value{named.name, number});
    if (named.kind.boolean) value.value.emplace<bool>(number != 0);
    if (!named.kind.ids.empty()) value.value.emplace<std::string>(value_text(named.kind, number));
  }
  return found;
}

Subjects subjects_in(const Obligations& due) {
  std::set<std::string_view> rules;
  std::set<std::string_view> clauses;
  for (const Run& run : due.runs) {
    rules.insert(run.rule->id());
    for (std::size_t i = 0; i < run.rule->size(); ++i) clauses.insert(run.rule->clause(i).id());
  }
  return {{rules.begin(), rules.end()}, {clauses.begin(), clauses.end()}};
}

class Prover {
 public:
  Prover(std::string_view id, const Argument& argument, unsigned budget)
      : id_(id), rulebook_(argument.rulebook()), due_(argument.obligations()), query_(budget) {
    query_.assume(due_.premises);
  }

  Proof prove() {
    for (const Claim& claim : due_.claims) record(settle(claim));
    for (const Enumeration& check : due_.enumerations) {
      const std::optional<std::string> failure = check.first_failure();
      record({check.text, Method::Enumeration, failure ? Standing::Refuted : Standing::Proved,
              failure.value_or("")});
    }
    for (const Flaw& flaw : due_.flaws) search(flaw);
    if (due_.claims.empty()) {
      record({"It makes a claim.", Method::Z3, Standing::Vacuous, "it makes none"});
    } else {
      proof_.witness = smallest_case(due_.claims.front().when, due_.shown);
    }
    proof_.subjects = subjects_in(due_);
    return std::move(proof_);
  }

 private:
  void record(Obligation obligation) {
    proof_.standing = std::max(proof_.standing, obligation.standing);
    proof_.obligations.push_back(std::move(obligation));
  }

  bool confirmed(const Witness& witness, Formula goal) const {
    return witness[due_.premises && goal] && std::ranges::all_of(due_.runs, [&](const Run& run) {
             return rulebook_.run(*run.rule, witness.at(run.start)) == witness.at(run.end);
           });
  }

  // Z3's "satisfiable" counts only with a case that plain integers confirm.
  Answer ask(Formula goal, std::string_view purpose) {
    if (const auto asked = answers_.find(goal.node()); asked != answers_.end())
      return asked->second;
    Answer answer = query_.check(goal);
    if (answer == Answer::Satisfiable && !confirmed(query_.witness(), goal))
      answer = Answer::Unknown;
    proof_.scripts.push_back({fmt::format("{}.{:02}.{}", id_, proof_.scripts.size() + 1, purpose),
                              answer, query_.smt2(goal, answer)});
    return answers_[goal.node()] = answer;
  }

  std::optional<Case> smallest_case(Formula goal, const std::vector<Named>& shown) {
    std::vector<NodeId> order;
    order.reserve(due_.shown.size());
    for (const Named& named : due_.shown) order.push_back(named.node);
    const std::optional<Witness> witness = query_.smallest(goal, order);
    if (!witness || !confirmed(*witness, goal)) return std::nullopt;
    return case_of(*witness, shown);
  }

  static Obligation undecided(const std::string& text) {
    return {text, Method::Z3, Standing::Unknown,
            "Z3 ran out of budget, or gave a case that plain integers do not bear out"};
  }

  Obligation settle(const Claim& claim) {
    const Answer met = ask(claim.when, "witness");
    if (met == Answer::Unknown) return undecided(claim.text);
    if (met == Answer::Unsatisfiable) {
      if (!claim.then) return {claim.text, Method::Z3, Standing::Refuted, "it never happens"};
      return {claim.text, Method::Z3, Standing::Vacuous, "its premises cannot be met"};
    }
    if (!claim.then) return {claim.text};
    const Formula fails = claim.when && !*claim.then;
    const Answer broken = ask(fails, "claim");
    if (broken == Answer::Unsatisfiable) return {claim.text};
    std::optional<Case> example =
        broken == Answer::Satisfiable ? smallest_case(fails, due_.shown) : std::nullopt;
    if (!example) return undecided(claim.text);
    return {claim.text, Method::Z3, Standing::Refuted, "it fails in this case", std::move(example)};
  }

  void search(const Flaw& flaw) {
    const Answer shows = ask(flaw.shows_when, "finding");
    if (shows == Answer::Unsatisfiable) return;
    std::optional<Case> evidence =
        shows == Answer::Satisfiable ? smallest_case(flaw.shows_when, flaw.evidence) : std::nullopt;
    if (!evidence) return record(undecided("The search for " + flaw.id + " ends."));
    proof_.findings.push_back(
        {flaw.id, flaw.text, flaw.resolution, flaw.clauses, std::move(*evidence)});
  }

  std::string_view id_;
  const Rulebook& rulebook_;
  const Obligations& due_;
  Query query_;
  std::map<NodeId, Answer> answers_;
  Proof proof_;
};

}  // namespace

Proof prove(const Theorem& theorem, const Rulebook& rulebook, const ProofOptions& options) {
  Argument argument(rulebook, options.pinned);
  theorem.argue(argument);
  return Prover(theorem.id, argument, options.budget).prove();
}

Subjects subjects_of(const Theorem& theorem) {
  const Rulebook rulebook;
  Argument argument(rulebook, {});
  theorem.argue(argument);
  return subjects_in(argument.obligations());
}

}  // namespace truthsayer::solver::proofs
