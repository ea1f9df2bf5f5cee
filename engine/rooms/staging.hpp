// A game that starts from a position which a user has written.
#pragma once

#include "engine/core/game.hpp"
#include "formats/json.hpp"

namespace truthsayer::rooms {

// `position` is a table with a turn and a phase; the game stands just before that phase begins.
// Pieces that it does not name lie in their decks and reserves. What it does name is never changed:
// a position that does not add up is an InputError.
engine::Game stage(const Setup& setup, const Field& position);

}  // namespace truthsayer::rooms
