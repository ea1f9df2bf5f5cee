#include "cli/commands/rules_text.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {
namespace {

constexpr std::size_t kMostNamed = 3;

std::string some_of(const Json& list) {
  std::vector<std::string> names = list;
  if (names.size() <= kMostNamed) return fmt::format("{}", fmt::join(names, ", "));
  names.resize(kMostNamed);
  return fmt::format("{} and {} more", fmt::join(names, ", "), list.size() - kMostNamed);
}

std::vector<std::string> checks_of(const Json& clause) {
  const Json& rules = clause.at("rules");
  const Json& theorems = clause.at("theorems");
  const Json& fixtures = clause.at("fixtures");
  std::vector<std::string> checks{
      rules.empty() ? "In no rule: left to the referee's own code, which the solver does not see"
                    : "Refereed in play, by the rule " + some_of(rules)};
  if (!theorems.empty()) checks.push_back("Part of the theorem " + some_of(theorems));
  if (!fixtures.empty()) checks.push_back("Tested on the engine by " + some_of(fixtures));
  return checks;
}

std::string marks_of(const Json& reading) {
  std::vector<std::string_view> marks;
  if (reading.at("default") == true) marks.emplace_back("default");
  if (reading.at("in_force") == true && marks.empty()) marks.emplace_back("chosen");
  return marks.empty() ? "" : fmt::format(" ({})", fmt::join(marks, ", "));
}

std::string totals_of(const Json& listing) {
  const std::vector<std::string> unchecked = listing.at("unchecked");
  return fmt::format("{} clause(s), {} ruling(s). {}\n", listing.at("clauses").size(),
                     listing.at("rulings").size(),
                     unchecked.empty()
                         ? "Every verb and site has a contract in the model."
                         : fmt::format("Unchecked, with no contract in the model: {}.",
                                       fmt::join(unchecked, ", ")));
}

}  // namespace

std::string rules_as_text(const Json& listing) {
  std::string text;
  for (const Json& clause : listing.at("clauses")) {
    text += fmt::format("{} ({}, {})\n  {}\n  {}.\n\n", text_at(clause, "id"),
                        text_at(clause, "status"), text_at(clause, "source"),
                        text_at(clause, "text"), fmt::join(checks_of(clause), ".\n  "));
  }
  for (const Json& ruling : listing.at("rulings")) {
    text += fmt::format("Ruling {} (on {})\n  {}\n", text_at(ruling, "id"),
                        text_at(ruling, "clause"), text_at(ruling, "question"));
    for (const Json& reading : ruling.at("readings")) {
      text += fmt::format("  - {}{}: {}\n", text_at(reading, "name"), marks_of(reading),
                          text_at(reading, "meaning"));
    }
    text += '\n';
  }
  return text + totals_of(listing);
}

std::string rules_as_markdown(const Json& listing) {
  std::string text = "# Rule reference\n\n" + totals_of(listing);
  std::string family;
  for (const Json& clause : listing.at("clauses")) {
    const std::string id = text_at(clause, "id");
    if (const std::string own = id.substr(0, id.find('.')); own != family) {
      family = own;
      text += fmt::format(
          "\n## {}\n\n| Clause | Text | Status | Source | Checks |\n|---|---|---|---|---|\n",
          family);
    }
    text += fmt::format("| `{}` | {} | {} | {} | {}. |\n", id,
                        boost::replace_all_copy(text_at(clause, "text"), "|", "\\|"),
                        text_at(clause, "status"), text_at(clause, "source"),
                        fmt::join(checks_of(clause), ". "));
  }
  if (!listing.at("rulings").empty()) text += "\n## Rulings\n";
  for (const Json& ruling : listing.at("rulings")) {
    text += fmt::format("\n### {}\n\nOn `{}`. {}\n\n", text_at(ruling, "id"),
                        text_at(ruling, "clause"), text_at(ruling, "question"));
    for (const Json& reading : ruling.at("readings")) {
      text += fmt::format("- `{}`{}: {}\n", text_at(reading, "name"), marks_of(reading),
                          text_at(reading, "meaning"));
    }
  }
  return text;
}

}  // namespace truthsayer::commands
