// The referee judges a game one step at a time: the window, then the action, then the outcome.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

State new_state(const Setup& setup);

// Whether the game may stand at this window now, waiting for these seats. Call it once before each
// step.
Objection admit(State& state, const Window& window);

Objection eligible(const State& state, const Window& window, const Action& action);

// Takes an eligible step. Afterwards state.table() is what the table must be, and state.fired holds
// the clauses that made it so.
Objection follow(State& state, const Window& window, const Action& action);

}  // namespace truthsayer::model
