// Collects the sections of a run, and writes report.json, junit.xml and report.html.
#pragma once

#include <functional>

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"
#include "reports/report.hpp"

namespace truthsayer::commands {

// One section, and what the command behind it gave.
struct Stage {
  reports::Section section;
  Outcome outcome;
};

class Publisher {
 public:
  // Starts by writing an inconclusive report, so that a run which dies leaves no older "pass".
  // The commands that it suggests will pin the same readings.
  Publisher(std::string command, std::filesystem::path out, Set<Reading> pinned = {});

  // A section is never better than its command's own verdict. After Ctrl-C nothing more is run.
  // A stage's InputError ends the run, unless it would hide a failure that was found before.
  void run(std::string_view title, const std::function<Stage()>& stage);
  void not_checked(std::string limit) { report_.not_checked.push_back(std::move(limit)); }
  const Json& results() const { return results_; }

  Outcome finish() const;
  std::string pointer_to_page() const;

 private:
  Stage attempt(std::string_view title, const std::function<Stage()>& stage) const;

  reports::Report report_;
  std::filesystem::path out_;
  Set<Reading> pinned_;
  Json results_ = Json::object();
  bool bad_input_ = false;
};

}  // namespace truthsayer::commands
