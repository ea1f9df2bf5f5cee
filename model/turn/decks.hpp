// Drawing from the Treachery, Traitor and Spice decks. The chance steps have their contracts here.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kSetupDecks;

int treachery_left(const Table& table);  // Discards included.
int traitors_left(const Table& table);
Cards drawable_treachery(const Table& table);
Leaders drawable_traitors(const Table& table);
SpiceCards drawable_spice(const Table& table);
Objection spice_card_possible(const State& state, const Window& window, const Action& action);

// Each owes one chance step, which lapses when there is nothing to draw. The Treachery card goes
// to the row for nobody, to `inspected` for ixians.start and ixians.bidding, and else to the hand.
void owe_treachery_draw(State& state, const Clause& clause, Faction seat, Power power);
void owe_traitor_draw(State& state, const Clause& clause, Faction seat, Power power);

void draw_treachery(State& state, Card card, Zone<CardAt> to);
void draw_spice_card(State& state, SpiceCard card, SpiceCardAt to);

// Shuffles `under` into the Traitor deck; the second first returns a held card, no longer shown.
void shuffle_traitor_deck(State& state);
void shuffle_traitor_in(State& state, Faction holder, Leader traitor);

}  // namespace truthsayer::model
