// What one seat is shown.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Stands for a number that the viewer may not know. A dial, which is in halves, is twice this.
inline constexpr int kHidden = -1;

// How many face-down pieces lie in each zone.
struct Counts {
  Per<Faction, int> hands;
  Factions nexus_holders;
  int nexus_deck = 0;
  int nexus_discard = 0;
  int row = 0;
  int cache = 0;
  TS_RECORD(Counts, hands, nexus_holders, nexus_deck, nexus_discard, row, cache)
};

struct View {
  Faction seat = Faction::None;
  int event = 0;
  Window window;
  // Secret pieces are left out. Of others' Traitor cards the shown ones remain; a face-down Terror
  // token keeps its label and territory, and the supply is empty; a No-Field keeps its place.
  Table table;
  Counts counts;
  List<Action, 8> declared;  // As this seat heard them.
  ArmyProfile attacker;
  ArmyProfile defender;
  Offers offers;
  TS_RECORD(View, seat, event, window, table, counts, declared, attacker, defender, offers)
};

View view_of(const Game& game, Faction seat);

// The log entry that a seat gets for a step that is about to be taken: the action with its secret
// fields emptied, or nothing for a hidden chance step.
std::optional<Action> heard_by(const Game& game, const Step& step, Faction seat);

// The names of the fields that were emptied in an entry of this seat's log.
std::vector<std::string_view> hidden_from(Faction seat, const Action& heard);

}  // namespace truthsayer::engine
