// A game as a "truthsayer-save/1" document, at any window.
#pragma once

#include "engine/core/view.hpp"
#include "formats/json.hpp"

namespace truthsayer::engine {

Json save(const Game& game);

// Refuses, with an InputError, a save that was altered or whose pieces and receipts do not add up.
Game restore(const Field& document);

// The "game" member of a save by itself: no checksum, but every other check.
Game game_from(const Field& field);

Json to_json(const Game& game);
Json to_json(const View& view);
Json to_json(const Offer& offer);

}  // namespace truthsayer::engine
