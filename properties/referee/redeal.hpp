// Another game that one onlooker cannot tell from this one.
#pragma once

#include "components/dice.hpp"
#include "engine/core/game.hpp"
#include "model/core/knowledge.hpp"

namespace truthsayer::properties {

// Changes what the viewer may not know, and leaves a game that can be played on: pieces that a
// pending action or the `coming` one names stay where they are, and no purse shrinks.
void redeal(engine::Game& game, const model::Onlooker& viewer, const Action& coming, Dice& dice);

// Also changes sealed plans, answers and purses at will. The game is then fit only to be looked at.
void scramble(engine::Game& game, const model::Onlooker& viewer, Dice& dice);

}  // namespace truthsayer::properties
