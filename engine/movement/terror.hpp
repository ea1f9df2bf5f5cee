// Moritani's Terror tokens. Each function schedules nothing where its windows do not apply.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// One `label-terror` for each unlabelled token.
void schedule_terror_labels(Game& game);
// These test their conditions when their turn on the agenda comes.
void schedule_grumman(Game& game);
void schedule_extortion(Game& game);
void schedule_terror_placement(Game& game);

// Offers Moritani the tokens that the current entry meets.
void schedule_terror(Game& game);

// The faces of the tokens that lie in a territory.
Terrors terrors_in(const Table& table, Territory territory);
// The label of a token in the supply or on the board; 0 for any other.
int label_of(const Table& table, Terror face);
// Lifts a token off the board, which ends its permit, and gives its face.
Terror lift_terror(Game& game, int label);
// Mixes a token into the supply, and schedules new labels for all of them.
void return_to_supply(Game& game, Terror face);

Refusal check_saved_terror(const Game& game);

}  // namespace truthsayer::engine
