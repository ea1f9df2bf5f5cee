// The choices that some cards leave open until after the reveal.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The planners that, as far as the table can see, may have such a choice.
Factions weapon_choosers(const State& state);

}  // namespace truthsayer::model
