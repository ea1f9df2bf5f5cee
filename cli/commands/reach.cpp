#include "cli/commands/reach.hpp"

#include <fmt/format.h>

#include "cli/commands/replay.hpp"
#include "formats/text.hpp"
#include "properties/cases/fixture.hpp"

namespace truthsayer::commands {
namespace {

// Shrinking can lead two searches to one game; after this many in a row there are taken to be no
// more.
constexpr int kMostRepeats = 10;

std::string known_clause(const std::string& typed) {
  std::string id = folded(typed);
  if (model::find_clause(id) != nullptr) return id;
  std::vector<std::string_view> ids;
  for (const model::Clause* clause : model::all_clauses()) ids.push_back(clause->id());
  throw InputError(unknown_choice("clause", typed, ids) + "; `truthsayer rules` lists them");
}

std::vector<properties::Case> different_games(properties::ReachRequest search, int count) {
  std::vector<properties::Case> games;
  for (int repeats = 0; std::ssize(games) < count && repeats < kMostRepeats; ++search.seed) {
    const std::optional<properties::Case> game = properties::reach(search);
    if (!game) break;
    repeats = std::ranges::find(games, *game) == games.end() ? 0 : repeats + 1;
    if (repeats == 0) games.push_back(*game);
  }
  return games;
}

std::filesystem::path numbered(std::filesystem::path file, std::size_t number) {
  if (number == 1) return file;
  return file.replace_filename(
      fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
}

}  // namespace

Outcome reach(const ReachRequest& request) {
  properties::ReachRequest search = request.search;
  std::ranges::transform(search.clauses, search.clauses.begin(), known_clause);
  search.interrupted = &interrupted;
  const std::string wanted = fmt::format("{}", fmt::join(search.clauses, ", "));
  if (!properties::can_share_a_game(search.clauses))
    throw InputError(fmt::format("no roster lets {} share a game", wanted));

  Outcome outcome{
      .data = {{"clauses", search.clauses}, {"actions", nullptr}, {"fixtures", Json::array()}}};
  Json& fixtures = outcome.data["fixtures"];
  const std::string scope = search.within == properties::Scope::Game
                                ? ""
                                : fmt::format(" within one {}", id_of(search.within));
  for (const properties::Case& game : different_games(search, request.count)) {
    const properties::Fixture fixture{.title = fmt::format("Reaches {}{}", wanted, scope),
                                      .script = game,
                                      .fires = search.clauses};
    const std::filesystem::path file = numbered(request.out, fixtures.size() + 1);
    save_fixture(file, fixture);
    const std::vector<std::string> story = properties::replay(fixture).story;
    fixtures.push_back({{"file", file.string()}, {"actions", game.moves.size()}, {"story", story}});
    outcome.text += story_text(story) + text_line("{} non-default actions, saved as {}",
                                                  game.moves.size(), file.string());
  }
  if (!fixtures.empty()) outcome.data["actions"] = Json(outcome.data["fixtures"][0]["actions"]);
  if (const auto found = std::ssize(outcome.data["fixtures"]); found < request.count) {
    outcome.verdict = Verdict::Inconclusive;
    outcome.text += fmt::format(
        "Found {} of {} game(s) that fire {}{}. A larger --steps or another --seed may find "
        "more.\n",
        found, request.count, wanted, scope);
  }
  return outcome;
}

}  // namespace truthsayer::commands
