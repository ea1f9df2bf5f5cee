// The `memory` of a written position.
#pragma once

#include "components/position.hpp"
#include "formats/json.hpp"

namespace truthsayer::rooms {

// Works out from the table what `written` leaves unsaid, and refuses what no game can remember.
void complete_memory(const Field& written, Position& position);

}  // namespace truthsayer::rooms
