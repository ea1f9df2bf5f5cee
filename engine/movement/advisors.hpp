// Bene Gesserit advisors: their stance, and following other factions' shipments.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

inline bool admits_advisors(const Table& table, Territory territory) {
  return territory != Territory::PolarSink || table.reads(Reading::PolarAdvisorsAllowed);
}

// Advisors who are alone become fighters, and a territory without Bene Gesserit loses its mark. A
// ban on flipping ends with the advisors that it bound.
void settle_advisors(Game& game);

// Call it before advisors move who are to stay advisors. They still adopt the stance of fighters
// whom they join, and they take along any ban on flipping in this turn.
void keep_advising(Game& game, Territory from, Territory to);

// The first and the last consequence of the current entry.
void schedule_intrusion(Game& game);
void schedule_accompany(Game& game);

}  // namespace truthsayer::engine
