// A finding as JSON and as text.
#pragma once

#include "formats/json.hpp"
#include "solver/ambiguity/finding.hpp"
#include "solver/ambiguity/reviews.hpp"

namespace truthsayer::commands {

struct ReportedFinding {
  solver::Finding finding;
  std::optional<solver::Review> review;
  Reading in_force = Reading::None;  // Of a ruling.
  std::optional<std::filesystem::path> fixture;
  std::string no_fixture;  // Why there is none.
};

Json to_json(const ReportedFinding& reported);
std::string to_text(const ReportedFinding& reported);

}  // namespace truthsayer::commands
