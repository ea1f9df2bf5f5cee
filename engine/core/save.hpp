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

// Catches a save that was edited or damaged; it is no defence against someone who recomputes it.
// It is taken over the members in sorted order, so that a tool may reorder or reindent the file.
std::string checksum_of(const Json& content);

Json to_json(const Game& game);
Json to_json(const View& view);
Json to_json(const Offer& offer);
// An entry of this seat's log. `hidden` names the fields that it may not hear; such a number is -1.
Json to_json(const Step& heard, Faction seat);

}  // namespace truthsayer::engine
