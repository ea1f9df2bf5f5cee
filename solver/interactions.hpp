// Which clauses can act on one quantity in one situation.
#pragma once

#include <set>

#include "model/core/clause.hpp"

namespace truthsayer::solver {

// Pairs of clauses, by Clause::index() and the lower first, that can both change the same result of
// one rule under some readings. A pair that Z3 cannot decide is included.
std::set<std::pair<std::size_t, std::size_t>> interacting_pairs();

}  // namespace truthsayer::solver
