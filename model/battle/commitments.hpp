// What binds a plan before it is sealed: Voice, Prescience answers and Truthtrance answers.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The cards that the seat has named in a sealed plan or in a disclosure.
Cards reserved_by_plan(const State& state, Faction seat);

// For `interruption_due`: an answer to Prescience that can no longer be kept must be asked again
// before a step at `plan`.
Objection broken_answer_due(const State& state, const Window& open_window);

// The element that the side must disclose again, if any. `fired` gets the clause that says so.
Option broken_answer(const State& state, const Side& side, Fired* fired = nullptr);

Objection keeps_commitments(const State& state, const Side& side, const Plan& plan);
// For a legal plan as it is sealed: fires the clauses that have freed it from a command or a
// promise.
void fire_releases(State& state, const Side& side);

bool same_element(const Plan& one, const Plan& other, Option element);
void copy_element(Plan& to, const Plan& from, Option element);
bool keeps_promise(const Plan& plan, const PlanPromise& promise);

// Whether some legal plan would keep the new answer along with all that binds the side. That plan
// may need a Cunning that its planner holds and could still play.
bool can_disclose(const State& state, const Side& side, Option element, const Plan& answer);
bool can_promise(const State& state, const Side& side, const PlanPromise& promise);

// Whether the side could still keep its answers with its Cunning active, or with no weapon and no
// defense.
bool answers_survive_cunning(const State& state, const Side& side);
bool answers_survive_unarmed(const State& state, const Side& side);

}  // namespace truthsayer::model
