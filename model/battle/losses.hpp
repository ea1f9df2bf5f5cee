// Forces that fall in a battle.
#pragma once

#include "model/battle/casualties.hpp"
#include "model/battle/resolution_rules.hpp"

namespace truthsayer::model {

// Whether the reading has the counters behind a dial named before the reveal.
bool mix_is_planned(const State& state);
// At the reveal: a side that named none, or a mix that its army no longer has, gets the plainest.
void confirm_mix(State& state, const Side& side);

// By the army and the plan that the side revealed.
LossSpread losses_open_to(const State& state, const Side& side);

// Sends them to the Tanks, counting those of the Atreides toward the Kwisatz Haderach.
void fall_in_battle(State& state, Faction seat, Place place, Forces forces);

// The battle's world as it was when the plans were revealed, seen by this seat.
BattleWorld<Plain> battle_world_for(const State& state, Faction seat);

}  // namespace truthsayer::model
