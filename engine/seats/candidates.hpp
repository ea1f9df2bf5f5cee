// Concrete actions out of an offer: one at random, the neighbours of one, or all of them.
#pragma once

#include <functional>

#include "components/dice.hpp"
#include "engine/core/offer.hpp"

namespace truthsayer::seats {

Action any_of(const engine::Offer& offer, Dice& dice);

// Visits the actions that differ from `action` in one field. The visitor may change `action`, and
// the later fields are then varied from there.
void for_each_neighbour(const engine::Offer& offer, const Action& action,
                        const std::function<void(const Action&)>& visit);

// Goes through the whole offer, and stops at the first action that is accepted.
std::optional<Action> find_in(const engine::Offer& offer,
                              const std::function<bool(const Action&)>& accepts);

}  // namespace truthsayer::seats
