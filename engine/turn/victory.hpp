// Who has won.
#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

// The strongholds that these allies hold with no outsider's fighter there, and a set of Tech
// Tokens.
int stronghold_count(const Table& table, Factions members);

// The result of this turn's victory check; nobody if play goes on.
Factions winners_of(const Table& table);

}  // namespace truthsayer::engine
