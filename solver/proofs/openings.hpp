// The base case of every induction: the opening positions, laid out and checked one by one.
#pragma once

#include <optional>
#include <string>

#include "model/core/state.hpp"

namespace truthsayer::solver::proofs {

// Tries every roster of 2 to 6 factions in both modes: with no module, each alone, all but each and
// all; and, with all modules, under every reading of every ruling.
std::optional<std::string> first_faulty_opening(model::State (*lay_out)(const Setup&));

}  // namespace truthsayer::solver::proofs
