// Our own engine's games as logs, with nothing in them that comes from the model.
#pragma once

#include "properties/cases/case.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::properties {

// A case that ends in a violation is played on to the end of that phase by the engine alone.
void log_case(const Case& script, const std::string& name, LogSink& sink);

// A random game, with some near misses that the engine refused or would have allowed.
void log_random_game(std::uint64_t seed, const std::string& name, LogSink& sink);

}  // namespace truthsayer::properties
