// Another program, run with no shell and talked to by lines.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/error.hpp"

namespace truthsayer {

struct Launch {
  std::string name;  // In messages.
  std::vector<std::string> command;
  std::filesystem::path folder;          // Where it runs; empty for here.
  std::vector<std::string> environment;  // NAME=VALUE, on top of ours.
  double patience = 15;                  // Wall-clock seconds to wait for each line.
  int cpu_seconds = 0;                   // If not 0, the system ends it after so many.
  std::size_t longest_line = std::size_t{64} << 20U;
  bool quiet = false;  // Drops its standard error, which otherwise reaches ours as marked lines.
  const std::atomic<bool>* stop = nullptr;  // Ends any wait.
};

// The program gave no line in time.
class Silence : public InputError {
 public:
  using InputError::InputError;
};

class Child {
 public:
  explicit Child(Launch launch);  // Throws InputError if it cannot be started.
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();  // Ends the program and whatever it started.

  // The text is written while we wait for lines, so neither side blocks on a full pipe.
  void send(std::string_view text) { unsent_ += text; }
  void end_input() { input_ends_ = true; }  // Once all is sent.

  // The next line that is not blank; nothing once its output has ended. Throws Silence, or
  // InputError if the line is too long or the wait is stopped.
  std::optional<std::string> next_line();
  // Whether it has printed more than was taken, or has yet to be given all that was sent.
  bool out_of_step() const;

  // These wait for its end, at most as long as for a line.
  bool succeeded();
  std::string how_it_ended();  // Such as "exited with code 7".

  const std::string& name() const { return launch_.name; }

 private:
  struct Ending {
    bool exited = false;
    int status = 0;
  };

  void exchange();
  void relay_errors();
  std::optional<Ending> await_end(double seconds);

  Launch launch_;
  pid_t process_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  bool input_ends_ = false;
  std::string unsent_;
  std::string unread_;
  std::string unrelayed_;
};

}  // namespace truthsayer
