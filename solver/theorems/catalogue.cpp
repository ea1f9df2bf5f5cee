#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {

std::vector<Theorem> all_theorems() {
  std::vector<Theorem> theorems;
  for (const auto family :
       {ledger_theorems, receipt_theorems, army_theorems, resolution_theorems, homeworld_theorems,
        payment_theorems, privacy_theorems, rare_rule_theorems}) {
    for (const Theorem& theorem : family()) theorems.push_back(theorem);
  }
  return theorems;
}

}  // namespace truthsayer::solver::proofs
