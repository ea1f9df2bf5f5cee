// What every phase asks about seats, forces, spice, hands and leaders, and the moves they share.
#pragma once

#include "model/core/state.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {

extern const Clause kBoardOrder;
extern const Clause kAllyBenefits;
extern const Clause kEcazOccupy;
extern const Clause kEcazVidal;
extern const Clause kTechTokens;
extern const Clause kTupileOccupied;

// Seats. During set-up, storm order is seat order.
Seats storm_order(const Table& table);
Seats in_storm_order(const Table& table, Factions seats);
inline bool allied(const Table& table, Faction one, Faction other) {
  return other != Faction::None && table[one].ally == other;
}
inline Factions side_of(const Table& table, Faction seat) {  // The seat and any ally.
  return Factions{seat, table[seat].ally}.without(Faction::None);
}

// The board. The Hidden Mobile Stronghold is a stronghold, and is never in the storm itself.
inline bool in_storm(const Table& table, Place place) {
  return is_printed_location(place) && sector_of(place) == table.storm;
}
inline bool is_stronghold(Territory territory) {
  return territory == Territory::Hms || kPrintedStrongholds.contains(territory);
}
inline bool is_sand(Territory territory) {
  return territory != Territory::None && print_of(territory).terrain == Terrain::Sand;
}

// Reserves: `Reserves`, or with Homeworlds the faction's own worlds.
Places reserve_places(const Table& table, Faction seat);
Forces reserves_of(const Table& table, Faction seat);
Place home_of(const Table& table, Faction seat, bool elite);  // Where such a counter returns.
void return_to_reserves(State& state, Faction seat, Place from, Forces forces);
// Moves up to `count` from reserves: normal before elite, lower places first. Returns what moved.
Forces take_from_reserves(State& state, Faction seat, Place to, int count);
// Whether every detachment lies in one of `sources`, and the seat has it there.
bool has_troops(const Table& table, Faction seat, const Troops& troops, Places sources);
void move_troops(State& state, Faction seat, const Troops& troops, Place to);

// Presence. `forces_in` is physical; the counts add a hidden No-Field as one force.
Forces forces_in(const Table& table, Faction seat, Territory territory);
int presence_at(const Table& table, Faction seat, Place place);
int presence_in(const Table& table, Faction seat, Territory territory);
inline bool are_advisors(const Table& table, Faction seat, Territory territory) {
  return seat == Faction::BeneGesserit && table.advisors.contains(territory);
}
int fighters_at(const Table& table, Faction seat, Place place);
int fighters_in(const Table& table, Faction seat, Territory territory);
Factions present_at(const Table& table, Place place);
Factions present_in(const Table& table, Territory territory);
Factions fighting_in(const Table& table, Territory territory);
bool has_ornithopters(const Table& table, Faction seat);  // A fighter in Arrakeen or Carthag.
// Whether a stronghold holds fighters of two other factions, Ecaz and its ally counting as one.
bool stronghold_full(const State& state, Faction entrant, Territory territory);
// Sends a seat's forces there to the Tanks, after revealing its No-Field if that lies there.
void destroy_forces(State& state, Faction seat, Place place);

// Spice.
inline int means_of(const Table& table, Faction seat) {  // With its ally's pledge.
  return table[seat].spice + table.pledges[table[seat].ally];
}
// `asked` is the share that the payer has named for its ally.
Funding<Plain> funding_of(const Table& table, Faction seat, int price, int asked);
Objection may_ask_aid(const Action& action, int pledge);
// Pays the bank. The caller hands it on from there.
void pay_with_aid(State& state, Faction seat, int price, int asked);
inline void gain(State& state, Faction seat, int spice) {
  if (spice > 0) state.ledger.pay(Purse::Bank, {Purse::Spice, seat}, spice);
}
inline void spend(State& state, Faction seat, int spice) {
  if (spice > 0) state.ledger.pay({Purse::Spice, seat}, Purse::Bank, spice);
}
// Notes that `by` did what the token rewards. `end-phase` pays its owner, unless `by` is exempt.
void trigger_tech(State& state, Tech token, Faction by);

// Hands. Discarding pays high Ecaz for a poison weapon, and is remembered for Semuta Drug.
void discard(State& state, Faction seat, Card card, bool as_weapon = false);
void discard_from(State& state, Zone<CardAt> from, Card card);  // For a card that is in no hand.
Cards discarded_by_others(const State& state, Faction seat);    // Just now, and still there.
int hand_limit(const State& state, Faction seat);
inline int hand_room(const State& state, Faction seat) {  // Negative over the limit.
  return hand_limit(state, seat) - state.table()[seat].hand.size();
}
inline bool has_room(const State& state, Faction seat) { return hand_room(state, seat) > 0; }
inline void lose_hand_slot(State& state, Faction seat) { state.turn.short_handed.insert(seat); }

// Leaders. One that has been killed before goes face down, as does an executed captive.
Faction master_of(const Table& table, Leader leader);  // Whom it serves; nobody if dead or aside.
void kill_leader(State& state, Leader leader, bool face_down = false);
inline Faction duke_holder(const Table& table) { return master_of(table, Leader::DukePradVidal); }
inline bool duke_is_captive(const State& state) {
  return state.battle.duke_captured and duke_holder(state.table()) == Faction::Harkonnen;
}
// From wherever he is, the Tanks included. On loan, he is set aside as the turn ends.
void give_duke(State& state, Faction seat, bool on_loan);
void set_duke_aside(State& state);  // If he serves anyone.

}  // namespace truthsayer::model
