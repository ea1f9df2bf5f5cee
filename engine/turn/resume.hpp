// A game that starts between two phases.
#pragma once

#include "components/position.hpp"
#include "engine/core/game.hpp"

namespace truthsayer::engine {

// It stands at the draws that the position leaves open, or else at `begin-phase`. The pieces must
// add up; rooms::position_from checks a position that a user wrote.
Game game_at(const Position& position);

}  // namespace truthsayer::engine
