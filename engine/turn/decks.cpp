// Drawing from the Treachery, Traitor and Spice decks.
#include "engine/turn/decks.hpp"

namespace truthsayer::engine {
namespace {

void draw_to_hand(Game& game, const Window& window, const Action& action) {
  take_from_deck(game, action.card);
  game.table[window.subject].hand.insert(action.card);
}

void draw_to_traitors(Game& game, const Window& window, const Action& action) {
  take_from_traitor_deck(game.table, action.leader);
  game.table[window.subject].traitors.insert(action.leader);
}

const SiteEntry kDrawTreachery{Site::DrawTreachery,
                               {.outcomes = treachery_outcomes, .run = draw_to_hand}};
const SiteEntry kDrawTraitor{Site::DrawTraitor,
                             {.outcomes = traitor_outcomes, .run = draw_to_traitors}};

}  // namespace

Cards drawable_cards(const Table& table) {
  const TreacheryZones& zones = table.treachery;
  if (!zones.top.empty()) return {zones.top.front()};
  if (!zones.deck.empty()) return zones.deck;
  if (!zones.bottom.empty()) return {zones.bottom.front()};
  return zones.discard;
}

int cards_left_to_draw(const Table& table) {
  const TreacheryZones& zones = table.treachery;
  return static_cast<int>(zones.top.size() + zones.bottom.size()) + zones.deck.size() +
         zones.discard.size();
}

void take_from_deck(Game& game, Card card) {
  TreacheryZones& zones = game.table.treachery;
  if (!zones.top.empty()) {
    zones.top.take(0);
  } else if (!zones.deck.empty()) {
    zones.deck.erase(card);
  } else if (!zones.bottom.empty()) {
    zones.bottom.take(0);
  } else {
    zones.deck = zones.discard.without(card);
    zones.discard = {};
    game.turn.discarded = {};
  }
}

void treachery_outcomes(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.cards = drawable_cards(game.table);
}

Leaders drawable_traitors(const Table& table) {
  return table.traitors.deck.empty() ? table.traitors.under : table.traitors.deck;
}

void take_from_traitor_deck(Table& table, Leader leader) {
  if (table.traitors.deck.empty()) shuffle_traitors_in(table, Faction::None, {});
  table.traitors.deck.erase(leader);
}

void traitor_outcomes(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.leaders = drawable_traitors(game.table);
}

void shuffle_traitors_in(Table& table, Faction seat, Leaders cards) {
  table[seat].traitors -= cards;
  table.shown_traitors -= cards;
  table.traitors.deck |= cards | table.traitors.under;
  table.traitors.under = {};
}

SpiceCards drawable_spice_cards(const Table& table) {
  const SpiceZones& zones = table.spice_cards;
  if (!zones.next.empty()) return zones.next;
  return zones.deck.empty() ? zones.pile_a | zones.pile_b : zones.deck;
}

void take_from_spice_deck(Table& table, SpiceCard card) {
  SpiceZones& zones = table.spice_cards;
  if (zones.next.empty() && zones.deck.empty()) {
    zones = {.deck = zones.pile_a | zones.pile_b, .aside = zones.aside};
  }
  zones.next.erase(card);
  zones.deck.erase(card);
}

}  // namespace truthsayer::engine
