// Traitor cards and Face Dancers that are drawn or swapped outside a battle.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

inline constexpr int kFaceDancers = 3;

// Once all three Face Dancers are shown, owes their shuffle and the three draws; else nothing.
void renew_spent_dancers(State& state);

}  // namespace truthsayer::model
