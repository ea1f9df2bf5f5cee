// Sentences and openings that the tests of shipment, movement and entries share.
#pragma once

#include "scenario.hpp"

namespace truthsayer::movement {

inline constexpr Faction kAtreides = Faction::Atreides;
inline constexpr Faction kSisters = Faction::BeneGesserit;
inline constexpr Faction kEcaz = Faction::Ecaz;
inline constexpr Faction kEmperor = Faction::Emperor;
inline constexpr Faction kFremen = Faction::Fremen;
inline constexpr Faction kGuild = Faction::Guild;
inline constexpr Faction kHarkonnen = Faction::Harkonnen;
inline constexpr Faction kIxians = Faction::Ixians;
inline constexpr Faction kMoritani = Faction::Moritani;
inline constexpr Faction kRichese = Faction::Richese;

inline Setup table_of(const Seats& seats, Modules modules = {}, Mode mode = Mode::Basic) {
  return {.seats = seats, .mode = mode, .modules = modules};
}

inline Setup under(Reading reading, Setup setup) {
  setup.rulings.choose(reading);
  return setup;
}

// With the Atreides seated, each turn after the first has a Nexus while the worms last.
inline Scenario start(const Setup& setup) { return Scenario(setup).foresee_worms(); }

inline Action shipment(Faction seat, int forces, Place from, Place to, Power power = Power::None) {
  Action action{.verb = Verb::Ship, .seat = seat, .power = power, .place = to};
  if (forces > 0) action.troops.push_back({from, {forces, 0}});
  return action;
}

inline Action march(Faction seat, int forces, Place from, Place to, Option stance = Option::None) {
  return {.verb = Verb::Move,
          .seat = seat,
          .option = stance,
          .place = to,
          .troops = {{from, {forces, 0}}}};
}

inline Action with_token(Action action, NoField hidden, NoField shown = NoField::None) {
  action.token = hidden;
  action.shown_token = shown;
  return action;
}

inline Action with_karama(Action action) {
  action.karama = Card::Karama1;
  return action;
}

inline Action terror_placement(Terror face, Territory territory, Power power = Power::None) {
  return {.verb = Verb::PlaceTerror,
          .seat = kMoritani,
          .power = power,
          .territory = territory,
          .terror = face};
}

inline Action terror_reveal(Terror face) {
  return {.verb = Verb::RevealTerror, .seat = kMoritani, .terror = face};
}

inline int count(const Scenario& game, Faction seat, Place place) {
  return game[seat].forces[place].total();
}

// Plays the action at its own window, lets every response pass, and gives what it cost its seat.
inline int cost_of(Scenario& game, const Action& action) {
  const int before = game.until({info_of(action.verb).site, action.seat})[action.seat].spice;
  return before - game.play(action).settle()[action.seat].spice;
}

// The holder of the first Karama cancels the power when its window comes.
inline Scenario& cancel(Scenario& game, Faction holder, Power power) {
  return game.until({.site = Site::Karama, .power = power})
      .play(with_karama({.verb = Verb::Cancel, .seat = holder}));
}

// Whether this window opens before play is back at an open one; if so, the game stands there.
inline bool leads_to(Scenario& game, Site site) {
  while (game.window().site != site && kind_of(game.window().site) != SiteKind::Open)
    game.take_default();
  return game.window().site == site;
}

// Turn 2's Nexus: the Atreides and Harkonnen ally, and the holder draws this card.
inline Scenario& give_nexus(Scenario& game, Faction holder, Faction card) {
  return game.ally(kAtreides, kHarkonnen).draw_nexus(holder, card);
}

}  // namespace truthsayer::movement
