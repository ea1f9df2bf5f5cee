// The commands that report: check, show and rules.
#include <thread>

#include "cli/command_line.hpp"
#include "cli/commands/case_words.hpp"
#include "cli/commands/check.hpp"
#include "cli/commands/rules.hpp"

namespace truthsayer::cli {
namespace {

void add_out(CLI::App& command, std::filesystem::path& out) {
  command.add_option("--out", out, "Where report.html, report.json and junit.xml go")
      ->type_name("DIR")
      ->capture_default_str();
}

Set<commands::GatePart> parts_from(const std::vector<std::string>& names) {
  Set<commands::GatePart> parts;
  for (const std::string& name : names) parts.insert(id_from<commands::GatePart>("part", name));
  return parts;
}

void add_check(CommandLine& line) {
  struct Flags {
    commands::CheckRequest request;
    std::vector<std::string> only;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      line.add("check", "Run the release gate", "check --release --out reports/latest", [flags] {
        flags->request.readings = flags->rulings.pinned();
        if (!flags->only.empty()) flags->request.only = parts_from(flags->only);
        return check(flags->request);
      });
  commands::CheckRequest& request = flags->request;
  request.jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_flag("--release", request.release, "The long campaign and the larger searches");
  add_out(command, request.out);
  command.add_option("--only", flags->only, "Run just these parts, such as replay,prove")
      ->delimiter(',')
      ->type_name("A,B");
  command.add_option("--seed", request.seed, "Selects the random games")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--games", request.games, "How many random games, if not the usual number")
      ->check(CLI::Range(1, std::numeric_limits<std::int32_t>::max()));
  command.add_option("--jobs", request.jobs, "Threads; one for each core by default")
      ->check(CLI::Range(1, 1024));
  command.add_option("--fixtures", request.fixtures, "Replay these in place of the shipped ones")
      ->type_name("DIR");
  command.add_option("--cases", request.cases, "Play these in place of the shipped ones")
      ->type_name("DIR");
  command.add_option("--referee", request.refereed, "Also judge another engine's games")
      ->type_name("FILE");
  command.add_option("--treachery", request.treachery, "Also judge treachery.online, built there")
      ->type_name("DIR");
  command.add_option("--their-games", request.their_games, "How many games that engine plays")
      ->check(CLI::Range(1, std::numeric_limits<std::int32_t>::max()));
  command
      .add_option("--profile", request.profile, "Its readings, unbuilt rules and accepted causes")
      ->type_name("FILE");
  command.add_option("--audit", request.audited, "Also audit another engine's files")
      ->type_name("FILE");
  command.add_option("--recorded", request.recorded, "Also compare its stored answers")
      ->type_name("FILE");
  command.add_option("--repo", request.repo, "Also question a checkout of Quintine/Dune")
      ->type_name("DIR");
  flags->rulings.add_to(command);
}

void add_show(CommandLine& line) {
  const auto request = std::make_shared<commands::ShowRequest>();
  CLI::App& command = line.add("show", "Write a report that steps through fixtures and cases",
                               "show game.json --out viewer", [request] { return show(*request); });
  command.add_option("fixtures", request->fixtures, "Fixtures and cases")
      ->required()
      ->type_name("FILE");
  add_out(command, request->out);
}

void add_rules(CommandLine& line) {
  struct Flags {
    commands::RulesRequest request;
    bool cases = false;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = line.add("rules", "List clauses and rulings, and how each is checked",
                               "rules nexus.emperor", [flags] {
                                 if (flags->cases) return commands::case_words(flags->request.id);
                                 flags->request.rulings = flags->rulings.rulings();
                                 return rules(flags->request);
                               });
  command.add_option("id", flags->request.id, "A clause, the first parts of one, or a ruling")
      ->type_name("ID");
  auto* markdown =
      command.add_flag("--markdown", flags->request.markdown, "Print a Markdown reference");
  command
      .add_flag("--cases", flags->cases,
                "List the ids and fields that a case may use; ID picks a heading, such as card")
      ->excludes(markdown);
  flags->rulings.add_to(command);
}

}  // namespace

void add_gate_commands(CommandLine& line) {
  add_check(line);
  add_show(line);
  add_rules(line);
}

}  // namespace truthsayer::cli
