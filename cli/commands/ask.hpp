// `ask`: answers queries, a JSON line in and a JSON line out.
#pragma once

#include <iosfwd>

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct AskRequest {
  std::istream& queries;
  // Gets each answer at once, so that a caller can wait for it. If null, the outcome has them all.
  std::ostream* answers = nullptr;
  Rulings rulings;
};

Outcome ask(const AskRequest& request);

}  // namespace truthsayer::commands
