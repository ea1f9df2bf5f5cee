// The step loop: all that a caller needs to play a game.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

Game new_game(const Setup& setup);

inline bool is_over(const Game& game) { return !game.table.winners.empty(); }

// Where the game stands. Its site is `None` once the game is over.
inline const Window& window_of(const Game& game) {
  static constexpr Window kGameOver;
  return game.agenda.tasks().empty() ? kGameOver : game.agenda.tasks().back().window;
}

// Replaces `offers` with what the seat may do now. For chance and procedures the seat is nobody.
// The verbs that are `left_out` are not looked at.
void list_offers(const Game& game, Faction seat, Offers& offers, Verbs left_out = {});

// An action that is legal for an awaited seat; without a seat, for the first one awaited.
Action default_action(const Game& game, Faction seat);
Action default_action(const Game& game);

Refusal refusal(const Game& game, const Action& action);

// Takes one step. A refused action changes nothing.
[[nodiscard]] Refusal act(Game& game, const Action& action);

// The same for a player's request, which must name the event that it answers.
[[nodiscard]] Refusal submit(Game& game, int event, const Action& action);

// Runs routines until a window heads the agenda. Only code that edits an agenda needs this.
void advance(Game& game);

}  // namespace truthsayer::engine
