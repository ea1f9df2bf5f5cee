#include "cli/commands/referee_report.hpp"

#include <fmt/format.h>

#include <ranges>

#include "formats/shell.hpp"
#include "formats/text.hpp"
#include "properties/follower/departure_case.hpp"

namespace truthsayer::commands {
namespace {

using properties::Cause;
using properties::Departure;
using properties::Findings;

Json ids_of(const Departure& departure) {
  Json ids = Json::array();
  for (const model::Clause* clause : departure.clauses) ids.push_back(clause->id());
  return ids;
}

std::string profile_line(Reading reading) {
  return fmt::format(R"("{}": "{}")", id_of(ruling_of(reading)), name_of(reading));
}

Json to_json(const Departure& departure, const Cause& cause) {
  Json entry{{"file", departure.file},       {"step", departure.stamp.step},
             {"turn", departure.stamp.turn}, {"phase", id_of(departure.stamp.phase)},
             {"cause", departure.cause},     {"kind", id_of(departure.kind)},
             {"clauses", ids_of(departure)}, {"move", departure.move},
             {"detail", departure.detail},   {"accepted", cause.accepted.has_value()}};
  if (!departure.why.empty()) entry["why"] = departure.why;
  if (departure.reading != Reading::None) entry["reading"] = id_of(departure.reading);
  return entry;
}

std::string indented_lines(std::string_view text) {
  std::string lines;
  for (const auto line : std::views::split(text, '\n'))
    lines += text_line("    {}", std::string_view(line.begin(), line.end()));
  return lines;
}

std::string text_of(const std::string& id, const Cause& cause) {
  const Departure& example = cause.example;
  std::string text = text_line("{}, seen {} time(s)", id, cause.count);
  text += text_line("  {}, step {} (turn {}, {}): {}", example.file, example.stamp.step,
                    example.stamp.turn, id_of(example.stamp.phase), example.move);
  text += indented_lines(example.detail);
  const model::Clause& clause = *example.clauses.front();
  text += text_line("  {} ({}, {}): {}", clause.id(), id_of(clause.status()),
                    id_of(clause.source()), clause.text());
  if (!example.why.empty()) text += text_line("  {}", example.why);
  if (example.reading != Reading::None) {
    text += text_line("  Another reading explains it: {}", meaning_of(example.reading));
    text += text_line("  In the profile's rulings: {}", profile_line(example.reading));
  }
  return text;
}

Json to_json(const std::string& id, const Cause& cause) {
  const model::Clause& clause = *cause.example.clauses.front();
  Json entry{{"cause", id},
             {"count", cause.count},
             {"accepted", cause.accepted.has_value()},
             {"clauses", ids_of(cause.example)},
             {"rule",
              {{"id", clause.id()},
               {"status", id_of(clause.status())},
               {"source", id_of(clause.source())},
               {"text", clause.text()}}},
             {"example", to_json(cause.example, cause)},
             {"text", text_of(id, cause)}};
  if (cause.accepted) entry["reason"] = *cause.accepted;
  if (cause.example.reading != Reading::None)
    entry["profile_line"] = profile_line(cause.example.reading);
  return entry;
}

// The verdict stands even where no case can be written.
std::string add_case(std::string id, const Cause& cause, const std::filesystem::path& out,
                     Json& described) {
  described["case"] = nullptr;
  if (!cause.evidence) return "";
  const auto [written, why_not] = case_for(cause.example, *cause.evidence);
  if (!written) return text_line("  No case: {}", why_not);
  std::ranges::replace(id, ':', '_');
  const std::filesystem::path file = out / "cases" / (id + ".json");
  try {
    save_case(file, *written);
  } catch (const InputError& error) {
    return text_line("  No case: {}", error.what());
  }
  described["case"] = file.string();
  return text_line("  Case: truthsayer replay {}", shell_word(file.string()));
}

// The commonest first.
template <class Map>
auto ranked(const Map& map, const auto& count_of) {
  std::vector<const typename Map::value_type*> entries;
  for (const auto& entry : map) entries.push_back(&entry);
  std::ranges::stable_sort(entries, std::greater{},
                           [&](const auto* entry) { return count_of(entry->second); });
  return entries;
}

void add_gaps(const Findings& findings, Outcome& outcome) {
  if (!findings.unjudged.empty()) outcome.text += "Moves not judged:\n";
  for (const auto* entry : ranked(findings.unjudged, std::identity{})) {
    const std::string& first = findings.first_unjudged.at(entry->first);
    outcome.data["unjudged"].push_back(
        {{"reason", entry->first}, {"moves", entry->second}, {"first", first}});
    outcome.text += text_line("  {:>6}  {} (first in {})", entry->second, entry->first, first);
  }
  if (!findings.unchecked.empty()) outcome.text += "Not checked:\n";
  for (const auto* entry : ranked(findings.unchecked, std::identity{})) {
    outcome.data["unchecked"].push_back({{"what", entry->first}, {"times", entry->second}});
    outcome.text += text_line("  {:>6}  {}", entry->second, entry->first);
  }
}

}  // namespace

Outcome referee_report(const Findings& findings, const std::vector<std::string>& errors,
                       const std::filesystem::path& out) {
  Outcome outcome;
  outcome.data = {{"games", findings.games},
                  {"moves", {{"recorded", findings.recorded}, {"judged", findings.judged}}},
                  {"judged_enough", findings.judged_enough()},
                  {"attempts", findings.attempts},
                  {"departures", Json::array()},
                  {"causes", Json::array()},
                  {"unjudged", Json::array()},
                  {"unchecked", Json::array()},
                  {"errors", errors}};
  int accepted = 0;
  for (const auto* entry : ranked(findings.causes, [](const Cause& one) { return one.count; })) {
    const auto& [id, cause] = *entry;
    for (const Departure& departure : cause.sightings)
      outcome.data["departures"].push_back(to_json(departure, cause));
    Json described = to_json(id, cause);
    const std::string about_case = cause.accepted ? "" : add_case(id, cause, out, described);
    outcome.data["causes"].push_back(std::move(described));
    accepted += cause.accepted ? 1 : 0;
    outcome.text += cause.accepted ? text_line("{}, seen {} time(s), is accepted: {}", id,
                                               cause.count, *cause.accepted)
                                   : text_of(id, cause) + about_case;
    outcome.text += "\n";
  }
  add_gaps(findings, outcome);
  const double share = static_cast<double>(findings.judged) /
                       static_cast<double>(std::max<std::int64_t>(1, findings.recorded));
  const std::string summary = fmt::format(
      "{} game(s): {} of {} moves judged ({:.1f}%), and {} more that were not played; {} cause(s) "
      "of departure, {} of them accepted",
      findings.games, findings.judged, findings.recorded, std::floor(1000 * share) / 10,
      findings.attempts, findings.causes.size(), accepted);
  outcome.data["summary"] = summary;
  outcome.text += summary + ".\n";

  for (const std::string& error : errors) complain(error);
  outcome.bad_input = !errors.empty();
  if (!findings.judged_enough() || interrupted) {
    outcome.verdict = Verdict::Inconclusive;
    outcome.text += interrupted ? "Stopped before the end.\n"
                                : fmt::format("Under {}% of the moves were judged.\n",
                                              properties::kLeastJudged);
  }
  if (findings.has_new_cause()) outcome.verdict = Verdict::Fail;
  return outcome;
}

}  // namespace truthsayer::commands
