// Tells a recording of the main codebase as a game log. docs/main-codebase.md says what it leaves
// out.
#pragma once

#include <atomic>

#include "bridge/recording.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::bridge::quintine {

// Each whole state of the recording starts a game.
void translate(RecordingReader& recording, const std::string& file, properties::LogSink& sink,
               const std::atomic<bool>* stop = nullptr);

}  // namespace truthsayer::bridge::quintine
