// Small parts that the verbs of this folder share.
#pragma once

#include "engine/core/rulebook.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {

// For a verb without fields that is legal whenever its window is open.
inline Refusal never_refuse(const Game& /*game*/, const Window& /*window*/,
                            const Action& /*action*/) {
  return kAllowed;
}
inline void offer_plainly(const Game& /*game*/, const Window& /*window*/, Offer& offer,
                          Offers& offers) {
  offers.push_back(offer);
}

// The declaration of a verb whose only response is Karama against this power.
template <Power kPower>
void put_to_karama(Game& game, const Window& /*window*/, const Action& action) {
  attempt(game, action.seat, kPower);
}

constexpr bool is_own_turn(const Window& window, Faction seat) {
  return (window.site == Site::Ship || window.site == Site::Move) && window.subject == seat;
}

inline bool is_opening_of(const Game& game, const Window& window, Phase phase) {
  return window.site == Site::Opening && game.table.phase == phase;
}

constexpr int lesser_of(int one, int other) { return one < other ? one : other; }

}  // namespace truthsayer::engine
