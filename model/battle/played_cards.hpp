// The cards of a battle that has been resolved: who sees the unplayed ones, and who keeps the rest.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kMoritaniSpecial;
extern const Clause kMoritaniAlly;
extern const Clause kInspectByNexus;

// The planner that the Auditor fought; nobody if the Auditor did not lead.
Faction audited_seat(const Table& table);
bool audit_is_due(State& state);
// How many cards the Auditor would show.
int audit_size(State& state);
// The cards in a planner's hand that were not in its plan.
Cards unplayed_cards(const Table& table, Faction planner);

}  // namespace truthsayer::model
