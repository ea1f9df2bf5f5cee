// A place where the engine and the model part ways.
#pragma once

#include <string>

#include "model/ledger/invariants.hpp"

namespace truthsayer::properties {

using model::Invariant;

struct Violation {
  Invariant invariant = Invariant::None;
  std::string clause;
  Faction seat = Faction::None;
  std::string detail;  // With the values on both sides.
  int turn = 0;
  Phase phase = Phase::None;
  Step step;

  // What shrinking must keep, and what tells one fault from another.
  bool is_like(const Violation& other) const {
    return invariant == other.invariant && step.window.site == other.step.window.site &&
           step.action.verb == other.step.action.verb;
  }
};

}  // namespace truthsayer::properties
