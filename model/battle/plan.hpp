// Whether a battle plan is legal in itself, before anything that its planner has been bound to.
#pragma once

#include "model/battle/army.hpp"

namespace truthsayer::model {

// The seat's leaders that have fought in no other territory this turn.
Leaders available_leaders(const State& state, Faction seat);
bool kwisatz_may_join(const State& state, Faction planner);
int support_means(const State& state, Faction planner);

// Judges the weapon and defense of a plan whose leader and cards the planner has. `unarmed` is for
// Ecaz's special Karama.
Objection plan_cards_legal(const State& state, const Side& side, const Plan& plan, bool unarmed);

}  // namespace truthsayer::model
