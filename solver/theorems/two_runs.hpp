// The general privacy query: one scene played twice, alike in all that is public.
#pragma once

#include "solver/proofs/argument.hpp"

namespace truthsayer::solver::proofs {

struct Quantity {
  std::string name;
  Term value;
};

// One playing of a scene, as it concerns a seat that may not know its secrets.
struct Playing {
  std::vector<Term> secrets;
  std::vector<Quantity> observed;
  std::optional<Quantity> declared_public;  // A fact about the secrets that the rules give away.
};

// The names of its secret unknowns must start with `run`; all other unknowns are public.
using Scene = Playing (*)(Argument& a, const std::string& run);

// Claims that nothing observed depends on the secrets, beyond a fact declared public. It also
// searches with nothing declared, so that any leak is reported as a finding.
void claim_private(Argument& a, Scene scene, const std::string& id, std::string_view clause);

}  // namespace truthsayer::solver::proofs
