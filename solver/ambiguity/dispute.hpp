// A dispute is one rule read in several ways. It is real if some situation tells the ways apart.
#pragma once

#include "solver/ambiguity/composition.hpp"

namespace truthsayer::solver {

#define TS_DISPUTE_KINDS(X) \
  X(Ruling, "ruling")           /* The readings of a named ruling. */ \
  X(Provisional, "provisional") /* With and without a clause that no source has. */ \
  X(Order, "order") \
  X(Conflict, "conflict") \
  X(Gap, "gap") \
  X(Timing, "timing") \
  X(Granularity, "granularity") \
  X(Scope, "scope")
TS_IDS(DisputeKind, TS_DISPUTE_KINDS)

// One way to get from a situation to its results. It is written once, as a generic lambda, so the
// code that Z3 searches with is the code that confirms the witness in plain integers.
class Interpretation {
 public:
  template <class Method>
  Interpretation(std::string label, std::string sense, const Method& method)
      : name(std::move(label)), meaning(std::move(sense)), methods_(method, method) {}

  template <class D>
  Evaluation<D> operator()(Evaluation<D> run) const {
    std::get<std::function<void(Evaluation<D>&)>>(methods_)(run);
    return run;
  }

  std::string name;
  std::string meaning;

 private:
  std::tuple<std::function<void(Evaluation<Plain>&)>, std::function<void(Evaluation<Symbolic>&)>>
      methods_;
};

struct Dispute {
  DisputeKind kind = DisputeKind::None;
  // Made of clause ids and words of the vocabulary, never of positions, so it outlasts other edits.
  // Disputes with one id have one cause, and make one finding.
  std::string id;
  const Composition* rule = nullptr;
  std::vector<Citation> clauses;
  std::string question;
  std::vector<Interpretation> readings;  // Of a discovered one, the model's comes first.
  Formula premise = true;                // What the givens must meet for the question to arise.
  // Unless some situation meets this, the other reading leaves a clause with no effect at all.
  std::optional<Formula> keeps_effect;
  // The clause that the model lets prevail, and the one that gives way.
  std::optional<std::pair<std::string, std::string>> ranking;

  // Whether these facts, as the referee met them, raise the question.
  bool arises_in(std::vector<int> facts) const;
};

// The provisions in the model's order.
Interpretation as_modelled(std::string name, std::string meaning);

std::string dispute_id(DisputeKind kind, std::string_view first, std::string_view second = {});

// As players speak of them: "low Kaitain", "Emperor Cunning"; "to bank".
std::string title_of(const Citation& clause);
std::string in_words(std::string_view name);

}  // namespace truthsayer::solver
