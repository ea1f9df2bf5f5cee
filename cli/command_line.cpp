#include "cli/command_line.hpp"

#include <fmt/core.h>

#include "formats/choices.hpp"
#include "reports/terminal.hpp"

namespace truthsayer::cli {
namespace {

// CLI11 would say only that a command is required.
void require_known_command(const CLI::App& app, std::string_view word) {
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
  if (!word.starts_with('-') && std::ranges::find(names, word) == names.end())
    throw InputError(unknown_choice("command", word, names));
}

}  // namespace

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
  // Known before parsing, so that a usage error is JSON too.
  char** const end = std::find(argv, argv + argc, std::string_view("--"));
  json_ = std::find(argv, end, std::string_view("--json")) != end;
  try {
    if (argc > 1) require_known_command(app_, argv[1]);
    app_.parse(argc, argv);
    return finish(chosen_());
  } catch (const CLI::Success& success) {
    return app_.exit(success);
  } catch (const CLI::ParseError& error) {
    return refuse(fmt::format("{} (see --help)", error.what()));
  } catch (const InputError& error) {
    return refuse(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return refuse(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  } catch (const std::exception& error) {
    refuse(fmt::format("internal error: {}", error.what()));
    return exit_code_of(commands::Verdict::Inconclusive);
  }
}

int CommandLine::finish(const commands::Outcome& outcome) const {
  const std::string text = json_ ? one_line(outcome.data) + "\n" : reports::printable(outcome.text);
  std::cout << (!json_ && reports::wants_colour() ? reports::coloured(text) : text) << std::flush;
  if (!std::cout) throw InputError("cannot write to standard output");
  const bool only_bad_input = outcome.bad_input && outcome.verdict != commands::Verdict::Fail;
  return only_bad_input ? commands::kBadInputExit : exit_code_of(outcome.verdict);
}

int CommandLine::refuse(const std::string& cause) const {
  fmt::print(stderr, "truthsayer: {}\n", reports::printable(cause));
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
