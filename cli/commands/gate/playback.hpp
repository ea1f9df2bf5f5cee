// A fixture as frames for the report's viewer.
#pragma once

#include "properties/cases/fixture.hpp"

namespace truthsayer::commands {

// Each move of the fixture is a frame, and so is each default step of its last phase that does
// something. Earlier default steps are told in runs. A frame holds what changed in the whole
// position, and in what the engine shows each seat.
Json playback_of(const properties::Fixture& fixture);

}  // namespace truthsayer::commands
