// The frame of every phase, and the checks that keep owed windows in their order.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kTurnPhases;

// For watchers of a window as it opens. Dues have no order of their own, so these give them one.
void require_done(State& state, Set<Site> earlier);
void require_in_order(State& state, const Window& window);  // Among the dues of its site.

// A `may_pass` for the windows that demand a choice.
Objection no_passing(const State& state, const Window& window, Faction seat);

// The parts of the frame that belong to one phase.
void advance_setup(State& state);
void begin_mentat_pause(State& state);
void end_revivals(State& state);
void return_first_turn_worms(State& state);

}  // namespace truthsayer::model
