// The chance steps that draw from the Treachery, Traitor and Spice decks.
#include "model/turn/decks.hpp"
#include "model/core/contract.hpp"

namespace truthsayer::model {

const Clause kSetupDecks{"setup.decks", Status::Open, Source::BaseRules,
                         "Each deck holds the cards of the boxes in play, and is rebuilt from its "
                         "discards when it runs out."};

namespace {

const Clause kTraitorDeck{
    "setup.traitors.deck", Status::Printed, Source::BaseRules,
    "Traitor cards that were put under the deck come up last, unless it is shuffled."};
const Clause kSpicePeek{"atreides.spice.peek", Status::Printed, Source::FactionSheet,
                        "The Spice card that the Atreides have seen is the next one drawn."};

Zone<CardAt> destination_of(const Window& window) {
  if (window.subject == Faction::None) return CardAt::Row;
  if (window.power == Power::IxiansStart || window.power == Power::IxiansBidding)
    return CardAt::Inspected;
  return {CardAt::Hand, window.subject};
}

Objection treachery_possible(const State& state, const Window& /*window*/, const Action& action) {
  if (drawable_treachery(state.table()).contains(action.card)) return {};
  return {kSetupDecks, "that card cannot be the next of the Treachery deck"};
}

Objection traitor_possible(const State& state, const Window& /*window*/, const Action& action) {
  if (drawable_traitors(state.table()).contains(action.leader)) return {};
  return {kTraitorDeck, "that card cannot be the next of the Traitor deck"};
}

void draw_traitor(State& state, const Window& window, const Action& action) {
  if (state.table().traitors.deck.empty()) shuffle_traitor_deck(state);
  state.ledger.move_traitor(action.leader, TraitorAt::Deck, {TraitorAt::Held, window.subject});
}

void peek_spice(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kSpicePeek);
  if (state.table().spice_cards.next.empty())
    draw_spice_card(state, action.spice_card, SpiceCardAt::Next);
  state.markers().glimpses[Faction::Atreides] = {.power = Power::AtreidesSpice,
                                                 .spice_card = action.spice_card};
}

const SiteEntry kDrawTreacherySite{
    Site::DrawTreachery,
    {.lapses = [](const State& state,
                  const Window& /*window*/) { return treachery_left(state.table()) == 0; },
     .possible = treachery_possible,
     .outcome =
         [](State& state, const Window& window, const Action& action) {
           draw_treachery(state, action.card, destination_of(window));
         }}};
const SiteEntry kDrawTraitorSite{Site::DrawTraitor,
                                 {.lapses =
                                      [](const State& state, const Window& /*window*/) {
                                        return traitors_left(state.table()) == 0 &&
                                               !state.owes(Site::ShuffleTraitors);
                                      },
                                  .possible = traitor_possible,
                                  .outcome = draw_traitor}};
const SiteEntry kPeekSpiceSite{Site::PeekSpice,
                               {.possible = spice_card_possible, .outcome = peek_spice}};

}  // namespace

int treachery_left(const Table& table) {
  const TreacheryZones& zones = table.treachery;
  return static_cast<int>(zones.top.size() + zones.bottom.size()) + zones.deck.size() +
         zones.discard.size();
}

int traitors_left(const Table& table) {
  return table.traitors.deck.size() + table.traitors.under.size();
}

Cards drawable_treachery(const Table& table) {
  const TreacheryZones& zones = table.treachery;
  if (!zones.top.empty()) return {zones.top.front()};
  if (!zones.deck.empty()) return zones.deck;
  return zones.bottom.empty() ? zones.discard : Cards{zones.bottom.front()};
}

Leaders drawable_traitors(const Table& table) {
  return table.traitors.deck.empty() ? table.traitors.under : table.traitors.deck;
}

SpiceCards drawable_spice(const Table& table) {
  const SpiceZones& zones = table.spice_cards;
  if (!zones.next.empty()) return zones.next;
  return zones.deck.empty() ? zones.pile_a | zones.pile_b : zones.deck;
}

Objection spice_card_possible(const State& state, const Window& /*window*/, const Action& action) {
  if (drawable_spice(state.table()).contains(action.spice_card)) return {};
  return {kSetupDecks, "that card cannot be the next of the Spice deck"};
}

void owe_treachery_draw(State& state, const Clause& clause, Faction seat, Power power) {
  state.owe(clause, {.site = Site::DrawTreachery, .subject = seat, .power = power});
}

void owe_traitor_draw(State& state, const Clause& clause, Faction seat, Power power) {
  state.owe(clause, {.site = Site::DrawTraitor, .subject = seat, .power = power});
}

void draw_treachery(State& state, Card card, Zone<CardAt> to) {
  const TreacheryZones& zones = state.table().treachery;
  if (zones.top.empty() && zones.deck.empty() && zones.bottom.empty()) {
    state.fire(kSetupDecks);
    for (const Card used : zones.discard)
      state.ledger.move_card(used, CardAt::Discard, CardAt::Deck);
  }
  const CardAt beneath_top = zones.deck.empty() ? CardAt::Bottom : CardAt::Deck;
  state.ledger.move_card(card, zones.top.empty() ? beneath_top : CardAt::Top, to);
}

void draw_spice_card(State& state, SpiceCard card, SpiceCardAt to) {
  const SpiceZones& zones = state.table().spice_cards;
  if (zones.next.empty() && zones.deck.empty()) {
    state.fire(kSetupDecks);
    for (const SpiceCard used : zones.pile_a)
      state.ledger.move_spice_card(used, SpiceCardAt::PileA, SpiceCardAt::Deck);
    for (const SpiceCard used : zones.pile_b)
      state.ledger.move_spice_card(used, SpiceCardAt::PileB, SpiceCardAt::Deck);
  }
  state.ledger.move_spice_card(card, zones.next.empty() ? SpiceCardAt::Deck : SpiceCardAt::Next,
                               to);
}

void shuffle_traitor_deck(State& state) {
  for (const Leader traitor : state.table().traitors.under) {
    state.fire(kTraitorDeck);
    state.ledger.move_traitor(traitor, TraitorAt::Under, TraitorAt::Deck);
  }
}

void shuffle_traitor_in(State& state, Faction holder, Leader traitor) {
  state.ledger.move_traitor(traitor, {TraitorAt::Held, holder}, TraitorAt::Deck);
  state.markers().shown_traitors.erase(traitor);
  shuffle_traitor_deck(state);
}

}  // namespace truthsayer::model
