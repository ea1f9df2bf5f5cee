#pragma once

namespace truthsayer::properties {

// The release, and a hash of the code that decides which games a seed plays: "0.2.0+0123456789ab".
// It is the same for every build of one source. The build writes the definition.
const char* source_id();

}  // namespace truthsayer::properties
