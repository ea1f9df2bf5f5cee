// The forms of a report. Text from users' files stays text in each of them.
#pragma once

#include "formats/json.hpp"
#include "reports/report.hpp"

namespace truthsayer::reports {

std::string as_text(const Report& report);
std::string as_junit(const Report& report);
// "truthsayer-report/1". `results` holds what each section's own command prints under --json.
Json as_json(const Report& report, const Json& results);
// One page that needs no other file. reports/page/types.d.ts describes `content`.
std::string as_html(const Json& content);

}  // namespace truthsayer::reports
