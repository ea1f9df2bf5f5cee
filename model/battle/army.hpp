// The army that a side dials, as the table stands.
#pragma once

#include "model/battle/sides.hpp"

namespace truthsayer::model {

inline constexpr int kReinforcementsCost = 3;

// Whose forces the side dials: beside Ecaz, its ally's.
Faction dialed_faction(const State& state, const Side& side);

// What a planner's plan would be made with, beyond what the whole table sees.
struct ArmyOutlook {
  bool no_field = false;        // Richese counts the forces behind its own token.
  bool cunning = false;         // Its Cunning, as if played and allowed.
  bool reinforcements = false;  // On its own world, that card takes its cost from the army.
};
DialedArmy army_of(const State& state, const Side& side, ArmyOutlook outlook = {});

// The forces that the side's No-Field will take from reserves as the plans are revealed.
int behind_no_field(const State& state, const Side& side);

// Records what the side's sealed plan was dialed with.
void commit_army(State& state, const Side& side);

// Whether the side has starred counters whose advantage applies in this game, for Karama to answer.
bool has_strong_elite(const State& state, const Side& side);

// The advantage that makes a faction's starred counters strong, if it has any.
Power elite_power_of(Faction faction);

}  // namespace truthsayer::model
