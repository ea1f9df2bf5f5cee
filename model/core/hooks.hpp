// The rules that the referee itself calls.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

// Lays out the opening position for the set-up in `state`, and owes the first windows.
void begin_game(State& state);

// Before the effect of an action at an open window, unless it is a Pass that leaves that open.
void play_goes_on(State& state);

// What follows at once from every step that may have changed the table.
void settle(State& state);

// Whether anything, such as a surplus card or a broken answer, had to be dealt with before a step
// at this open window.
Objection interruption_due(const State& state, const Window& open_window);

// Whether the seat may play `action.karama` as Karama now.
Objection karama_eligible(const State& state, const Action& action);
// Moves that card to `played`, and owes the answers to it. The referee expects `spend-karama`.
void play_karama(State& state, const Action& action);
// The `spend-karama` step. False if the action was stopped.
bool spend_karama(State& state, const Action& action);

}  // namespace truthsayer::model
