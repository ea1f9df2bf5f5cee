#include "reports/terminal.hpp"

#include <unistd.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "formats/text.hpp"

namespace truthsayer::reports {
namespace {

constexpr std::string_view kGreen = "\033[1;32m";
constexpr std::string_view kYellow = "\033[1;33m";
constexpr std::string_view kRed = "\033[1;31m";

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kHighlights{{
    {"PASS", kGreen},
    {"Verdict: PASS", kGreen},
    {"As expected", kGreen},
    {"INCONCLUSIVE", kYellow},
    {"Verdict: INCONCLUSIVE", kYellow},
    {"FAIL", kRed},
    {"Verdict: FAIL", kRed},
    {"NOT as expected", kRed},
    {"Violation", kRed},
}};

}  // namespace

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

std::string printable(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    lines += text_line("{}", text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  return lines + escaped(text);
}

std::string coloured(std::string_view text) {
  std::string lines = "\n" + std::string(text);
  for (const auto& [start, colour] : kHighlights) {
    const std::string words(start);
    boost::replace_all(lines, "\n" + words, "\n" + std::string(colour) + words + "\033[0m");
  }
  return lines.substr(1);
}

}  // namespace truthsayer::reports
