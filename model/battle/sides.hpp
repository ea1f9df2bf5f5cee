// The two sides of the battle under way.
#pragma once

#include "model/battle/permission.hpp"
#include "model/core/contract.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

inline bool battle_under_way(const Table& table) { return table.battle.place != Place::None; }
inline World battle_world(const Table& table) { return world_at(table.battle.place); }
inline Faction battle_native(const Table& table) { return card_of(battle_world(table)).native; }
inline Factions planners_of(const Table& table) {
  return Factions{table.battle.attacker.faction, table.battle.defender.faction}.without(
      Faction::None);
}
inline bool is_planner(const Table& table, Faction seat) {
  return planners_of(table).contains(seat);
}
inline std::array<const Side*, 2> both_sides(const Table& table) {
  return {&table.battle.attacker, &table.battle.defender};
}

inline bool stands_on(const Side& side, Faction seat) {
  return seat != Faction::None && (side.faction == seat || side.partner == seat);
}
inline bool attacks(const Table& table, Faction seat) {
  return stands_on(table.battle.attacker, seat);
}

// These take a seat that stands on one of the sides.
inline const Side& side_with(const Table& table, Faction seat) {
  return attacks(table, seat) ? table.battle.attacker : table.battle.defender;
}
inline const Side& side_against(const Table& table, Faction seat) {
  return attacks(table, seat) ? table.battle.defender : table.battle.attacker;
}
inline Side& mark_side(State& state, Faction seat) {
  Battle& battle = state.markers().battle;
  return attacks(state.table(), seat) ? battle.attacker : battle.defender;
}
inline const Combatant& combatant(const State& state, Faction seat) {
  return attacks(state.table(), seat) ? state.battle.fight.attacker : state.battle.fight.defender;
}
inline Combatant& combatant(State& state, Faction seat) {
  return attacks(state.table(), seat) ? state.battle.fight.attacker : state.battle.fight.defender;
}

// The planner that a seat's battle advantages serve: itself or its ally. Nobody if neither plans.
inline Faction planner_served_by(const Table& table, Faction seat) {
  return (planners_of(table) & side_of(table, seat)).first();
}
// The losing planner of a battle that has a winner; else nobody.
inline Faction battle_loser(const Table& table) {
  const Faction winner = table.battle.winner;
  return winner == Faction::None ? Faction::None : side_against(table, winner).faction;
}
inline bool traitor_called(const State& state) {
  return state.battle.fight.attacker.calls || state.battle.fight.defender.calls;
}

inline bool is_led(const Plan& plan) {
  return plan.leader != Leader::None || plan.hero != Card::None;
}
inline bool is_unarmed(const Plan& plan) {
  return plan.weapon == Card::None and plan.defense == Card::None;
}
inline Cards cards_in(const Plan& plan) {
  return Cards{plan.hero, plan.weapon, plan.defense}.without(Card::None);
}
inline bool in_plan(const Plan& plan, Card card) {
  return plan.weapon == card || plan.defense == card;
}
// The Traitor card or Face Dancer that matches whoever leads.
inline Leader traitor_in(const Plan& plan) {
  return plan.hero != Card::None ? Leader::CheapHero : plan.leader;
}

inline Forces forces_among(const Table& table, Faction seat, Places places) {
  Forces forces;
  for (const Place place : places) forces += table[seat].forces[place];
  return forces;
}
inline bool no_field_among(const Table& table, Places places) {
  return !table.no_fields.placed.empty() && places.contains(table.no_fields.place);
}

// The free actions of a battle belong to these two windows.
inline bool before_reveal(const Window& window) {
  return window.site == Site::Prepare || window.site == Site::Plan;
}

}  // namespace truthsayer::model
