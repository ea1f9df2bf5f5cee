// The flags of `ambiguities` and `readings`.
#include "cli/commands/ambiguities.hpp"

#include "cli/command_line.hpp"
#include "cli/commands/readings.hpp"
#include "formats/choices.hpp"

namespace truthsayer::cli {

void add_ambiguities(CommandLine& line) {
  struct Flags {
    commands::AmbiguitiesRequest request;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add("ambiguities", "Find where rules together have no single answer",
                               "ambiguities homeworld.salusa-secundus", [flags] {
                                 flags->request.pinned = flags->rulings.pinned();
                                 return ambiguities(flags->request);
                               });
  commands::AmbiguitiesRequest& request = flags->request;
  const auto path = [&](const char* name, std::optional<std::filesystem::path>& target,
                        const char* help) {
    return command
        .add_option_function<std::string>(
            name, [&target](const std::string& text) { target = text; }, help)
        ->type_name("FILE");
  };
  command
      .add_option("words", request.only, "Only findings with one of these in their id or clauses")
      ->type_name("WORD");
  flags->rulings.add_to(command);
  command
      .add_option_function<std::string>(
          "--against",
          [&request](const std::string& file) { request.against = load_ruling_file(file); },
          "Show what differs between the readings in force and this ruling file")
      ->type_name("FILE");
  path("--house-rules", request.house_rules, "Search with these clauses added");
  path("--precedence", request.precedence, "A precedence graph in place of the shipped one");
  path("--reviewed", request.reviewed, "Reviewed findings, on top of the shipped ones");
  path("--out", request.out, "Write findings.json and the games here")->type_name("DIR");
  constexpr double kLongestSearch = 1e6;
  command.add_option("--time", request.seconds, "Seconds to look for the games that are missing")
      ->check(seconds_within(0, kLongestSearch));
  command.add_option("--steps", request.steps, "The same budget in steps, so that results repeat")
      ->check(CLI::NonNegativeNumber);
  command.add_option("--seed", request.seed, "Selects the search for games")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
}

void add_readings(CommandLine& line) {
  const auto request = std::make_shared<commands::ReadingsRequest>();
  CLI::App& command = line.add("readings", "Show a game that each reading changes",
                               "readings terror-stack", [request] { return readings(*request); });
  command.add_option("rulings", request->only, "Only these rulings, or NAME=READING")
      ->type_name("RULING");
  command.add_option("--steps", request->steps, "Steps of random play to look for missing games")
      ->check(CLI::NonNegativeNumber);
  command.add_option("--seed", request->seed, "Selects the search")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--out", request->out, "Where new games go")
      ->type_name("DIR")
      ->capture_default_str();
}

}  // namespace truthsayer::cli
