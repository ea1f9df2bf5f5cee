#include "cli/commands/gate/game_stages.hpp"

#include <fmt/format.h>

#include "cli/commands/gate/coverage.hpp"
#include "formats/shell.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

using reports::Item;

std::string replay_command(const std::string& file) {
  return "truthsayer replay " + shell_word(file);
}

Item violation_item(const Json& violation) {
  const auto text = [&](const char* key) { return violation.at(key).get<std::string>(); };
  const Json& seat = violation.at("seat");
  return {fmt::format("{} at {}", text("invariant"), text("site")), Verdict::Fail,
          fmt::format("Clause {}{}, in {} game(s): {}\n{}", text("clause"),
                      seat.is_null() ? "" : ", seat " + text("seat"),
                      violation.at("games").get<std::int64_t>(), text("detail"),
                      fmt::join(violation.at("story").get<std::vector<std::string>>(), "\n")),
          replay_command(text("fixture")), text("fixture")};
}

Item fixture_item(const CorpusEntry& entry) {
  if (entry.unreadable) return {entry.name, Verdict::Inconclusive, *entry.unreadable};
  const properties::Replay& replay = entry.replay;
  Item item{entry.name, Verdict::Pass, entry.title, replay_command(entry.file), entry.file};
  // A counterexample that still breaks the rules is as expected, and is still a fault.
  if (replay.surprise || replay.violation) {
    item.verdict = Verdict::Fail;
    item.detail = "Title: " + escaped(entry.title);
  }
  if (replay.surprise) item.detail += "\nNot as expected: " + *replay.surprise;
  if (replay.violation) item.detail += "\n" + explain(*replay.violation);
  return item;
}

Coverage coverage_of(const Json& results) {
  Coverage coverage;
  const auto add = [](const Json& counts, TimesFired& times) {
    for (const auto& clause : counts.items())
      times[clause.key()] += clause.value().get<std::int64_t>();
  };
  for (const char* source : {"fuzz", "fuzz-aimed", "replay", "cases"}) {
    if (!results.contains(source)) continue;
    add(results.at(source).at("clauses"), coverage.fired);
    add(results.at(source).at("refusals"), coverage.refused);
  }
  return coverage;
}

}  // namespace

Stage fuzz_stage(const FuzzRequest& request) {
  Stage stage{{.id = "fuzz"}, fuzz(request)};
  const Json& data = stage.outcome.data;
  const auto number = [&](const char* key) { return data.at(key).get<std::int64_t>(); };
  stage.section.summary =
      fmt::format("{} games with seed {}, {} actions, {} kind(s) of violation", number("games"),
                  request.campaign.seed, number("actions"), data.at("violations").size());
  for (const Json& violation : data.at("violations"))
    stage.section.items.push_back(violation_item(violation));
  if (stage.section.items.empty()) {
    stage.section.items.push_back(
        {"random games", Verdict::Pass, fmt::format("{} reached a winner.", number("won"))});
  }
  return stage;
}

Stage corpus_stage(const std::vector<CorpusEntry>& corpus) {
  Stage stage{{.id = "replay"}};
  std::vector<Item>& items = stage.section.items;
  properties::Firings firings(model::all_clauses().size());
  properties::Firings refusals = firings;
  for (const CorpusEntry& entry : corpus) {
    items.push_back(fixture_item(entry));
    if (entry.unreadable) {
      stage.outcome.bad_input = true;
    } else {
      std::ranges::transform(firings, entry.replay.firings, firings.begin(), std::plus{});
      std::ranges::transform(refusals, entry.replay.refusals, refusals.begin(), std::plus{});
    }
  }
  stage.section.summary =
      fmt::format("{} of {} replay with no violation and as expected",
                  std::ranges::count(items, Verdict::Pass, &Item::verdict), corpus.size());
  if (corpus.empty())
    items.push_back({"corpus", Verdict::Inconclusive, "The folder is missing or empty."});
  std::ranges::transform(firings, refusals, firings.begin(), std::plus{});
  stage.outcome.data["clauses"] = firings_to_json(firings);
  stage.outcome.data["refusals"] = firings_to_json(refusals);
  return stage;
}

Stage folder_stage(const std::filesystem::path& folder) {
  Stage stage = corpus_stage(replay_corpus(folder));
  for (const std::filesystem::path& file : list_corpus(folder).others)
    stage.section.not_checked.push_back(
        fmt::format("the file {}, which ends in neither .json nor .gz", file.string()));
  return stage;
}

Stage case_stage(const std::filesystem::path& folder) {
  Stage stage = folder_stage(folder);
  stage.section.id = "cases";
  return stage;
}

Stage coverage_stage(const Json& results, bool every_clause) {
  const Coverage coverage = coverage_of(results);
  return {coverage_section(coverage, unchecked_families(), every_clause),
          {.data = {{"clauses", coverage.fired}}}};
}

Stage aimed_stage(FuzzRequest request, const Json& results) {
  constexpr std::int64_t kShareOfGames = 10;
  properties::CampaignOptions& campaign = request.campaign;
  for (const std::string& clause : idle_clauses(coverage_of(results)))
    campaign.aims.push_back(model::find_clause(clause)->index());
  campaign.games = (campaign.games + kShareOfGames - 1) / kShareOfGames;
  ++campaign.seed;
  request.coverage = false;
  request.out /= "aimed";
  Stage stage = fuzz_stage(request);
  stage.section.id = "fuzz-aimed";
  return stage;
}

}  // namespace truthsayer::commands
