// Where each of the model's secrets lies in a position: to hide it, or to deal it out afresh.
#pragma once

#include "components/dice.hpp"
#include "engine/core/view.hpp"
#include "model/core/knowledge.hpp"

namespace truthsayer::properties {

// What the model lets one seat know at one window.
struct Viewer {
  const model::State& referee;
  Window window;
  Faction seat;

  bool knows(model::Secret secret, Faction owner = Faction::None) const {
    return model::may_know(referee, window, seat, secret, owner);
  }
};

// The position as the viewer may know it, and the sizes of the face-down zones.
Table known_table(const Table& table, const Viewer& viewer);
engine::Counts known_counts(const Table& table, const Viewer& viewer);

// Changes what the viewer may not know, and leaves a game that could have been played: pieces that
// a pending or coming action names stay where they are, and no purse shrinks.
void redeal(engine::Game& game, const Viewer& viewer, const Action& coming, Dice& dice);

// Also changes sealed plans, answers and purses at will. The game is then fit only to be looked at.
void scramble(engine::Game& game, const Viewer& viewer, Dice& dice);

}  // namespace truthsayer::properties
