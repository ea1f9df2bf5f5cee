#include "formats/progress.hpp"

#include <unistd.h>

#include <cstdio>

namespace truthsayer {
namespace {

constexpr const char* kEraseLine = "\r\033[K";
constexpr std::chrono::milliseconds kTerminalPause{250};
constexpr std::chrono::milliseconds kLogPause{10000};

}  // namespace

Progress::~Progress() {
  if (needs_erasing_) std::fputs(kEraseLine, stderr);
}

void Progress::show(std::string_view state) {
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < (on_terminal ? kTerminalPause : kLogPause)) return;
  last_shown_ = now;
  needs_erasing_ = on_terminal;
  const std::string line = label_ + ": " + std::string(state);
  std::fputs((on_terminal ? kEraseLine + line : line + "\n").c_str(), stderr);
}

}  // namespace truthsayer
