// The current battle: who is in it, where, and with what. A side is named by its planner.
#pragma once

#include "engine/battle/arms.hpp"
#include "engine/battle/casualties.hpp"
#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// ---- The sides

inline bool in_battle(const Table& table) { return table.battle.place != Place::None; }
// The attacker, then the defender.
inline std::array<Faction, 2> planners_of(const Table& table) {
  return {table.battle.attacker.faction, table.battle.defender.faction};
}
inline bool is_planner(const Table& table, Faction seat) {
  return seat != Faction::None &&
         (table.battle.attacker.faction == seat || table.battle.defender.faction == seat);
}
inline Faction foe_of(const Table& table, Faction planner) {
  const Battle& battle = table.battle;
  return battle.attacker.faction == planner ? battle.defender.faction : battle.attacker.faction;
}
// The seat itself or its ally, whichever makes a plan; nobody if neither does.
inline Faction planner_for(const Table& table, Faction seat) {
  if (is_planner(table, seat)) return seat;
  return is_planner(table, table[seat].ally) ? table[seat].ally : Faction::None;
}
inline Faction loser_of(const Table& table) { return foe_of(table, table.battle.winner); }

template <class AnyTable>
auto& side_of(AnyTable& table, Faction planner) {
  return table.battle.attacker.faction == planner ? table.battle.attacker : table.battle.defender;
}
template <class AnyGame>
auto& memory_of(AnyGame& game, Faction planner) {
  auto& fight = game.battle.fight;
  return game.table.battle.attacker.faction == planner ? fight.attacker : fight.defender;
}
inline const Plan& plan_of(const Table& table, Faction planner) {
  return side_of(table, planner).plan;
}
inline bool traitor_called(const Game& game) {
  return game.battle.fight.attacker.called_traitor || game.battle.fight.defender.called_traitor;
}

inline bool won_by_traitor(const Game& game, Faction seat) {
  return seat != Faction::None && seat == game.table.battle.winner && traitor_called(game);
}

// The planner who comes first in the phase's order, unless the other has played Juice of Sapho.
Faction aggressor_of(const Game& game);

// The free actions of a battle belong to these two windows.
inline bool before_reveal(const Window& window) {
  return window.site == Site::Prepare || window.site == Site::Plan;
}
// Refuses unless the seat still has its own plan to make.
Refusal refuse_unless_planning(const Table& table, const Window& window, Faction seat);

// Opens `site` for the owner of the Voice or of Prescience, if it or its ally fights. With no such
// faction seated, it opens for each planner that holds a Nexus card.
void open_for_owner_or_holders(Game& game, Site site, Faction owner);
// The seat's way to use that advantage: the power itself, or the owner's Secret Ally panel.
Power own_or_borrowed(Faction seat, Faction owner, Power power);
Refusal refuse_own_or_borrowed(const Table& table, const Action& action, Faction owner,
                               Power power);
// The declaration of such a use: a panel is spent, and the power itself can be answered.
void declare_own_or_borrowed(Game& game, const Window& window, const Action& action);

// ---- The ground

// Where the armies stand: the locations that the storm does not cut off, or the world.
Places battle_locations(const Table& table);
// The whole territory, or the world.
Places battle_ground(const Table& table);
// The faction whose Homeworld this is; nobody on Arrakis.
inline Faction native_of_battle(const Table& table) {
  return card_of(world_at(table.battle.place)).native;
}
Forces forces_at(const Table& table, Faction seat, Places places);

// ---- The armies

inline constexpr int kReinforcementsCost = 3;

// Whose counters the side dials: with Ecaz's advantage, its ally's.
Faction dialed_faction(const Game& game, Faction planner);
// Those counters as the table sees them, and everything that sets their worth.
Muster muster_of(const Game& game, Faction planner);
// From the reveal on: the mixes that the side's dial can stand for.
Casualties dialed_mixes(const Game& game, Faction planner);

// The counters that Reinforcements would cost the planner, and those of them that stand here.
Troops reinforcement_cost(const Table& table, Faction planner);
Forces reinforcement_cost_here(const Table& table, Faction planner);

// The seat's leaders that have not fought elsewhere in this turn.
Leaders available_leaders(const Game& game, Faction seat);
bool kwisatz_could_join(const Game& game);

// Sends counters to the Tanks as battle losses, which awaken the Kwisatz Haderach.
void lose_in_battle(Game& game, Faction seat, const Troops& troops);

// The seat's other forces in the battle return to reserves.
void withdraw_all_but(Table& table, Faction seat, const Troops& staying);

// ---- The stages, each scheduled by the one before it

void schedule_preparation(Game& game);
void schedule_voice(Game& game);
void schedule_prescience(Game& game);
void schedule_plans(Game& game);
void schedule_traitor_calls(Game& game);
void schedule_weapon_choices(Game& game);
void schedule_audit(Game& game);
void schedule_played_cards(Game& game);
void schedule_aftermath(Game& game);
void schedule_face_dancer(Game& game);

// Whether the planner's own undialed forces return to reserves by Harass and Withdraw.
inline bool withdraws(const Game& game, Faction planner) {
  return plays(plan_of(game.table, planner), Card::HarassAndWithdraw) &&
         !memory_of(game, foe_of(game.table, planner)).called_traitor;
}

}  // namespace truthsayer::engine
