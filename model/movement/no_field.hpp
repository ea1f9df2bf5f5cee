// Richese's No-Field tokens.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kNoField;
extern const Clause kNoFieldReveal;
extern const Clause kLentToken;

// Turns the placed token over and lands its forces from Richese's reserves. It is no entry. Does
// nothing if no token is placed.
void reveal_no_field(State& state);
// The same, if it is this seat's and lies in a territory whose forces are about to be removed.
void flush_out_no_field(State& state, Faction seat, Territory territory);

// Takes the spent tokens back, then places `hidden` and spends `shown`. Either may be none.
void ship_no_fields(State& state, NoField hidden, NoField shown, Place place);

}  // namespace truthsayer::model
