#include "cli/command_line.hpp"

#include <fmt/core.h>

#include "cli/commands/gate/withdraw.hpp"
#include "formats/choices.hpp"
#include "formats/text.hpp"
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
  const Arguments arguments(argc, argv);
  json_ = arguments.has("--json");  // So that a usage error is JSON too.
  try {
    arguments.protect_inputs();
    if (argc > 1) require_known_command(app_, arguments.command());
    arguments.require_sound();
    app_.parse(argc, argv);
    return finish(chosen_());
  } catch (const CLI::Success& success) {
    return app_.exit(success);
  } catch (const CLI::ParseError& error) {
    return refuse(arguments, fmt::format("{} (see --help)", error.what()));
  } catch (const InputError& error) {
    return refuse(arguments, error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return refuse(arguments, fmt::format("{}: {}", error.path1().string(), error.code().message()));
  } catch (const std::exception& error) {
    refuse(arguments, fmt::format("internal error: {}", error.what()));
    return exit_code_of(commands::Verdict::Inconclusive);
  }
}

int CommandLine::finish(const commands::Outcome& outcome) const {
  using commands::Verdict;
  const std::string text = reports::printable(json_ ? one_line(outcome.data) + "\n" : outcome.text);
  std::cout << (!json_ && reports::wants_colour() ? reports::coloured(text) : text) << std::flush;
  if (!std::cout) {
    if (errno != EPIPE) complain("cannot write to standard output");
    return commands::kBadInputExit;
  }
  if (outcome.bad_input && outcome.verdict != Verdict::Fail) return commands::kBadInputExit;
  return exit_code_of(
      worse_of(outcome.verdict, commands::interrupted ? Verdict::Inconclusive : Verdict::Pass));
}

int CommandLine::refuse(const Arguments& arguments, const std::string& cause) const {
  complain(cause);
  if (json_) std::cout << text_line("{}", one_line({{"error", cause}})) << std::flush;
  withdraw_report(arguments, cause);
  return commands::kBadInputExit;
}

void CommandLine::withdraw_report(const Arguments& arguments, const std::string& cause) const {
  const std::string command = arguments.command();
  const bool always_reports = command == "check" || command == "show";
  std::vector<std::string> folders = arguments.values_of(always_reports ? "--out" : "--report");
  std::erase_if(folders, [](const auto& name) { return name.empty() || name.starts_with('-'); });
  if (always_reports && folders.empty()) {
    const std::string usual = app_.get_subcommand(command)->get_option("--out")->get_default_str();
    if (std::error_code error; std::filesystem::exists(usual, error)) folders.push_back(usual);
  }
  for (const std::string& folder : folders) commands::withdraw_report(folder, command, cause);
}

CLI::Validator seconds_within(double least, double most) {
  const auto fault_in = [=](const std::string& text) {
    double seconds = 0;
    if (CLI::detail::lexical_cast(text, seconds) && seconds >= least && seconds <= most)
      return std::string();
    return fmt::format("'{}' is not a number of seconds from {} to {}", text, least, most);
  };
  return {fault_in, "SECONDS"};
}

void RulingFlags::add_to(CLI::App& command) {
  command.add_option("--rulings", file_, "A ruling file")->type_name("FILE");
  command.add_option("--ruling", assignments_, "Choose one reading; may be repeated")
      ->type_name("NAME=READING")
      ->allow_extra_args(false);
}

Set<Reading> RulingFlags::pinned(Set<Reading> base) const {
  if (!in_file_) in_file_ = file_.empty() ? Set<Reading>{} : load_ruling_file(file_);
  const auto pin = [&](Reading reading) {
    base = (base - readings_of(ruling_of(reading))).with(reading);
  };
  for (const Reading reading : *in_file_) pin(reading);
  for (const std::string& assignment : assignments_) pin(reading_from(assignment));
  return base;
}

Rulings RulingFlags::rulings(Set<Reading> base) const {
  Rulings rulings;
  for (const Reading reading : pinned(base)) rulings.choose(reading);
  return rulings;
}

}  // namespace truthsayer::cli
