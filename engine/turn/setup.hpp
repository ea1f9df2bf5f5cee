// The opening position, and the steps that lead from it to the first storm.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Every piece that a game with this set-up has, before any is dealt.
Table opening_position(const Setup& setup);

void schedule_setup(Game& game);

}  // namespace truthsayer::engine
