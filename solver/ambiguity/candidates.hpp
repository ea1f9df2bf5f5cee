// Other ways to read a rule, made up from its structure. Most turn out to change nothing, or to be
// settled; discovery.hpp sifts them.
#pragma once

#include "solver/ambiguity/dispute.hpp"
#include "solver/ambiguity/vocabulary.hpp"

namespace truthsayer::solver {

// Each takes a rule's unknown givens, with the readings in force already chosen.
using Start = Evaluation<Symbolic>;
using Disputes = std::vector<Dispute>;

Disputes order_candidates(const Start& start);
Disputes gap_candidates(const Start& start, const Vocabulary& vocabulary);
Disputes timing_candidates(const Start& start, const Vocabulary& vocabulary);
Disputes granularity_candidates(const Start& start, const Vocabulary& vocabulary);
Disputes scope_candidates(const Start& start, const Vocabulary& vocabulary);

// The run as it stands when this provision has its turn.
inline Start just_before(Start run, std::size_t provision) {
  run.apply(0, provision);
  return run;
}

// Parts of one sentence do not dispute each other.
inline bool are_akin(const Citation& one, const Citation& other) {
  return is_within(one.id, other.id) || is_within(other.id, one.id);
}

}  // namespace truthsayer::solver
