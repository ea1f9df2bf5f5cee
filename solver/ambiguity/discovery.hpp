// Looks for open questions that nobody has listed.
#pragma once

#include "solver/ambiguity/finding.hpp"
#include "solver/ambiguity/precedence.hpp"
#include "solver/ambiguity/vocabulary.hpp"

namespace truthsayer::solver {

// All that the search is told, besides the rules.
struct Knowledge {
  Rulings in_force;
  Set<Ruling> declared = Set<Ruling>::all();  // What these are about is no discovery,
  std::set<std::string> reviewed;             // unless it was discovered first, under this id.
  Precedence precedence;
  Vocabulary vocabulary;
};

// What became of a candidate.
#define TS_FATES(X) \
  X(SameResult, "same-result") \
  X(Settled, "settled-by-precedence") \
  X(Void, "would-void-a-clause") \
  X(Declared, "covered-by-a-ruling") \
  X(Undecided, "undecided") \
  X(Found, "found")
TS_IDS(Fate, TS_FATES)

struct Discovery {
  std::vector<Finding> findings;  // By id.
  Per<Fate, int> candidates;
};

// The findings point into `rules`.
Discovery discover(std::span<const Composition> rules, const Knowledge& knowledge);

}  // namespace truthsayer::solver
