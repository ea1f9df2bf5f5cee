// What turns a proof about one step into a proof about games of any length.
#pragma once

#include "solver/proofs/argument.hpp"

namespace truthsayer::solver::proofs {

// Adds the base case, and the obligations by which the steps that are proved are all the steps.
void complete_induction(Argument& a);

}  // namespace truthsayer::solver::proofs
