// A question that the rules leave open, with the smallest situations that raise it.
#pragma once

#include "solver/ambiguity/dispute.hpp"
#include "solver/core/query.hpp"

namespace truthsayer::solver {

// A witness, confirmed in plain integers.
struct Example {
  const Composition* rule = nullptr;
  std::vector<int> situation;  // In the order of the rule's variables, with no result yet.
  Set<Reading> needs;          // Of other rulings, where those in force hide the question.
  struct Result {
    std::string reading;
    std::string meaning;
    std::vector<int> values;
  };
  std::vector<Result> results;

  Positions disputed() const;  // The observable results that the readings disagree on.
};

struct Finding {
  std::string id;
  DisputeKind kind = DisputeKind::None;
  Ruling ruling = Ruling::None;  // Of DisputeKind::Ruling.
  std::string question;
  std::vector<Citation> clauses;
  std::vector<Example> examples;  // One, or as many as it takes to tell all the readings apart.
  // Pairs of readings that are proved to agree in every situation of every rule.
  std::vector<std::pair<std::string, std::string>> agreements;
  std::vector<Dispute> disputes;  // In each rule where it arises.
  bool undecided = false;         // Z3 gave up on some part of it.

  bool is_declared() const {
    return kind == DisputeKind::Ruling || kind == DisputeKind::Provisional;
  }
  model::Stake stake() const;  // The gravest in its examples; none without one.
  void involve(const Citation& clause);
};

// Z3, told what a rule may assume of its givens and rulings.
class RuleQuery : public Query {
 public:
  explicit RuleQuery(const Composition& rule);
};

// The rulings that the rule reads, other than `free`, have these readings.
Formula readings_are(const Composition& rule, const Rulings& rulings, Set<Ruling> free = {});

// The smallest case of `goal`: other rulings as in force where they can be, then as few facts true
// and numbers as low as can be. Nothing if Z3 gives up. Throws std::logic_error if plain integers
// do not bear the witness out.
std::optional<Example> smallest_example(RuleQuery& query, const Dispute& dispute, Formula goal,
                                        const Rulings& in_force, Ruling own = Ruling::None);

}  // namespace truthsayer::solver
