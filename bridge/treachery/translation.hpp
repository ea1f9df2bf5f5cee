// Tells a recorded game of treachery.online to the follower. It knows no rule: it renames, puts
// moves where our steps take them, and says what it has no words for.
#pragma once

#include "bridge/treachery/recording.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::bridge::treachery {

// `file` is where the engine's maintainer finds the game.
void translate(const Recording& game, const std::string& file, properties::LogSink& sink);

}  // namespace truthsayer::bridge::treachery
