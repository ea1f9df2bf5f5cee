// `prove`: the theorems about the model's rules.
#pragma once

#include <filesystem>

#include "cli/commands/outcome.hpp"
#include "solver/proofs/theorem.hpp"

namespace truthsayer::commands {

struct ProveRequest {
  std::vector<std::string> ids;  // Theorems, or families by the start of their ids. None means all.
  solver::proofs::ProofOptions options;
  std::optional<std::filesystem::path> smt2;  // The folder for the queries.
  bool cvc5 = false;                          // Have cvc5 check every query again.
  bool verbose = false;
};

Outcome prove(const ProveRequest& request);
Outcome prove(const ProveRequest& request, const solver::proofs::Rulebook& rulebook);

// Fails if cvc5 contradicts one query, and is inconclusive if it confirms fewer than nine in ten.
Outcome recheck_with_cvc5(std::span<const solver::proofs::Script> scripts);

}  // namespace truthsayer::commands
