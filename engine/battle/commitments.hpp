// What binds a planner now. It is judged afresh each time, since it rests on the planner's secrets.
#pragma once

#include "engine/battle/terms.hpp"

namespace truthsayer::engine {

// With a `cunning`, as they would be once that panel had taken effect.
Resources resources_of(const Game& game, Faction planner, Power cunning = Power::None);

// What CHOAM will pay toward its ally's support.
int support_aid(const Game& game, Faction planner);

// Why the army is not one that this Cunning can strengthen. Public facts only.
Refusal refuse_cunning_army(const Game& game, Faction planner, Power cunning);
// The Ixian or Emperor Cunning that the planner holds and could play for this army, if any.
Power playable_cunning(const Game& game, Faction planner);

// Whether some plan honours the terms, now or after a playable Cunning.
bool can_keep(const Game& game, Faction planner, const Terms& terms);

// The Voice, if it can be obeyed, and each Truthtrance promise that can be kept beside it.
Terms standing_terms(const Game& game, Faction planner);
// Those and the answers to Prescience, which are asked again whenever they cannot be kept.
Terms binding_terms(const Game& game, Faction planner);

// The terms with one element fixed as it is in `answer`.
Terms with_answer(Terms terms, Option element, const Plan& answer);

}  // namespace truthsayer::engine
