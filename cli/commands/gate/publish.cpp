#include "cli/commands/gate/publish.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/trim.hpp>
#include <chrono>

#include "cli/commands/gate/page_content.hpp"
#include "cli/commands/gate/withdraw.hpp"
#include "formats/files.hpp"
#include "formats/text.hpp"
#include "reports/render.hpp"

namespace truthsayer::commands {
namespace {

reports::Section unfinished(std::string_view title, const std::string& why) {
  return {"unfinished",
          std::string(title),
          reports::Basis::Tested,
          why,
          {{"unfinished", Verdict::Inconclusive, why}}};
}

// The flags follow the command's name, since `conform` may end with another program's words.
std::string pinning(Set<Reading> readings, std::string command) {
  const bool has_its_own = command.starts_with("truthsayer replay");
  if (command.empty() || has_its_own) return command;
  std::string flags;
  for (const Reading reading : readings) flags += fmt::format(" --ruling {}", id_of(reading));
  return command.insert(std::min(command.size(), command.find(' ', command.find(' ') + 1)), flags);
}

std::vector<std::string> names_of(Set<Reading> readings) {
  std::vector<std::string> names;
  for (const Reading reading : readings) names.emplace_back(id_of(reading));
  return names;
}

using Files = std::array<std::pair<const char*, std::string>, 3>;

Files files_of(const reports::Report& report, const Json& document) {
  return {{{"report.json", indented(document)},
           {"junit.xml", as_junit(report)},
           {"report.html", reports::as_html(page_content(report, document))}}};
}

// One file that cannot be written does not keep the others from being replaced. Gives its cause. A
// pipe holds no older report, and its reader waits for the real one.
std::optional<std::string> write_no_verdict(const std::filesystem::path& folder,
                                            reports::Report report, const std::string& why) {
  report.sections = {unfinished("This run", why)};
  std::optional<std::string> fault;
  for (const auto& [name, text] : files_of(report, as_json(report, Json::object()))) {
    if (std::error_code error; std::filesystem::is_other(folder / name, error)) continue;
    try {
      write_whole(folder / name, text);
    } catch (const InputError& error) {
      fault = fault.value_or(error.what());
    }
  }
  return fault;
}

}  // namespace

void withdraw_report(const std::filesystem::path& folder, const std::string& command,
                     const std::string& cause) {
  write_no_verdict(folder, {command}, cause);
}

Publisher::Publisher(std::string command, std::filesystem::path out, Set<Reading> pinned)
    : report_{.command = std::move(command), .rulings = names_of(pinned)},
      out_(std::move(out)),
      pinned_(pinned) {
  if (const auto fault = write_no_verdict(out_, report_, "it has not reached its end"))
    throw InputError(*fault);
}

Stage Publisher::attempt(std::string_view title, const std::function<Stage()>& stage) const {
  if (interrupted) return {unfinished(title, "interrupted before it began")};
  try {
    return stage();
  } catch (const InputError& error) {
    if (verdict_of(report_) != Verdict::Fail) throw;
    return {unfinished(title, error.what()), {.bad_input = true}};
  }
}

void Publisher::run(std::string_view title, const std::function<Stage()>& stage) {
  const auto start = std::chrono::steady_clock::now();
  auto [section, outcome] = attempt(title, stage);
  section.title = title;
  section.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (interrupted || outcome.bad_input)
    outcome.verdict = worse_of(outcome.verdict, Verdict::Inconclusive);
  if (outcome.verdict > verdict_of(section))
    section.items.push_back({section.id, outcome.verdict, boost::trim_copy(outcome.text)});
  for (reports::Item& item : section.items) item.reproduce = pinning(pinned_, item.reproduce);
  std::ranges::copy(section.not_checked, std::back_inserter(report_.not_checked));
  bad_input_ = bad_input_ || outcome.bad_input;
  results_[section.id] = std::move(outcome.data);
  report_.sections.push_back(std::move(section));
}

Outcome Publisher::finish() const {
  const Json document = as_json(report_, results_);
  for (const auto& [name, text] : files_of(report_, document)) write_whole(out_ / name, text);
  return {verdict_of(report_), document, as_text(report_) + pointer_to_page(), bad_input_};
}

std::string Publisher::pointer_to_page() const {
  return text_line("Report: {}", (out_ / "report.html").string());
}

}  // namespace truthsayer::commands
