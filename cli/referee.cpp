// The command that judges other engines' games.
#include "cli/commands/referee.hpp"

#include "cli/command_line.hpp"

namespace truthsayer::cli {

void add_referee(CommandLine& line) {
  struct Flags {
    commands::RefereeRequest request;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add("referee", "Judge another engine's games, move by move",
                               "referee game.jsonl.gz --profile my-engine.json", [flags] {
                                 flags->request.readings = flags->rulings.pinned();
                                 return referee(flags->request);
                               });
  commands::RefereeRequest& request = flags->request;
  command.add_option("files", request.files, "Game logs, or saved games of treachery.online")
      ->type_name("FILE");
  command.add_option("--treachery", request.treachery, "The built assemblies of treachery.online")
      ->type_name("DIR");
  command.add_option("--games", request.games, "Have that engine play so many games")
      ->check(CLI::Range(1, std::numeric_limits<std::int32_t>::max()));
  command.add_option("--seed", request.seed, "Selects their set-ups and our moves in them")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--profile", request.profile, "The engine's readings and accepted causes")
      ->type_name("FILE");
  command
      .add_option("--accept", request.accept, "Add today's causes to the profile, for this reason")
      ->type_name("REASON");
  command
      .add_option("--out", request.out, "Where a case for each cause goes, and the games played")
      ->type_name("DIR");
  flags->rulings.add_to(command);
}

}  // namespace truthsayer::cli
