// The one mechanism behind all 36 Nexus panels: who may play one, its cost, and how long it lasts.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The card is held, the roster selects this panel of it, and the seat is unallied.
Objection panel_eligible(const State& state, Faction seat, Power panel);
// The same, for an action that must name `panel` in its `power`.
Objection panel_eligible(const State& state, const Action& action, Power panel);

inline bool holds_nexus_card(const Table& table, Faction seat) {
  return !table[seat].nexus.empty();
}
Factions nexus_holders(const Table& table);

// Discards the card and, if Karama can cancel the panel, attempts it: see cancelled(state, panel).
// The panel's own clause is left for its effect to fire.
void play_panel(State& state, Faction seat, Power panel);
// Discards the card, and owes nothing.
void spend_panel(State& state, Faction seat);

// Starts a lasting effect, for the lifetime that kReceiptLifetime gives the panel. A battle's
// receipts are still active in the outcome of `end-battle`, and those of a phase or turn until the
// next `begin-phase`.
void grant(State& state, Faction holder, Power panel);
void end_grant(State& state, Power panel);
Faction grant_holder(const State& state, Power panel);  // Nobody unless it is active.
inline bool active(const State& state, Power panel) {
  return !state.turn.grants.empty() && grant_holder(state, panel) != Faction::None;
}
inline bool active(const State& state, Faction holder, Power panel) {
  return !state.turn.grants.empty() && holder != Faction::None &&
         grant_holder(state, panel) == holder;
}

// Whether a Betrayal that suppresses an advantage may be played at this moment.
bool betrayal_in_time(const State& state, bool attempt_declared);

// For `begin-phase`, before the phase changes.
void end_phase_on_clock(State& state);

}  // namespace truthsayer::model
