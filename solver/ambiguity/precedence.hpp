// Which clause has the last word where two meet, as far as the sources say.
#pragma once

#include <filesystem>

#include "solver/ambiguity/composition.hpp"

namespace truthsayer::solver {

// Each clause on the left prevails over each on the right. A clause stands for the finer ones under
// it too.
struct PrecedenceEdge {
  std::string id;
  std::vector<std::string> prevails;
  std::vector<std::string> over;
  std::vector<std::string> in;  // The rules that it is about; all of them if empty.
  std::string source;
  std::string reason;
};

struct Precedence {
  std::string origin;  // The file, for messages.
  std::vector<PrecedenceEdge> edges;
};

// Refuses an edge without a source, an unknown clause, and a cycle.
Precedence load_precedence(const std::filesystem::path& file, std::span<const Composition> rules);

// Throws an InputError that names the edges of a cycle among those that hold in `rule`, or without
// one among those that hold everywhere.
void require_no_cycle(const Precedence& precedence, std::string_view rule = {});

// The pairs of a rule's clauses, the prevailing one first, that a path through that rule's own
// clauses joins. Precedence about one quantity says nothing of another, so no path leaves the rule.
std::set<std::pair<std::string, std::string>> settled_in(const Composition& rule,
                                                         const Precedence& precedence);

}  // namespace truthsayer::solver
