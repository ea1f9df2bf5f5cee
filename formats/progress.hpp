// Tells the user, on standard error, how long work is going.
#pragma once

#include <chrono>
#include <string>

namespace truthsayer {

// Quick work prints nothing. A terminal gets one line that is rewritten and then erased; a log gets
// a line every ten seconds. Call it from one thread at a time.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::string_view state);

 private:
  std::string label_;
  std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
  bool needs_erasing_ = false;
};

}  // namespace truthsayer
