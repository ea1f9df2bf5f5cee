// What must be known of the command line even when it does not parse.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace truthsayer::cli {

class Arguments {
 public:
  Arguments(int argc, char** argv);

  std::string command() const { return ours_.empty() ? "" : ours_.front(); }
  bool has(std::string_view flag) const;
  std::vector<std::string> values_of(std::string_view flag) const;

  // Every file that is named, other than as an output, and the one on standard input.
  void protect_inputs() const;
  // Refuses an output that is an input, and an empty word. That is most often an unset variable,
  // and must not stand for a default.
  void require_sound() const;

 private:
  bool is_output_flag(std::string_view word) const;

  std::vector<std::string> ours_;    // "--flag=value" is two words here.
  std::vector<std::string> theirs_;  // After "--".
};

}  // namespace truthsayer::cli
