// What the other areas need from battles and Truthtrance.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Schedules the body of the Battle phase.
void schedule_battles(Game& game);

// Mentat Pause: schedules the Traitor cards owed to Harkonnen and Moritani.
void schedule_traitor_replacements(Game& game);

// The planners of the latest battle; nobody before the first.
inline Factions last_wheel_users(const Game& game) { return game.battle.wheels; }

// The factions that have a battle due in this territory.
Factions due_to_fight(const Table& table, Territory territory);

// For `table.battle.attacker` or `.defender`; all zero outside a battle.
ArmyProfile public_profile(const Game& game, const Side& side);

// For the interrupt hook: at `plan`, opens `disclose` for an answer that can no longer be kept.
void reask_broken_answer(Game& game, const Window& open_window);

// The seat's cards that a sealed plan or a disclosure holds back.
Cards reserved_by_plan(const Game& game, Faction seat);

// At `plan`: the seat's spice that no plan, disclosed dial or pledge has a claim on.
int spice_beside_plans(const Game& game, Faction seat);

// Juice of Sapho as `aggressor`. The caller checks the card and discards it.
Refusal refuse_sapho_aggressor(const Game& game, const Window& window, Faction seat);
void become_aggressor(Game& game);

// Truthtrance answers of this turn: where the seat said that it will ship, and where it will not.
inline Territory promised_destination(const Game& game, Faction seat) {
  return game.battle.will_ship[seat];
}
inline Territories forsworn_destinations(const Game& game, Faction seat) {
  return game.battle.will_not_ship[seat];
}

Refusal check_saved_battle(const Game& game);

}  // namespace truthsayer::engine
