// The command that judges other engines' games.
#include "cli/commands/referee.hpp"

#include "cli/commands/gate/outside_stages.hpp"
#include "cli/game_flags.hpp"

namespace truthsayer::cli {

void add_referee(CommandLine& line) {
  struct Flags {
    commands::RefereeRequest request;
    std::optional<std::filesystem::path> out;
    std::optional<std::filesystem::path> report;
    GameFlags tables;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add("referee", "Judge another engine's games, move by move",
                               "referee game.jsonl.gz --profile my-engine.json", [flags] {
                                 flags->request.order.tables = flags->tables.filter();
                                 flags->request.readings = flags->request.order.tables.readings;
                                 if (const auto out = flags->out ? flags->out : flags->report)
                                   flags->request.out = *out;
                                 return flags->report ? referee(flags->request, *flags->report)
                                                      : referee(flags->request);
                               });
  commands::RefereeRequest& request = flags->request;
  command.add_option("files", request.files, "Game logs, or saved games of treachery.online")
      ->type_name("FILE");
  command.add_option("--treachery", request.treachery, "The built assemblies of treachery.online")
      ->type_name("DIR");
  command.add_option("--games", request.order.games, "Have that engine play so many games")
      ->check(CLI::Range(1, std::numeric_limits<std::int32_t>::max()));
  command.add_option("--seed", request.order.seed, "Selects their set-ups and our moves in them")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--profile", request.profile, "The engine's readings and accepted causes")
      ->type_name("FILE");
  command
      .add_option("--accept", request.accept, "Add today's causes to the profile, for this reason")
      ->type_name("REASON");
  command
      .add_option("--out", flags->out,
                  "Where cases and saved games go; else the report's folder, or reports/referee")
      ->type_name("DIR");
  command
      .add_option("--report", flags->report,
                  "Also write report.html, report.json and junit.xml there")
      ->type_name("DIR");
  command
      .add_option("--rules-version", request.order.version,
                  "Play at this older version of its rules")
      ->needs("--games");
  command
      .add_flag("--bots-only", request.order.bots_only,
                "Mix in no moves of ours, and try no near misses")
      ->needs("--games");
  command
      .add_option("--record", request.record,
                  "Keep the games played, to be judged again without the engine")
      ->type_name("FILE")
      ->needs("--games");
  flags->tables.add_to(command);
}

}  // namespace truthsayer::cli
