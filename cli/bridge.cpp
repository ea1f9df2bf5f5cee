// The commands that connect other engines: ask, audit, conform and export.
#include <iostream>

#include "cli/command_line.hpp"
#include "commands/ask.hpp"

namespace truthsayer::cli {
namespace {

void add_ask(CommandLine& line) {
  struct Flags {
    RulingFlags rulings;
    const CLI::App* command = nullptr;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add(
      "ask", "Answer queries, a JSON line in and a JSON line out", "ask < queries.jsonl", [flags] {
        const bool one_object = flags->command->count("--json") > 0;
        return commands::ask(
            {std::cin, one_object ? nullptr : &std::cout, flags->rulings.rulings()});
      });
  flags->command = &command;
  flags->rulings.add_to(command);
}

}  // namespace

void add_bridge_commands(CommandLine& line) { add_ask(line); }

}  // namespace truthsayer::cli
