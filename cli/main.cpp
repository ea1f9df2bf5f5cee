#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "cli/command_line.hpp"

namespace {

// A second Ctrl-C ends the program at once.
extern "C" void on_interrupt(int signal) {
  truthsayer::commands::interrupted = true;
  static_cast<void>(std::signal(signal, SIG_DFL));
}

// The next file to be opened would take a closed stream's number, and get what is printed there. A
// folder in its place can be neither read nor written.
void fill_closed_streams() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  fill_closed_streams();
  static_cast<void>(std::signal(SIGINT, on_interrupt));
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  truthsayer::cli::CommandLine line;
  add_gate_commands(line);
  add_game_commands(line);
  add_ambiguities(line);
  add_readings(line);
  add_bridge_commands(line);
  add_referee(line);
  add_play_command(line);
  add_proof_commands(line);
  return line.run(argc, argv);
}
