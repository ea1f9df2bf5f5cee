// The actions that a record leaves open: fields that it does not give, and draws that it does not
// list.
#pragma once

#include <vector>

#include "properties/follower/lockstep.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::properties {

// Whether the deed is of a kind that this window takes from its seat, legal or not.
bool belongs_at(const Deed& deed, const Window& window);

// The legal actions that agree with the deed in all but its open fields; at most `most`.
std::vector<Action> completions(const Lockstep& game, const Deed& deed, std::size_t most);

// Legal actions of the same verb that differ from it as little as can be.
std::vector<Action> legal_neighbours(const Lockstep& game, const Action& action, std::size_t most);

// What a seat that may not pass can do, its default first.
std::vector<Action> forced_choices(const Lockstep& game, Faction seat, std::size_t most);

// The outcomes of the chance step that `next` makes likely, the likeliest first; never none.
std::vector<Action> likely_outcomes(const Lockstep& game, const StatedPosition* next);

// Whether the seat can answer this window in any other way than by Pass.
bool has_choice(const Lockstep& game, Faction seat);

}  // namespace truthsayer::properties
