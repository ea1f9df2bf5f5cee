// Which battles are due, and where they are fought.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The locations that a battle chosen at this place covers: those of its territory that the storm
// neither covers nor cuts off from it, or the world itself. Empty where nobody may fight.
Places battlefield_at(const Table& table, Place place);

// Owes `choose-battle` for the first seat in order that has one due, if any has.
void owe_next_battle(State& state);

// Everyone who has a battle due in the territory as the table stands.
Factions due_to_fight_in(const Table& table, Territory territory);

}  // namespace truthsayer::model
