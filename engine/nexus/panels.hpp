// The one way in which every Nexus panel is played, and the receipts of those that last.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The roster decides which panel of a card a seat gets.
inline Power panel_for(const Table& table, Faction seat, Faction card) {
  if (card == seat) return power_of(card, Panel::Cunning);
  return power_of(card, table.seats(card) ? Panel::Betrayal : Panel::SecretAlly);
}

// Who holds a card is public; which card is not.
inline bool holds_nexus_card(const Table& table, Faction seat) {
  return !table[seat].nexus.empty();
}
Factions nexus_holders(const Table& table);

// The card is held, the roster gives this panel, and the seat is unallied.
inline bool may_play(const Table& table, Faction seat, Power panel) {
  return is_panel(panel) && table[seat].nexus.contains(card_with(panel)) &&
         panel_for(table, seat, card_with(panel)) == panel && table[seat].ally == Faction::None;
}
// The same for an action, whose `power` must name this panel.
Refusal refuse_panel(const Table& table, const Action& action, Power panel);

// Discards the card and, if Karama can cancel the panel, schedules K(panel).
void play_panel(Game& game, Faction seat, Power panel);
// Only discards it: for a panel that joins a Homeworld effect, which Karama cannot touch.
void spend_panel(Game& game, Faction seat, Power panel);

// A second grant of the same panel to the same seat replaces the first.
void grant(Game& game, Faction holder, Power panel, Lifetime lifetime);
bool is_active(const Game& game, Power panel);
bool is_active(const Game& game, Power panel, Faction holder);
Faction receipt_holder(const Game& game, Power panel);  // Nobody if there is no receipt.
void end_receipt(Game& game, Power panel);
// `end-battle` calls this for battle receipts, `end-phase` for those of the phase and the turn.
void expire_receipts(Game& game, Lifetime lifetime);

}  // namespace truthsayer::engine
