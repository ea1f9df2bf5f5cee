// `play`: drives the engine and the room store, a JSON line in and a JSON line out.
#pragma once

#include <filesystem>
#include <iosfwd>

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct PlayRequest {
  std::optional<std::filesystem::path> store;  // Without one, rooms last as long as the input.
  Set<Reading> readings;                       // For the rulings that a set-up does not name.
};

// Answers each line as soon as it is read. Without `out`, the replies are gathered in the outcome.
Outcome play(const PlayRequest& request, std::istream& in, std::ostream* out);

}  // namespace truthsayer::commands
