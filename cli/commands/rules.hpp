// `rules`: the clauses and rulings, with their sources and how each is checked.
#pragma once

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::commands {

struct RulesRequest {
  std::string id;  // A clause with those under it, a prefix such as "nexus", or a ruling; or all.
  bool markdown = false;
  Rulings rulings;  // Marked as in force.
};

Outcome rules(const RulesRequest& request);

// Each clause with its status, source, text and the rules that carry it.
Json clauses_to_json();

}  // namespace truthsayer::commands
