// The commands that play games: fuzz, merge, reach and replay.
#include <thread>

#include "cli/commands/fuzz.hpp"
#include "cli/commands/reach.hpp"
#include "cli/commands/replay.hpp"
#include "cli/game_flags.hpp"

namespace truthsayer::cli {
namespace {

constexpr std::int64_t kMostGames = std::numeric_limits<std::int32_t>::max();
constexpr double kShortestRun = 1e-12;
constexpr double kLongestRun = 1e12;

void read_shard(const std::string& text, properties::CampaignOptions& campaign) {
  const std::vector<std::string> parts = CLI::detail::split(text, '/');
  const bool numbers = parts.size() == 2 && CLI::detail::lexical_cast(parts[0], campaign.shard) &&
                       CLI::detail::lexical_cast(parts[1], campaign.shards);
  if (!numbers || campaign.shard < 1 || campaign.shard > campaign.shards ||
      campaign.shards > properties::kMostShards) {
    throw InputError("--shard: '" + text +
                     "' is not I/N with 1 <= I <= N <= " + std::to_string(properties::kMostShards));
  }
  if (campaign.games < campaign.shards)
    throw InputError("--shard: there are more shards than games");
}

void add_report_flags(CLI::App& command, commands::FuzzReport& report) {
  command.add_option("--out", report.out, "Where results and counterexamples go")
      ->type_name("DIR")
      ->capture_default_str();
  command.add_option("--shrink", report.most_shrunk, "How many kinds of failure to shrink")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_flag("--coverage", report.coverage,
                   "List the clauses, pairs and readings that were never reached");
}

void add_fuzz(CommandLine& line) {
  struct Flags {
    commands::FuzzRequest request;
    std::optional<std::int64_t> games;
    std::string shard;
    GameFlags game;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add(
      "fuzz", "Play random games with the model as referee", "fuzz --seed 7 --time 40", [flags] {
        properties::CampaignOptions& campaign = flags->request.campaign;
        campaign.filter = flags->game.filter();
        campaign.games = flags->games.value_or(campaign.seconds ? kMostGames : campaign.games);
        flags->request.save_shard = !flags->shard.empty();
        if (flags->request.save_shard) read_shard(flags->shard, campaign);
        return fuzz(flags->request);
      });
  properties::CampaignOptions& campaign = flags->request.campaign;
  campaign.jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_option("--seed", campaign.seed, "Selects the games")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--games", flags->games, "How many; 1000 unless --time is given")
      ->check(CLI::Range(std::int64_t{1}, kMostGames));
  command.add_option("--time", campaign.seconds, "Stop after this many seconds")
      ->check(seconds_within(kShortestRun, kLongestRun));
  command.add_option("--jobs", campaign.jobs, "Threads; one for each core by default")
      ->check(CLI::Range(1, 1024));
  command.add_option("--shard", flags->shard, "Play only this share of the games, for `merge`")
      ->type_name("I/N");
  command.add_flag("--fail-fast", campaign.stop_at_first_failure, "Stop at the first violation");
  add_report_flags(command, flags->request);
  flags->game.add_to(command);
}

void add_merge(CommandLine& line) {
  const auto request = std::make_shared<commands::MergeRequest>();
  CLI::App& command = line.add("merge", "Join the results of shards", "merge shards/1 shards/2",
                               [request] { return merge(*request); });
  command.add_option("shards", request->shards, "The --out folder of each shard")
      ->required()
      ->type_name("DIR");
  add_report_flags(command, *request);
}

void add_reach(CommandLine& line) {
  struct Flags {
    commands::ReachRequest request;
    std::string within = "game";
    GameFlags game;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add(
      "reach", "Find a short legal game in which clauses fire",
      "reach nexus.emperor.cunning homeworld.salusa-secundus.high --within battle", [flags] {
        flags->request.search.within = id_from<properties::Scope>("scope", flags->within);
        flags->request.search.filter = flags->game.filter();
        return reach(flags->request);
      });
  properties::ReachRequest& search = flags->request.search;
  command.add_option("clauses", search.clauses, "Clause ids")->required()->type_name("CLAUSE");
  command.add_option("--within", flags->within, "They fire in one game, turn, battle or step")
      ->capture_default_str();
  command.add_option("--count", flags->request.count, "How many different games")
      ->check(CLI::Range(1, 1000));
  command.add_option("--seed", search.seed, "Selects the search")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--steps", search.most_steps, "The budget for each game")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  command.add_option("--out", flags->request.out, "The fixture to write")
      ->type_name("FILE")
      ->capture_default_str();
  flags->game.add_to(command);
}

void add_replay(CommandLine& line) {
  const auto request = std::make_shared<commands::ReplayRequest>();
  CLI::App& command =
      line.add("replay", "Replay and explain fixtures and cases", "replay corpus/cases/*.json",
               [request] { return replay(*request); });
  command.add_option("fixtures", request->fixtures, "Fixtures and cases")
      ->required()
      ->type_name("FILE");
  command.add_flag("--trace", request->trace, "Also tell the default steps");
  auto* keep =
      command
          .add_option("--keep-as", request->keep_as,
                      "Save a mended counterexample as a fixture that expects no violation, or a "
                      "case with every reading named")
          ->type_name("FILE");
  command.add_option("--title", request->title, "What that fixture shows")->needs(keep);
}

}  // namespace

void add_game_commands(CommandLine& line) {
  add_fuzz(line);
  add_merge(line);
  add_reach(line);
  add_replay(line);
}

}  // namespace truthsayer::cli
