// The commands that play games: fuzz and replay.
#include <thread>

#include "cli/game_flags.hpp"
#include "commands/fuzz.hpp"
#include "commands/replay.hpp"

namespace truthsayer::cli {
namespace {

void add_fuzz(CommandLine& line) {
  struct Flags {
    commands::FuzzRequest request;
    std::optional<std::int64_t> games;
    GameFlags game;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add(
      "fuzz", "Play random games with the model as referee", "fuzz --seed 7 --time 40", [flags] {
        properties::CampaignOptions& campaign = flags->request.campaign;
        campaign.filter = flags->game.filter();
        campaign.games = flags->games.value_or(
            campaign.seconds ? std::numeric_limits<std::int32_t>::max() : campaign.games);
        return fuzz(flags->request);
      });
  properties::CampaignOptions& campaign = flags->request.campaign;
  campaign.jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_option("--seed", campaign.seed, "Selects the games")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--games", flags->games, "How many; 1000 unless --time is given")
      ->check(CLI::Range(1, std::numeric_limits<std::int32_t>::max()));
  command.add_option("--time", campaign.seconds, "Stop after this many seconds")
      ->check(CLI::PositiveNumber);
  command.add_option("--jobs", campaign.jobs, "Threads; one for each core by default")
      ->check(CLI::Range(1, 1024));
  command.add_option("--out", flags->request.out, "Where counterexamples go")
      ->type_name("DIR")
      ->capture_default_str();
  command.add_option("--shrink", flags->request.most_shrunk, "How many kinds of failure to shrink")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  flags->game.add_to(command);
}

void add_replay(CommandLine& line) {
  const auto request = std::make_shared<commands::ReplayRequest>();
  CLI::App& command =
      line.add("replay", "Replay and explain fixtures", "replay corpus/fixtures/*.json",
               [request] { return replay(*request); });
  command.add_option("fixtures", request->fixtures, "Fixture files")->required()->type_name("FILE");
  command.add_flag("--trace", request->trace, "Also tell the default steps");
  auto* keep =
      command
          .add_option("--keep-as", request->keep_as,
                      "Save a mended counterexample as a fixture that expects no violation")
          ->type_name("FILE");
  command.add_option("--title", request->title, "What that fixture shows")->needs(keep);
}

}  // namespace

void add_game_commands(CommandLine& line) {
  add_fuzz(line);
  add_replay(line);
}

}  // namespace truthsayer::cli
