// Looks up the rules and clauses that a data file names, and says where a name is wrong.
#pragma once

#include "formats/json.hpp"
#include "solver/ambiguity/composition.hpp"

namespace truthsayer::solver {

std::size_t rule_named(const Field& name, std::span<const Composition> rules);
const model::Clause& clause_named(const Field& name);
// Text that is not blank.
const std::string& words_in(const Field& field);

}  // namespace truthsayer::solver
