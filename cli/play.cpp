// The command that lets another program play.
#include "cli/commands/play.hpp"

#include <csignal>
#include <iostream>

#include "cli/command_line.hpp"

namespace truthsayer::cli {

void add_play_command(CommandLine& line) {
  struct Flags {
    std::optional<std::string> store;
    RulingFlags rulings;
    const CLI::App* command = nullptr;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      line.add("play", "Drive the engine and its rooms by JSON lines",
               "play --store rooms.db < requests.jsonl", [flags] {
                 // Every request commits whole or not at all, so Ctrl-C need not wait for one.
                 static_cast<void>(std::signal(SIGINT, SIG_DFL));
                 const bool gathered = flags->command->count("--json") > 0;
                 return commands::play({.store = flags->store, .readings = flags->rulings.pinned()},
                                       std::cin, gathered ? nullptr : &std::cout);
               });
  flags->command = &command;
  command.add_option("--store", flags->store, "A SQLite room database; made if there is none")
      ->type_name("FILE")
      ->check([](const std::string& file) { return file.empty() ? "the name is empty" : ""; });
  flags->rulings.add_to(command);
}

}  // namespace truthsayer::cli
