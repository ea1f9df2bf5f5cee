// The questions that the model already knows to be open: its rulings and its provisional clauses.
#pragma once

#include "solver/ambiguity/finding.hpp"

namespace truthsayer::solver {

// Tells each two of the readings apart: under the other readings in force if that can be done, else
// in combination with others. A finding with no dispute is about a ruling that no rule reads.
Finding examine_ruling(std::span<const Composition> rules, Ruling ruling, const Rulings& in_force,
                       Set<Reading> readings);

// A finding for each provisional clause that decides an outcome which no ruling is about.
std::vector<Finding> examine_provisional(std::span<const Composition> rules,
                                         const Rulings& in_force);

// Whether, in a situation, a reading of one of these rulings gives the dispute's other outcome.
Formula some_ruling_covers(const Dispute& dispute, const Evaluation<Symbolic>& start,
                           Set<Ruling> rulings);

}  // namespace truthsayer::solver
