// What the powers and the course of play have shown to one seat, as a saved game records it.
#pragma once

#include "bridge/audit/hidden.hpp"

namespace truthsayer::bridge {

// Adds every text in the value.
void add_texts(const Json& value, Names& names);

// The texts, card and leader ids among them, of the records that are public or that this seat is a
// party to. The piles, the plans and the lots are not among those records.
Names glimpses_of(Faction viewer, const Room& room);

}  // namespace truthsayer::bridge
