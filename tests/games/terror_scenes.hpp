// Games in which Moritani has tokens on the board.
#pragma once

#include "movement_scenes.hpp"

namespace truthsayer::movement::terror {

inline constexpr Power kCunning = Power::MoritaniCunning;
inline constexpr Modules kNexus{Module::Nexus};
inline constexpr Modules kBoth{Module::Nexus, Module::Homeworlds};
// Sand that no storm of these short games reaches.
inline constexpr Territory kDesert = Territory::FuneralPlain;
inline constexpr Place kDesertPlace = Place::FuneralPlain;
inline constexpr Territory kSietch = Territory::SietchTabr;

inline Setup four_seats(Modules modules = kNexus, Mode mode = Mode::Basic) {
  return table_of({kAtreides, kHarkonnen, kMoritani, kEmperor}, modules, mode);
}

inline TerrorToken on_board(const Table& table, Terror face) {
  for (const TerrorToken& token : table.terror.board) {
    if (token.face == face) return token;
  }
  return {};
}

inline Territory site_of(const Scenario& game, Terror face) {
  return on_board(game.table(), face).territory;
}

inline Action addition(Terror face, Territory territory, Power power = Power::None) {
  Action action = terror_placement(face, territory, power);
  action.verb = Verb::AddTerror;
  return action;
}

// Robbery has lain in Sietch Tabr since turn 1, Moritani holds its own card on turn 2, and the
// Atreides hold a Karama.
inline Scenario cunning_in_hand(const Setup& setup = four_seats()) {
  Scenario game = start(setup);
  if (!setup.seats.contains(kIxians)) game.deal_card(kAtreides, Card::Karama1);
  give_nexus(game.next(terror_placement(Terror::Robbery, kSietch)), kMoritani, kMoritani);
  return game;
}

inline Scenario at_placement(const Setup& setup = four_seats()) {
  Scenario game = cunning_in_hand(setup);
  game.until({Site::PlaceTerror});
  return game;
}

// Extortion lies in the desert by Cunning.
inline Scenario desert_token(const Setup& setup = four_seats()) {
  Scenario game = at_placement(setup);
  game.play(terror_placement(Terror::Extortion, kDesert, kCunning)).settle();
  return game;
}

// Extortion lies in the desert by Cunning, and Sabotage on top of it by a second Cunning.
inline Scenario desert_stack() {
  Scenario game =
      start(table_of({kAtreides, kHarkonnen, kMoritani, kEmperor, Faction::Choam, kGuild}, kNexus));
  give_nexus(game.deal_card(kAtreides, Card::Karama1), kMoritani, kMoritani);
  game.next(terror_placement(Terror::Extortion, kDesert, kCunning));
  // The spent card comes back once the other eleven have been drawn.
  while (!game[kMoritani].nexus.contains(kMoritani)) {
    for (game.until({Site::NexusDraw}); game.window().site == Site::NexusDraw;) {
      const Faction seat = game.window().subject;
      const NexusZones& zones = game.table().nexus;
      const Factions deck = zones.deck.empty() ? zones.discard : zones.deck;
      const Factions wanted =
          seat == kMoritani ? deck & Factions{kMoritani} : deck.without(kMoritani);
      game.draw_nexus(seat, (wanted.empty() ? deck : wanted).first());
    }
  }
  game.next(terror_placement(Terror::Sabotage, kDesert, kCunning)).settle();
  return game;
}

inline bool meets_terror(Scenario& game, const Action& entry) {
  return leads_to(game.next(entry), Site::Terror);
}

inline Action emperor_lands(int forces, Place to = kDesertPlace, Place from = Place::Reserves) {
  return shipment(kEmperor, forces, from, to);
}

}  // namespace truthsayer::movement::terror
