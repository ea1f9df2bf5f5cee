// All the theorems, family by family.
#pragma once

#include "solver/proofs/theorem.hpp"

namespace truthsayer::solver::proofs {

std::vector<Theorem> ledger_theorems();
std::vector<Theorem> receipt_theorems();
std::vector<Theorem> army_theorems();
std::vector<Theorem> resolution_theorems();
std::vector<Theorem> homeworld_theorems();
std::vector<Theorem> payment_theorems();
std::vector<Theorem> privacy_theorems();
std::vector<Theorem> rare_rule_theorems();

std::vector<Theorem> all_theorems();

}  // namespace truthsayer::solver::proofs
