// What each Ambassador does once it is triggered.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Gives the current entry's favoured seat this Ambassador's effect, or schedules its choice.
void begin_embassy(Game& game, Faction ambassador);

}  // namespace truthsayer::engine
