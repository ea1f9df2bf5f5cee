// Unknowns for the members of any rule, and the way back from a witness to plain values.
#pragma once

#include <string>

#include "model/core/rule.hpp"
#include "solver/core/witness.hpp"

namespace truthsayer::solver {

// A ruling is one unknown, shared by every rule in a query, so exactly one of its readings holds.
// Zero is the default reading, which the smallest witness therefore prefers.
Term ruling_unknown(Ruling ruling);
Formula reading_holds(Reading reading);
// The ruling has one of its readings: the one in `pinned`, if any is.
Formula ruling_in_bounds(Ruling ruling, Set<Reading> pinned = {});
Rulings rulings_in(const Witness& witness);

// The start of one run of a rule, in the order of its variables: an unknown named PREFIX.NAME for
// each given, `reading_holds` for each reading, and zero or false for each result.
std::vector<NodeId> unknowns_of(const model::AnyRule& rule, std::string_view prefix);

// What a run may assume of `values`: the bounds of the givens, the rule's `possible()`, and one
// reading for each ruling that it reads.
Formula premises_of(const model::AnyRule& rule, std::span<const NodeId> values,
                    Set<Reading> pinned = {});

// Runs the provisions in order over plain integers, as the referee does, without Z3.
void run_plainly(const model::AnyRule& rule, std::span<int> values);

// A value as users write it: an id, a number, "true" or "false".
std::string value_text(const model::Variable& variable, int value);

}  // namespace truthsayer::solver
