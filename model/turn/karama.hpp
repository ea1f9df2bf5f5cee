// Playing a card from the hand: reserved cards, special Karamas and CHOAM's Worthless effects.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kKaramaSpecial;
extern const Clause kChoamWorthless;
extern const Clause kChoamCunning;

// The card is in the seat's hand, and neither a plan, a disclosure nor a standing bid reserves it.
Objection card_free(const State& state, Faction seat, Card card);
Objection cards_free(const State& state, Faction seat, Cards cards);
// The same for `action.card`, which must also be `named` or a copy of it, by `clause`.
Objection card_playable(const State& state, const Action& action, Card named, const Clause& clause);

// The cards that the seat could play as Karama, but for Kull Wahad.
Cards karamas_in_hand(const State& state, Faction seat);

// The game is Advanced, the actor is `owner`, its special is unused, and it names a real Karama.
// The `spend-karama` step marks the special as used.
Objection special_eligible(const State& state, const Action& action, Faction owner);
inline bool special_unused(const State& state, Faction seat) {
  return state.table().advanced() && state.table().seats(seat) &&
         !state.turn.specials_used.contains(seat);
}

// The three steps of the effect that is printed on the Worthless card `effect`. The last is false
// if it was cancelled, and otherwise discards the card.
Objection worthless_eligible(const State& state, const Action& action, Card effect);
void declare_worthless(State& state, const Window& window, const Action& action);
bool resolve_worthless(State& state, const Action& action);

}  // namespace truthsayer::model
