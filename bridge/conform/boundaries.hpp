// The edges of the model's rules, which Z3 finds in the rules themselves.
#pragma once

#include "components/places.hpp"
#include "model/battle/casualties.hpp"

namespace truthsayer::bridge {

struct ArmyCase {
  model::BattleQuery battle;
  Forces forces;
};

// For each clause on the worth of counters, the smallest army that it changes, and a whole one.
std::vector<ArmyCase> boundary_armies(const Rulings& rulings);

struct Natives {
  World world = World::None;
  Forces forces;
};

// For each world, the natives on either side of the count at which its card turns.
std::vector<Natives> boundary_natives(const Rulings& rulings);

}  // namespace truthsayer::bridge
