// Going on to a later window while no seat does more than it must.
#pragma once

#include "engine/core/game.hpp"
#include "formats/json.hpp"

namespace truthsayer::rooms {

// Words that a window must all have: "turn-4", its phase, its site, its subject, its power.
using WindowWords = std::vector<std::string>;

// From text with blanks between the words. One that no window of this game can have is refused.
WindowWords window_words_from(const Field& field, const Setup& setup);

bool stands_at(const engine::Game& game, const WindowWords& words);

// The first seat awaited passes or, if it may not, takes its first legal action. `last` answers
// only when nobody else is awaited.
Action idle_action(const engine::Game& game, Faction last = Faction::None);

}  // namespace truthsayer::rooms
