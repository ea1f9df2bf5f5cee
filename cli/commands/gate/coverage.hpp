// What must have been exercised before the gate may say "pass".
#pragma once

#include <map>

#include "reports/report.hpp"

namespace truthsayer::commands {

// By clause id. A parent's count includes those of its finer clauses.
using TimesFired = std::map<std::string, std::int64_t>;

std::vector<std::string> panel_clauses();
// The faces that have an effect of their own: all but two low ones.
std::vector<std::string> face_clauses();

// The verbs and the sites that the model has no contract for.
std::vector<std::string> unchecked_families();

struct Coverage {
  TimesFired fired;
  TimesFired refused;  // The part of those that were refusals.
};

// The clauses that have not fired, though a game could fire them.
std::vector<std::string> idle_clauses(const Coverage& coverage);

// Panels and faces must have taken effect. With `every_clause`, none may be idle either.
reports::Section coverage_section(const Coverage& coverage,
                                  const std::vector<std::string>& unchecked, bool every_clause);

}  // namespace truthsayer::commands
