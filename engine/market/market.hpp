// What the turn sequence and the other areas ask of Charity, Bidding, Revival and the deals.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The bodies of the three phases. Revival's leaves out `place-ambassador`.
void schedule_charity(Game& game);
void schedule_bidding(Game& game);
void schedule_revival(Game& game);

// Two parts of Mentat Pause. Each schedules nothing where it does not apply.
void schedule_dancer_swap(Game& game);
void schedule_inflation(Game& game);

// For `begin-phase`, once the phase is set. In Mentat Pause it turns the Inflation token.
void begin_market_phase(Game& game);
// For `end-phase`: forgets what lasted for this phase, or after Mentat Pause for this turn.
void end_market_phase(Game& game);

// After every step: notes who may revive leaders, and turns up those that have waited long enough.
void settle_leaders(Game& game);

// Schedules `discard-down` for the first seat over its hand limit. False if there is none.
bool schedule_discard_down(Game& game);

// Storm order, as Juice of Sapho has changed it for this phase.
Seats phase_order(const Game& game);

// The seat's last Karama, if it backs a standing bid above the seat's means; otherwise empty.
Cards karama_backing_bid(const Game& game, Faction seat);

// If all three Face Dancers are shown, schedules their renewal.
void schedule_dancer_renewal(Game& game);

// A revival outside the normal limits, of one leader or of up to `most` forces from the Tanks:
// the `troops` and `leader` of the action, for its seat.
Refusal refuse_free_revival(const Game& game, const Action& action, int most);
void offer_free_revival(const Game& game, Offer offer, int most, Offers& offers);
void revive_for_free(Game& game, const Action& action);

Refusal check_saved_market(const Game& game);

}  // namespace truthsayer::engine
