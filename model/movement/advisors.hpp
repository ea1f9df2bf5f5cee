// The Bene Gesserit's advisors.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kAdvisorArrival;

// The Bene Gesserit's stance once a group has gone overland from one territory to `to`, and whether
// it may take that stance. For any other seat they are fighters.
struct Stance {
  bool advisors = false;
  bool locked = false;  // They accompanied a shipment this turn.
  Objection objection;
};
Stance stance_on_arrival(const State& state, Faction seat, Territory from, Territory to,
                         bool as_advisors);
bool admits_advisors(const State& state, Territory territory);

// Whether advisors that go there could choose to stay advisors.
bool has_choice_of_stance(const State& state, Faction seat, Territory from, Territory to);
// Marks the territory, once the group has arrived.
void take_stance(State& state, Territory territory, const Stance& stance);

// Owe `intrusion` and `accompany` if the entry calls for them.
void owe_intrusion(State& state, const Entry& entry);
void owe_escort(State& state, const Entry& entry);

// Advisors who are alone become fighters, and a territory without Bene Gesserit loses its mark.
void settle_advisors(State& state);

}  // namespace truthsayer::model
