// The commands that reason about the model alone: prove and explore.
#include "cli/command_line.hpp"
#include "cli/commands/explore.hpp"
#include "cli/commands/prove.hpp"
#include "components/setup.hpp"

namespace truthsayer::cli {
namespace {

void add_prove(CommandLine& line) {
  const auto request = std::make_shared<commands::ProveRequest>();
  const auto rulings = std::make_shared<RulingFlags>();
  CLI::App& command = line.add("prove", "Prove theorems about the model's rules with Z3",
                               "prove battle.seven-counters privacy", [request, rulings] {
                                 request->options.pinned = rulings->pinned();
                                 return commands::prove(*request);
                               });
  command.add_option("ids", request->ids, "Theorems or families of them; all by default")
      ->type_name("ID");
  command.add_option("--smt2", request->smt2, "Write each query there as SMT-LIB")
      ->type_name("DIR");
  command.add_flag("--cvc5", request->cvc5, "Have cvc5 check every query again");
  command.add_flag("--verbose", request->verbose, "List every obligation, bound and witness");
  command.add_option("--budget", request->options.budget, "Z3's resource units for each query")
      ->check(CLI::Range(1U, std::numeric_limits<unsigned>::max()))
      ->capture_default_str();
  rulings->add_to(command);
}

void add_explore(CommandLine& line) {
  const auto request = std::make_shared<commands::ExploreRequest>();
  const auto rulings = std::make_shared<RulingFlags>();
  CLI::App& command = line.add("explore", "Search a slice of the model exhaustively",
                               "explore nexus-custody --seats 4", [request, rulings] {
                                 request->rulings = rulings->rulings();
                                 return commands::explore(*request);
                               });
  command.add_option("slice", request->slice, "All by default" + commands::describe_slices())
      ->type_name("SLICE");
  command.add_option("--seats", request->seats, "How many; each slice has its usual number")
      ->check(CLI::Range(static_cast<int>(kFewestSeats), static_cast<int>(kMostSeats)));
  command.add_option("--memory", request->mebibytes, "Give up past so many MiB of stored states")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()))
      ->capture_default_str();
  rulings->add_to(command);
}

}  // namespace

void add_proof_commands(CommandLine& line) {
  add_prove(line);
  add_explore(line);
}

}  // namespace truthsayer::cli
