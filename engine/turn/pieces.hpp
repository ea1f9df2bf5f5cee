// Seats, forces, spice, cards and leaders: the questions and moves that every phase shares.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The free actions that may be taken at any time wait only while plans are being made.
constexpr bool at_rest(const Window& window) { return window.site != Site::Plan; }
inline constexpr Refusal kNotAtRest = "that cannot be done while the plans are being made";

// ---- Seats

Seats storm_order(const Table& table);  // During set-up, seat order.
inline bool allied(const Table& table, Faction one, Faction other) {
  return other != Faction::None && table[one].ally == other;
}
// The seat and its ally; empty for nobody.
inline Factions alliance_of(const Table& table, Faction seat) {
  return Factions{seat, table[seat].ally}.without(Faction::None);
}
// Ecaz and its ally, who may share territories.
inline bool coexist(const Table& table, Faction one, Faction other) {
  return allied(table, one, other) && (one == Faction::Ecaz || other == Faction::Ecaz);
}

// ---- The map

inline bool in_storm(const Table& table, Place place) { return sector_of(place) == table.storm; }
inline bool is_stronghold(Territory territory) {
  return print_of(territory).terrain == Terrain::Stronghold;
}
inline bool is_sand(Territory territory) { return print_of(territory).terrain == Terrain::Sand; }

// ---- Presence. A hidden No-Field counts as one force wherever a count or a set of seats is given.

inline bool no_field_at(const Table& table, Faction seat, Place place) {
  return seat == Faction::Richese && place != Place::None && table.no_fields.place == place;
}
inline int count_at(const Table& table, Faction seat, Place place) {
  return table[seat].forces[place].total() + (no_field_at(table, seat, place) ? 1 : 0);
}
int count_in(const Table& table, Faction seat, Territory territory);
Forces forces_in(const Table& table, Faction seat, Territory territory);  // Counters only.
inline bool are_advisors(const Table& table, Faction seat, Territory territory) {
  return seat == Faction::BeneGesserit && table.advisors.contains(territory);
}
inline bool has_fighters(const Table& table, Faction seat, Territory territory) {
  return !are_advisors(table, seat, territory) && count_in(table, seat, territory) > 0;
}
Factions present_at(const Table& table, Place place);  // A location or a world; advisors too.
Factions present_in(const Table& table, Territory territory);
Factions fighters_in(const Table& table, Territory territory);
Places locations_held(const Table& table, Faction seat);  // On Arrakis; advisors too.
Territories territories_held(const Table& table, Faction seat);
bool has_ornithopters(const Table& table, Faction seat);  // A fighter in Arrakeen or Carthag.
// A stronghold with fighters of two other factions. Ecaz and its ally count as one.
bool is_full_for(const Table& table, Faction seat, Territory territory);

// ---- Forces

// Where a counter of this kind goes when it returns to reserves.
Place home_of(const Table& table, Faction seat, bool elite = false);
Places reserve_places(const Table& table, Faction seat);  // `reserves`, or its own worlds.
Forces reserves_of(const Table& table, Faction seat);
// All of the seat's counters in at most five places, lowest first: for an offer's `available`.
Troops troops_at(const Table& table, Faction seat, Places places);
inline Troops reserve_troops(const Table& table, Faction seat) {
  return troops_at(table, seat, reserve_places(table, seat));
}
// Up to `count` of these, taken without a choice: normal before elite, then lower places first.
Troops first_of(const Troops& troops, int count);
// Every group is really there, and comes from one of `sources`.
bool has_troops(const Table& table, Faction seat, const Troops& troops, Places sources);

inline void shift(Table& table, Faction seat, Place from, Place to, Forces forces) {
  table[seat].forces[from] -= forces;
  table[seat].forces[to] += forces;
}
void shift(Table& table, Faction seat, const Troops& troops, Place to);
void return_to_reserves(Table& table, Faction seat, Place from, Forces forces);
void return_to_reserves(Table& table, Faction seat, const Troops& troops);
// Sends all of the seat's counters there to the Tanks. It leaves a No-Field alone.
void kill_forces(Table& table, Faction seat, Places places);

// ---- Spice

// Own spice and what the ally has pledged.
inline int means_of(const Table& table, Faction seat) {
  return table[seat].spice + table.pledges[table[seat].ally];
}
struct Payment {
  int own = 0;
  int from_ally = 0;
};
// The ally gives the `aid` that was named, or what the payer lacks if that is more. The caller
// credits whoever is paid.
Payment pay_with_aid(Table& table, Faction seat, int price, int aid = 0);

inline int pledged_to(const Table& table, Faction seat) { return table.pledges[table[seat].ally]; }
inline constexpr Refusal kNotPledged = "your ally has not pledged that much";
// Pays for those of these tokens that have been triggered.
void pay_tech_owners(Game& game, Techs tokens);

// The token's owner is paid as the phase ends.
inline void trigger_tech(Game& game, Tech token) { game.turn.triggered_techs.insert(token); }

// ---- Treachery cards

int hand_limit(const Game& game, Faction seat);
inline bool has_room(const Game& game, Faction seat) {
  return game.table[seat].hand.size() < hand_limit(game, seat);
}
// Moritani's Atomics: Moritani and its present ally lose a hand slot for good.
void cut_hand_limits(Game& game);
// From the hand to the pile. This also pays high Ecaz for a poison weapon.
void discard(Game& game, Faction seat, Card card);
void discard(Game& game, Faction seat, Cards cards);
void pay_ecaz_for_poison(Table& table);
// What others have just put on the pile from their hands: Semuta Drug's choice.
Cards discarded_by_others(const Game& game, Faction seat);
void take_from_discards(Game& game, Faction seat, Card card);

// ---- Leaders

Faction holder_of(const Table& table, Leader leader);  // Nobody if dead or set aside.
// From anyone's service to the Tanks, face down if it is in `turn.fallen`. Outside a battle,
// captives go home when the last Harkonnen leader dies.
void kill_leader(Game& game, Leader leader);
void return_captives_if_leaderless(Table& table);
inline bool duke_is_captive(const Game& game) {
  return game.battle.duke_captured &&
         game.table[Faction::Harkonnen].leaders.contains(Leader::DukePradVidal);
}

// From wherever he is, the Tanks included. He leaves after a battle that he fights (`end-battle`
// calls `set_duke_aside`), and with `for_this_turn` also when the turn ends.
void give_duke(Game& game, Faction seat, bool for_this_turn);
void set_duke_aside(Game& game);  // From wherever he is.

}  // namespace truthsayer::engine
