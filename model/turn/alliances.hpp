// Forming and leaving alliances, by whichever of the three routes.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kAllyForm;
extern const Clause kHomeworldAllianceBan;

// Two different seats, neither with forces on a world of the other. Present allies are not asked
// about: the routes differ on them.
Objection may_ally(const State& state, Faction one, Faction other);
// Both leave any old alliance, and forfeit their Nexus cards.
void form_alliance(State& state, Faction one, Faction other);
// Also ends the pledges of both. Does nothing to an unallied seat.
void leave_alliance(State& state, Faction seat);

}  // namespace truthsayer::model
