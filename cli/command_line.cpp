#include "cli/command_line.hpp"

#include <fmt/core.h>

#include "formats/choices.hpp"

namespace truthsayer::cli {

CommandLine::CommandLine()
    : app_("Verifies the rules of the Dune board game by refereed play and proof.", "truthsayer") {
  app_.set_version_flag("--version", "truthsayer " TRUTHSAYER_VERSION);
  app_.require_subcommand(1);
  app_.footer(
      "Exit codes: 0 everything holds, 1 a violation, 2 bad usage or input, 3 inconclusive.");
}

CLI::App& CommandLine::add(const std::string& name, const std::string& summary,
                           const std::string& example, std::function<commands::Outcome()> run) {
  CLI::App& command = *app_.add_subcommand(name, summary);
  command.add_flag("--json", json_, "Print one JSON object");
  command.footer("Example:\n  truthsayer " + example);
  command.callback([this, run = std::move(run)] { chosen_ = run; });
  return command;
}

int CommandLine::run(int argc, char** argv) {
  try {
    app_.parse(argc, argv);
    return finish(chosen_());
  } catch (const CLI::Success& success) {
    return app_.exit(success);
  } catch (const CLI::ParseError& error) {
    json_ = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    return refuse(fmt::format("{} (see --help)", error.what()));
  } catch (const InputError& error) {
    return refuse(error.what());
  }
}

int CommandLine::finish(const commands::Outcome& outcome) const {
  fmt::print("{}", json_ ? one_line(outcome.data) + "\n" : outcome.text);
  const bool only_bad_input = outcome.bad_input && outcome.verdict != commands::Verdict::Fail;
  return only_bad_input ? commands::kBadInputExit : exit_code_of(outcome.verdict);
}

int CommandLine::refuse(const std::string& cause) const {
  fmt::print(stderr, "truthsayer: {}\n", cause);
  if (json_) fmt::print("{}\n", one_line({{"error", cause}}));
  return commands::kBadInputExit;
}

void RulingFlags::add_to(CLI::App& command) {
  command.add_option("--rulings", file_, "A ruling file")->type_name("FILE");
  command.add_option("--ruling", assignments_, "Choose one reading; may be repeated")
      ->type_name("NAME=READING")
      ->allow_extra_args(false);
}

Set<Reading> RulingFlags::pinned() const {
  Set<Reading> readings = file_.empty() ? Set<Reading>{} : load_ruling_file(file_);
  for (const std::string& assignment : assignments_) {
    const Reading reading = reading_from(assignment);
    readings = (readings - readings_of(ruling_of(reading))).with(reading);
  }
  return readings;
}

Rulings RulingFlags::rulings() const {
  Rulings rulings;
  for (const Reading reading : pinned()) rulings.choose(reading);
  return rulings;
}

}  // namespace truthsayer::cli
