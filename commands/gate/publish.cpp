#include "commands/gate/publish.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/trim.hpp>
#include <chrono>

#include "commands/gate/page_content.hpp"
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

}  // namespace

Publisher::Publisher(std::string command, std::filesystem::path out)
    : report_{std::move(command)}, out_(std::move(out)) {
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
  bad_input_ = bad_input_ || outcome.bad_input;
  results_[section.id] = std::move(outcome.data);
  report_.sections.push_back(std::move(section));
}

Outcome Publisher::finish() const {
  return {verdict_of(report_), write(report_),
          fmt::format("{}Report: {}\n", as_text(report_), (out_ / "report.html").string()),
          bad_input_};
}

Json Publisher::write(const reports::Report& report) const {
  Json document = as_json(report, results_);
  write_whole(out_ / "report.json", indented(document));
  write_whole(out_ / "junit.xml", as_junit(report));
  write_whole(out_ / "report.html", reports::as_html(page_content(report, document)));
  return document;
}

}  // namespace truthsayer::commands
