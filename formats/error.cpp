#include "formats/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <numeric>
#include <vector>

#include "formats/text.hpp"

namespace truthsayer {
namespace {

constexpr std::size_t kLongestQuoted = 80;
constexpr std::size_t kMostListed = 160;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

InputError::InputError(std::string_view message) : std::runtime_error(escaped(message)) {}

std::string folded(std::string_view text) {
  return boost::to_lower_copy(boost::trim_copy(std::string(text)));
}

std::string unknown_choice(std::string_view kind, std::string_view text,
                           std::span<const std::string_view> choices) {
  const std::string_view quoted = text.substr(0, kLongestQuoted);
  std::string message = fmt::format("'{}' is not a valid {}", quoted, kind);
  const std::string typed = folded(quoted);
  const auto distance = [&](std::string_view choice) { return edit_distance(typed, choice); };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest != choices.end() && distance(*nearest) <= 1 + typed.size() / 4) {
    message += fmt::format(" (did you mean '{}'?)", *nearest);
  }
  if (!choices.empty() && choices.size() <= kMostListed)
    message += fmt::format("; valid: {}", fmt::join(choices, ", "));
  return message;
}

}  // namespace truthsayer
