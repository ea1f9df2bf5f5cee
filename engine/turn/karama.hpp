// Which cards a seat is free to play, the special Karamas, and CHOAM's Worthless effects.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The hand without what a plan, a disclosure or a standing bid has reserved.
Cards free_cards(const Game& game, Faction seat);
// Refuses unless `card` is one of `wanted`, in the seat's hand and not reserved.
Refusal refuse_card(const Game& game, Faction seat, Card card, Cards wanted = Cards::all());

// The cards of its hand that the seat could use as Karama, reserved or not.
Cards karamas_in_hand(const Game& game, Faction seat);

// What the seat may put in a `karama` field now: for an offer's `karamas`.
Cards playable_karamas(const Game& game, Faction seat);
// Kull Wahad has barred the seat from Karama for this phase.
inline bool is_silenced(const Game& game, Faction seat) {
  return game.turn.silenced.contains(seat);
}

// Advanced, seated and not yet used. This is public.
inline bool has_special(const Game& game, Faction owner) {
  return game.table.advanced() && game.table.seats(owner) &&
         !game.turn.specials_used.contains(owner);
}
// The action is the owner's, names a Karama, and the special is still there.
Refusal refuse_special(const Game& game, const Action& action, Faction owner);
// Sets `offer.karamas`. False if the offer's seat cannot play this special now.
bool offer_special(const Game& game, Faction owner, Offer& offer);
// Call it in the verb's `apply`, which runs once the Karama has been spent unhindered.
inline void use_special(Game& game, Faction owner) { game.turn.specials_used.insert(owner); }

// CHOAM's effect printed on `effect`, with that card or by its Cunning with any card.
Refusal refuse_worthless(const Game& game, const Action& action, Card effect);
// Pushes a copy of the filled-in offer for each of those two ways that is open to its seat.
void offer_worthless(const Game& game, Card effect, const Offer& offer, Offers& offers);
// A verb's `apply`: spends any Nexus card and schedules the Karama window.
void declare_worthless(Game& game, const Window& window, const Action& action);
// At `resolve`: discards the card and returns true, unless it was cancelled or has left the hand.
bool resolve_worthless(Game& game, const Action& action);

}  // namespace truthsayer::engine
