#include "cli/commands/gate/publish.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/trim.hpp>
#include <chrono>

#include "cli/commands/gate/page_content.hpp"
#include "formats/files.hpp"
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

}  // namespace

Publisher::Publisher(std::string command, std::filesystem::path out, Set<Reading> pinned)
    : report_{std::move(command)}, out_(std::move(out)), pinned_(pinned) {
  write({report_.command, {unfinished("This run", "it has not reached its end")}});
}

void Publisher::run(std::string_view title, const std::function<Stage()>& stage) {
  if (interrupted) {
    report_.sections.push_back(unfinished(title, "interrupted before it began"));
    return;
  }
  const auto start = std::chrono::steady_clock::now();
  auto [section, outcome] = stage();
  section.title = title;
  section.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (outcome.verdict > verdict_of(section))
    section.items.push_back({section.id, outcome.verdict, boost::trim_copy(outcome.text)});
  for (reports::Item& item : section.items) item.reproduce = pinning(pinned_, item.reproduce);
  bad_input_ = bad_input_ || outcome.bad_input;
  results_[section.id] = std::move(outcome.data);
  report_.sections.push_back(std::move(section));
}

Outcome Publisher::finish() const {
  return {verdict_of(report_), write(report_), as_text(report_) + pointer_to_page(), bad_input_};
}

std::string Publisher::pointer_to_page() const {
  return fmt::format("Report: {}\n", (out_ / "report.html").string());
}

Json Publisher::write(const reports::Report& report) const {
  Json document = as_json(report, results_);
  write_whole(out_ / "report.json", indented(document));
  write_whole(out_ / "junit.xml", as_junit(report));
  write_whole(out_ / "report.html", reports::as_html(page_content(report, document)));
  return document;
}

}  // namespace truthsayer::commands
