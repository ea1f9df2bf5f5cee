// The Treachery and Traitor decks.
//
// `draw-treachery`(S, p) and `draw-traitor`(S, p) put the card in S's hand or among its Traitor
// cards. A power that sends it elsewhere registers its own site entry from these parts.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

Cards drawable_cards(const Table& table);    // What the next draw can be.
int cards_left_to_draw(const Table& table);  // The discards included.
void take_from_deck(Game& game, Card card);  // Reshuffles first if it must.
void treachery_outcomes(const Game& game, const Window& window, Offer& offer);

Leaders drawable_traitors(const Table& table);
void take_from_traitor_deck(Table& table, Leader leader);
void traitor_outcomes(const Game& game, const Window& window, Offer& offer);
// Takes the cards from the seat, shown or not, and shuffles them and `under` into the deck.
void shuffle_traitors_in(Table& table, Faction seat, Leaders cards);

inline void draw_treachery(Game& game, Faction seat, Power power) {
  game.agenda.open({.site = Site::DrawTreachery, .subject = seat, .power = power});
}
inline void draw_traitor(Game& game, Faction seat, Power power) {
  game.agenda.open({.site = Site::DrawTraitor, .subject = seat, .power = power});
}

SpiceCards drawable_spice_cards(const Table& table);
void take_from_spice_deck(Table& table, SpiceCard card);

}  // namespace truthsayer::engine
