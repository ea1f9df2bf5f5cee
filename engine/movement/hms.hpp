// Moving the Hidden Mobile Stronghold.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// The `move-hms` window that starts the Storm phase; it tests its conditions when its turn comes.
void schedule_hms_move(Game& game);

}  // namespace truthsayer::engine
