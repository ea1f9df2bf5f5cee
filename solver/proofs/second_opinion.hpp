// Puts an exported query to cvc5, a solver that shares no code with Z3.
#pragma once

#include "solver/proofs/theorem.hpp"

namespace truthsayer::solver::proofs {

inline constexpr int kSecondOpinionSeconds = 2;  // Of CPU time, for each query.

// cvc5 is not told Z3's answer. Unknown if it fails or runs out of time; empty if there is no cvc5
// on the PATH.
std::optional<Answer> ask_cvc5(std::string_view smt2);

}  // namespace truthsayer::solver::proofs
