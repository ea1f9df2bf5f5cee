#include "cli/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/error.hpp"
#include "formats/files.hpp"

namespace truthsayer::cli {
namespace {

constexpr std::array<std::string_view, 4> kOutputFlags{"--out", "--report", "--keep-as", "--smt2"};

void protect_if_file(const std::string& name) {
  if (std::error_code error; std::filesystem::is_regular_file(name, error)) protect_input(name);
}

}  // namespace

Arguments::Arguments(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto divide = std::ranges::find(words, "--");
  theirs_.assign(divide, words.end());
  for (const std::string& word : std::span(words.begin(), divide)) {
    const std::size_t equals = word.starts_with("--") ? word.find('=') : std::string::npos;
    ours_.push_back(word.substr(0, equals));
    if (equals != std::string::npos) ours_.push_back(word.substr(equals + 1));
  }
}

bool Arguments::has(std::string_view flag) const { return std::ranges::count(ours_, flag) > 0; }

std::vector<std::string> Arguments::values_of(std::string_view flag) const {
  std::vector<std::string> values;
  for (std::size_t i = 1; i < ours_.size(); ++i) {
    if (ours_[i - 1] == flag) values.push_back(ours_[i]);
  }
  return values;
}

bool Arguments::is_output_flag(std::string_view word) const {
  return std::ranges::count(kOutputFlags, word) > 0 || (word == "--profile" && has("--accept"));
}

void Arguments::protect_inputs() const {
  for (std::size_t i = 1; i < ours_.size(); ++i) {
    if (!is_output_flag(ours_[i - 1])) protect_if_file(ours_[i]);
  }
  std::ranges::for_each(theirs_, protect_if_file);
  protect_if_file("/proc/self/fd/0");
}

void Arguments::require_sound() const {
  for (std::size_t i = 1; i < ours_.size(); ++i) {
    const std::string& before = ours_[i - 1];
    if (ours_[i].empty() && before != "--title")
      throw InputError(fmt::format("the argument after '{}' is empty", before));
    if (is_output_flag(before) && is_protected(ours_[i])) {
      throw InputError(
          fmt::format("{} {}: that would overwrite an input of this command", before, ours_[i]));
    }
  }
}

}  // namespace truthsayer::cli
