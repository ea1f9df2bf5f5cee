// `reach`: short legal games in which given clauses fire, saved as fixtures.
#pragma once

#include "cli/commands/outcome.hpp"
#include "properties/search/reach.hpp"

namespace truthsayer::commands {

struct ReachRequest {
  properties::ReachRequest search;
  int count = 1;  // Of different games. All but the first get a number before the extension.
  std::filesystem::path out = "reports/latest/reach.json";
};

Outcome reach(const ReachRequest& request);

}  // namespace truthsayer::commands
