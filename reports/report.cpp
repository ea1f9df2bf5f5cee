#include "reports/report.hpp"

namespace truthsayer::reports {

Verdict verdict_of(const Section& section) {
  Verdict worst = section.items.empty() ? Verdict::Inconclusive : Verdict::Pass;
  for (const Item& item : section.items) worst = worse_of(worst, item.verdict);
  return worst;
}

Verdict verdict_of(const Report& report) {
  Verdict worst = report.sections.empty() ? Verdict::Inconclusive : Verdict::Pass;
  for (const Section& section : report.sections) worst = worse_of(worst, verdict_of(section));
  return worst;
}

}  // namespace truthsayer::reports
