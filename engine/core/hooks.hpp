// The rules that the step loop itself calls.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Lays out the opening position for `game.table.setup` and schedules the whole game.
void begin_game(Game& game);

// What follows at once from every step that may have changed the table.
void settle(Game& game);

// Play has moved on at an open window, so Semuta Drug is too late for the earlier discards.
void forget_discards(Game& game);

// Schedules whatever must come before the next step at this open window, if anything.
void interrupt(Game& game, const Window& open_window);

// The free actions that the seat has no faction, card or ally for. None of them is on offer.
Verbs out_of_reach(const Table& table, Faction seat);

// Refuses an action that needs a power which stands cancelled.
Refusal refuse_barred(const Game& game, const Action& action);

// Whether the seat may play `action.karama` as Karama now.
Refusal refuse_karama(const Game& game, const Action& action);
// Moves that card to `played`, and schedules the answers to it. The loop adds `spend-karama`.
void play_karama(Game& game, const Action& action);
// The `spend-karama` step. False if the action was stopped.
bool spend_karama(Game& game, const Action& action);

}  // namespace truthsayer::engine
