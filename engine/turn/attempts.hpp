// Attempts to use a power: the Karama and Betrayal windows, and what became of them.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

enum class Answers : std::uint8_t { Karama, Betrayal, Both };

// Schedules K(power), B(power), or K and then B. Outside a scope each call is a new use, which
// forgets the previous result. Inside one, a window that the power has already had is left out.
void attempt(Game& game, Faction owner, Power power, Answers answers = Answers::Karama);

// The result of the latest attempt. It stands until the next one, or until a scope or a phase
// begins or ends.
inline bool cancelled_by_karama(const Game& game, Power power) {
  return game.turn.attempts.cancelled.contains(power) || game.turn.barred.contains(power);
}
inline bool betrayed(const Game& game, Power power) {
  return game.turn.attempts.betrayed.contains(power);
}
inline bool cancelled(const Game& game, Power power) {
  return cancelled_by_karama(game, power) || betrayed(game, power);
}
// Whether a new use of the power is ruled out. Outside a scope a cancellation stops one use only,
// unless it lasts for the phase.
inline bool stays_cancelled(const Game& game, Power power) {
  return game.turn.barred.contains(power) || (game.turn.attempts.scoped && cancelled(game, power));
}
inline constexpr Refusal kStaysCancelled = "that power has been cancelled for now";

// At `resolve`: whether the power was cancelled, in which case the verb is stopped for the phase.
bool stop_if_cancelled(Game& game, Verb verb, Power power);

// Who last played this faction's Betrayal at a `betrayal` window.
inline Faction betrayer_of(const Game& game, Faction owner) {
  return game.turn.attempts.betrayers[owner];
}

// Whether the power's Karama window has already opened in this scope.
inline bool attempted(const Game& game, Power power) {
  return game.turn.attempts.put_to_karama.contains(power);
}

// Opens a `revive`, `ship`, `move` or `place-ambassador` window as a scope of its own.
void open_scope(Game& game, const Window& window);
// A battle is a scope from `choose-battle` to `end-battle`. Both calls forget every result.
void begin_scope(Game& game);
void end_scope(Game& game);

// The rules of `betray`, which spend the card and record the result. A power whose Betrayal does
// more in that same step registers its own entry and calls these.
Refusal refuse_betray(const Game& game, const Window& window, const Action& action);
void offer_betray(const Game& game, const Window& window, Offer& offer, Offers& offers);
void betray(Game& game, const Window& window, const Action& action);

}  // namespace truthsayer::engine
