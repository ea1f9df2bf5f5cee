// The turns of the Shipment and Movement phase.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kShipTurn;
extern const Clause kGuildCunning;
extern const Clause kOccupierKeepsDuke;

// Whether the seat has shipped this turn, or let its `ship` window close.
inline bool has_shipped(const State& state, Faction seat) {
  return state.table().phase == Phase::Shipment && state.movement.phase.shipped.contains(seat);
}

// The turn that has begun counts as not begun, and the next seat in line is called.
void withdraw_turn(State& state);

inline bool in_own_turn(const Window& window, Faction seat) {
  return (window.site == Site::Ship || window.site == Site::Move) && window.subject == seat;
}

// The territory that all the troops stand in; none if they are empty, scattered or off Arrakis.
inline Territory territory_holding(const Troops& troops) {
  if (troops.empty()) return Territory::None;
  const Territory territory = territory_of(troops.front().from);
  for (const Detachment& part : troops) {
    if (territory_of(part.from) != territory) return Territory::None;
  }
  return territory;
}

// Whether the seat has these troops in one territory, with none of them under the storm.
Objection may_set_out(const State& state, Faction seat, const Troops& troops, const Clause& clause);

}  // namespace truthsayer::model
