// The Spice Collection phase.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

void schedule_collection(Game& game);

// The most that the seat's fighters can gather at this location.
int harvest_capacity(const Table& table, Faction seat, Place place);

}  // namespace truthsayer::engine
