// Which clause an engine got wrong. It is seldom the first that fired, and often one that did not
// fire at all, so the model is run again with one slip at a time until it errs in the same way.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/core/state.hpp"
#include "properties/follower/position.hpp"

namespace truthsayer::properties {

struct Blame {
  std::vector<const model::Clause*> clauses;  // The likeliest first; never empty.
  std::string topic;                          // The same for the same fault in another game.
  std::string why;                            // The slip that explains it, if one does.
  // Their position without what the slip accounts for, if something else still differs.
  std::optional<StatedPosition> rest;
  std::optional<std::size_t> step;  // For an outcome, unless no step has to do with it.
};

// `start` has admitted the first step's window, and the steps lead to a table that is not theirs.
Blame blame_outcome(const model::State& start, std::span<const Step> steps,
                    const StatedPosition& theirs);

// The model allows this step, and the engine refused it.
Blame blame_refusal(const model::State& state, const Step& step);

// The model objects to this step, and the engine allowed it.
Blame blame_permission(const model::State& state, const Step& step, model::Objection objection);

}  // namespace truthsayer::properties
