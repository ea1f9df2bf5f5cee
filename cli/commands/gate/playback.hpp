// A fixture or a case as frames for the report's viewer.
#pragma once

#include "properties/cases/case_replay.hpp"

namespace truthsayer::commands {

// Each move of the fixture is a frame, and so is each default step of its last phase that does
// something. Earlier default steps are told in runs. A frame holds what changed in the whole
// position, and in what the engine shows each seat.
Json playback_of(const properties::Fixture& fixture);
// Every step of a case that does something is a frame, unless it belongs to the set-up.
Json playback_of(const properties::WrittenCase& written);

}  // namespace truthsayer::commands
