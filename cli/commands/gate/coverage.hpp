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

reports::Section coverage_section(const TimesFired& fired,
                                  const std::vector<std::string>& unchecked);

}  // namespace truthsayer::commands
