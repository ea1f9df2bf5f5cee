// The commands that connect other engines: ask, audit, conform and export.
#include <iostream>

#include "cli/command_line.hpp"
#include "cli/commands/ask.hpp"
#include "cli/commands/export.hpp"
#include "cli/commands/gate/outside_stages.hpp"
#include "formats/files.hpp"

namespace truthsayer::cli {
namespace {

using ReportFolder = std::optional<std::filesystem::path>;

void add_report(CLI::App& command, ReportFolder& folder) {
  command.add_option("--report", folder, "Also write report.html, report.json and junit.xml there")
      ->type_name("DIR");
}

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

void add_audit(CommandLine& line) {
  struct Flags {
    commands::AuditRequest request;
    ReportFolder report;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      line.add("audit", "Check another engine's traces, saved games or room database",
               "audit game.jsonl.gz rooms.sqlite", [flags] {
                 flags->request.rulings = flags->rulings.rulings();
                 if (!flags->report) return audit(flags->request);
                 return audit(flags->request, *flags->report, flags->rulings.pinned());
               });
  command
      .add_option("files", flags->request.files, "Traces, recordings, saved games, SQLite files")
      ->required()
      ->type_name("FILE");
  command.add_flag("--strict", flags->request.strict,
                   "Notes exit 1, or 3 if they are only about what was unchecked");
  add_report(command, flags->report);
  flags->rulings.add_to(command);
}

void add_conform(CommandLine& line) {
  struct Flags {
    commands::ConformRequest request;
    ReportFolder report;
    std::vector<std::string> only;
    RulingFlags rulings;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      line.add("conform", "Compare another engine's answers with the model's",
               "conform --repo ../Dune", [flags] {
                 commands::ConformRequest& request = flags->request;
                 auto& [file, profile] = request.profile;
                 if (!file.empty()) profile = properties::load_profile(file);
                 request.rulings = flags->rulings.rulings(profile.readings);
                 if (request.repo) protect_input(*request.repo / "game");
                 if (!flags->only.empty()) request.questions = {};
                 for (const std::string& name : flags->only)
                   request.questions.insert(id_from<bridge::Question>("question", name));
                 if (!flags->report) return conform(request);
                 return conform(request, *flags->report, flags->rulings.pinned(profile.readings));
               });
  commands::ConformRequest& request = flags->request;
  command.add_option("--repo", request.repo, "A checkout of Quintine/Dune")->type_name("DIR");
  auto* recorded =
      command
          .add_option("--recorded", request.recorded, "Stored queries and answers; may be repeated")
          ->type_name("FILE")
          ->allow_extra_args(false);
  command.add_option("command", request.command, "After --, a program that answers as `ask` does");
  command.add_option("--only", flags->only, "Put only these questions to a program")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->excludes(recorded);
  command
      .add_option("--profile", request.profile.file,
                  "The engine's readings, what it has not built, and what is accepted")
      ->type_name("FILE");
  command.add_option("--seed", request.seed, "Selects the sample of the large domains")
      ->capture_default_str();
  command.add_option("--timeout", request.timeout, "Seconds to wait for each answer")
      ->check(seconds_within(0.01, 86400.0))
      ->capture_default_str();
  command.add_flag("!--no-shrink", request.shrink, "Leave each mismatch as it was asked");
  command.add_option("--out", request.out, "Save the mismatches, which `export` reads")
      ->type_name("FILE");
  add_report(command, flags->report);
  flags->rulings.add_to(command);
}

void add_export(CommandLine& line) {
  struct Flags {
    commands::ExportRequest request;
    std::string format;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      line.add("export", "Write fixtures and mismatches for other tools",
               "export fixture.json --format node-test --out ../Dune/tests", [flags] {
                 flags->request.format = id_from<commands::ExportFormat>("format", flags->format);
                 return export_files(flags->request);
               });
  command
      .add_option("fixtures", flags->request.files, "Fixtures, findings, or reports of `conform`")
      ->type_name("FILE");
  command.add_option("--format", flags->format, "node-test, itf, trace or game")->required();
  command.add_option("--games", flags->request.games, "Also write so many random games")
      ->check(CLI::Range(1, 1000000));
  command.add_option("--seed", flags->request.seed, "Selects those games")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command.add_option("--out", flags->request.out, "Where the files go")
      ->required()
      ->type_name("DIR");
}

}  // namespace

void add_bridge_commands(CommandLine& line) {
  add_ask(line);
  add_audit(line);
  add_conform(line);
  add_export(line);
}

}  // namespace truthsayer::cli
