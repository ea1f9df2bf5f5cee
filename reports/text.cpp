// The report for a terminal: what went wrong first, so that the verdict is the last thing printed.
#include <fmt/core.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "formats/text.hpp"
#include "reports/render.hpp"

namespace truthsayer::reports {
namespace {

constexpr int kMostProblemsShown = 10;  // Of each section.

std::string label_of(Verdict verdict) { return boost::to_upper_copy(std::string(id_of(verdict))); }

std::string problems_in(const Section& section) {
  std::string text;
  int count = 0;
  for (const Item& item : section.items) {
    if (item.verdict == Verdict::Pass || ++count > kMostProblemsShown) continue;
    text += text_line("{} {}: {}", label_of(item.verdict), section.title, item.name) + "  " +
            boost::replace_all_copy(item.detail, "\n", "\n  ") + '\n';
    if (!item.reproduce.empty()) text += text_line("  Run: {}", item.reproduce);
    text += '\n';
  }
  if (count > kMostProblemsShown)
    text +=
        fmt::format("{}: {} more in the report.\n\n", section.title, count - kMostProblemsShown);
  return text;
}

}  // namespace

std::string as_text(const Report& report) {
  std::string text;
  for (const Section& section : report.sections) text += problems_in(section);
  for (const std::string& limit : report.not_checked) text += text_line("Not checked: {}", limit);
  for (const std::string& pinned : report.rulings) text += text_line("Pinned: {}", pinned);
  if (!report.not_checked.empty() || !report.rulings.empty()) text += '\n';
  for (const Section& section : report.sections) {
    text += text_line("{:<13}{}: {} ({})", label_of(verdict_of(section)), section.title,
                      section.summary, id_of(section.basis));
  }
  return text + fmt::format("\nVerdict: {}\n", label_of(verdict_of(report)));
}

}  // namespace truthsayer::reports
