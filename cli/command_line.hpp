// What the files that declare commands share.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/arguments.hpp"
#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::cli {

class CommandLine {
 public:
  CommandLine();

  // Declares a command, with --json. `run` is called once all arguments are parsed.
  CLI::App& add(const std::string& name, const std::string& summary, const std::string& example,
                std::function<commands::Outcome()> run);
  int run(int argc, char** argv);

 private:
  int finish(const commands::Outcome& outcome) const;
  int refuse(const Arguments& arguments, const std::string& cause) const;
  void withdraw_report(const Arguments& arguments, const std::string& cause) const;

  CLI::App app_;
  bool json_ = false;
  std::function<commands::Outcome()> chosen_;
};

// CLI::Range would let "nan" through.
CLI::Validator seconds_within(double least, double most);

// --rulings FILE and --ruling NAME=READING; the flags win over the file.
class RulingFlags {
 public:
  void add_to(CLI::App& command);
  // The flags also win over `base`.
  Rulings rulings(Set<Reading> base = {}) const;
  Set<Reading> pinned(Set<Reading> base = {}) const;  // Those that the user named.

 private:
  std::string file_;
  std::vector<std::string> assignments_;
  mutable std::optional<Set<Reading>> in_file_;  // Read once, since it may be a pipe.
};

void add_gate_commands(CommandLine& line);
void add_game_commands(CommandLine& line);
void add_bridge_commands(CommandLine& line);
void add_referee(CommandLine& line);
void add_play_command(CommandLine& line);
void add_proof_commands(CommandLine& line);
void add_ambiguities(CommandLine& line);
void add_readings(CommandLine& line);

}  // namespace truthsayer::cli
