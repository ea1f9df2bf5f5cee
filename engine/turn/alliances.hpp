// Making and leaving alliances, by any route.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Two different seats, neither with a force on a world of the other. Old alliances do not matter.
bool may_ally(const Table& table, Faction one, Faction other);
// Whether the two may form an alliance now, whatever their old ones.
Refusal refuse_alliance(const Table& table, Faction one, Faction other);

// Both leave any old alliance, and forfeit their Nexus cards.
void form_alliance(Game& game, Faction one, Faction other);
void leave_alliance(Game& game, Faction seat);  // Ends both members' pledges too.

}  // namespace truthsayer::engine
