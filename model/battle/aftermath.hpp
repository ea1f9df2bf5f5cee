// What a victory brings, to the winner and to others. Each of these needs a battle with a winner.
#pragma once

#include "model/battle/aftermath_rules.hpp"

namespace truthsayer::model {

extern const Clause kTechCapture;

bool may_capture(const State& state);
bool may_substitute_suboids(const State& state);
bool may_relieve_from_caladan(const State& state);
bool may_assassinate(const State& state);
DancerChance<Plain> dancer_chance(const State& state);

}  // namespace truthsayer::model
