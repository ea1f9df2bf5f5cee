// A shipment as the rules see it: its facts, and whether it may be made.
#pragma once

#include "model/core/contract.hpp"
#include "model/movement/fares_rules.hpp"

namespace truthsayer::model {

Voyage<Plain> voyage_of(const State& state, const Action& action);
RoutePermit<Plain> route_of(const State& state, const Voyage<Plain>& voyage);
Fare<Plain> fare_of(const State& state, const Voyage<Plain>& voyage);
TokenShipment<Plain> tokens_of(const State& state, const Action& action);
Landfall<Plain> landfall_of(const State& state, const Voyage<Plain>& voyage, Place place);

// Richese Cunning may, by one reading, turn over a token that is on the board already.
bool reveals_placed_token(const State& state, const Action& action);

// Everything but the card or panel, which is gone by the time the shipment resolves.
Objection shipment_legal(const State& state, const Action& action);

// The least that a seat can ship there: one reserve counter, with no card, token or power. It has
// no troops if the reserves are empty.
Action smallest_shipment(const Table& table, Faction seat, Place place);

// Fires each ban that alone keeps the seat's smallest shipment out of some place.
void note_closed_destinations(State& state, Faction seat);

}  // namespace truthsayer::model
