// Revival, and the free revivals that cards and Ambassadors grant outside the usual limits.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

inline Revivals& revivals_of(State& state, Faction seat) {
  return state.market.phase.revival.of[seat];
}
inline const Revivals& revivals_of(const State& state, Faction seat) {
  return state.market.phase.revival.of[seat];
}

bool revives_in_order(const State& state);
// Owes `revive` for the first seat that has not finished, or for the whole table.
void owe_next_revival(State& state);
// For the declaration of any revival at a `revive` window.
void begin_revival(State& state, const Window& window, Faction seat);

// What is left of the seat's limit, as it would be with Tleilaxu Secret Ally played.
int limit_left_with_panel(const State& state, Faction seat);

// The Tleilaxu's part in a revival that `payer` declares at its own window. The first owes the
// Karama window if they would earn anything; the second takes the price and hands it on.
void attempt_tleilaxu_income(State& state, Faction payer, int price, int free = 0);
void pay_for_revival(State& state, Faction payer, int price, int free = 0);

// Whether `troops` are one to `most` of the seat's forces in the Tanks, within the elite cap.
// `grant` is the clause to blame for the wrong number.
Objection may_revive_forces(const State& state, const Clause& grant, Faction seat,
                            const Troops& troops, int most);

// What the high faces of Tleilax and Ix ask about a group.
struct RevivalTerms {
  int free = 0;        // Within the free rate.
  int paid_elite = 0;  // By the seat itself.
};
// From the Tanks to reserves, with whatever a high world adds. It counts toward the elite cap only.
void revive_forces(State& state, Faction seat, Forces forces, RevivalTerms terms = {});

// Whether the leader lies in the Tanks, face up or down, and is this seat's to revive.
Objection may_revive_leader(const State& state, const Clause& grant, Faction seat, Leader leader);
void revive_leader(State& state, Faction seat, Leader leader);
void revive_kwisatz(State& state);

// Either of the two, as `troops` or `leader` of the action.
Objection may_revive_either(const State& state, const Clause& grant, Faction seat,
                            const Action& action, int most);
void revive_either(State& state, Faction seat, const Action& action);

// Notes who has lost every leader or got them all back, and turns face-down leaders up.
void settle_leaders(State& state);

}  // namespace truthsayer::model
