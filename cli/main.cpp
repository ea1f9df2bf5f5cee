#include <csignal>

#include "cli/command_line.hpp"

namespace {

// A second Ctrl-C ends the program at once.
extern "C" void on_interrupt(int signal) {
  truthsayer::commands::interrupted = true;
  static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

int main(int argc, char** argv) {
  static_cast<void>(std::signal(SIGINT, on_interrupt));
  truthsayer::cli::CommandLine line;
  add_gate_commands(line);
  add_game_commands(line);
  add_ambiguities(line);
  add_readings(line);
  add_bridge_commands(line);
  add_play_command(line);
  add_proof_commands(line);
  return line.run(argc, argv);
}
