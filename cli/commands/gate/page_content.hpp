// All that report.html draws: the report, the printed data, the clauses and some games.
#pragma once

#include "formats/json.hpp"
#include "reports/report.hpp"

namespace truthsayer::commands {

inline constexpr std::size_t kMostGamesShown = 40;  // Those of failures come first.

Json page_content(const reports::Report& report, const Json& document);

}  // namespace truthsayer::commands
