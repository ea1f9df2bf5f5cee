// Richese's No-Field tokens.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// Turns the placed token over, if there is one, and lands its forces from reserves. Not an entry.
void reveal_no_field(Table& table);

// Takes these tokens from the supply for one shipment to `place`; either may be `None`. The shown
// one goes straight in front of the shield, and landing its forces is left to the caller.
void ship_no_fields(Table& table, NoField hidden, NoField shown, Place place);

Refusal refuse_moving_no_field(const Table& table, Faction seat);

// Brings as many of Richese's reserves to `place` as the token shows, or all that remain.
Forces land_no_field(Table& table, NoField token, Place place);

// Reveals the seat's No-Field if it lies in this territory, before something befalls its forces.
void reveal_no_field_in(Table& table, Faction seat, Territory territory);

}  // namespace truthsayer::engine
