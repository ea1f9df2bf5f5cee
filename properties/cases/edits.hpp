// The ways in which a case can be made simpler. Whether it still shows its failure is for a replay.
#pragma once

#include <functional>

#include "properties/cases/case.hpp"

namespace truthsayer::properties {

// Rewrites a case in place. An edit that no longer fits leaves it as it is.
using Edit = std::function<void(Case&)>;
using Edits = std::vector<Edit>;

Edits drop_turns(const Case& script);

// Early moves often undo one another, as a lost battle and its revivals do, and so can only go
// together. Alliances and Nexus cards, which come in the Spice Blow, tend to matter for longer.
Edits drop_openings(const Case& script);

// Whole kinds of move go at once, since most have nothing to do with the failure.
Edits drop_kinds(const Case& script);

// From the end to the start, so that a deletion does not shift the chunks still to be tried.
Edits drop_chunks(const Case& script, std::size_t length);

// Two moves at once, wherever they stand: one often pays for the other, or undoes it.
Edits drop_pairs(const Case& script);

Edits simplify_setup(const Case& script);

// Cheaper and earlier moves depend on less of what went before.
Edits simplify_moves(const Case& script);

// Forces that came by a detour are shipped straight to where they end, on the turn that they do.
Edits cut_detours(const Case& script);

}  // namespace truthsayer::properties
