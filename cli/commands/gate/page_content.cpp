#include "cli/commands/gate/page_content.hpp"

#include <set>

#include "cli/commands/corpus.hpp"
#include "cli/commands/gate/coverage.hpp"
#include "cli/commands/gate/playback.hpp"
#include "cli/commands/rules.hpp"

namespace truthsayer::commands {
namespace {

Json board_to_json() {
  constexpr std::array kTerrains{"sand", "rock", "stronghold", "polar", "off-map"};
  Json locations = Json::array();
  for (const Place place : kBoard.locations) {
    const TerritoryPrint& territory = print_of(territory_of(place));
    Json neighbours = Json::array();
    for (const Place neighbour : neighbours_of(place)) neighbours.push_back(id_of(neighbour));
    locations.push_back({{"id", id_of(place)},
                         {"name", territory.name},
                         {"terrain", kTerrains.at(static_cast<std::size_t>(territory.terrain))},
                         {"sector", sector_of(place)},
                         {"neighbours", neighbours}});
  }
  return locations;
}

Json worlds_to_json() {
  Json worlds = Json::array();
  for (const World world : Worlds::all()) {
    const HomeworldCard& card = card_of(world);
    worlds.push_back({{"id", id_of(world)},
                      {"name", card.name},
                      {"native", id_of(card.native)},
                      {"high_from", card.high_from},
                      {"low_up_to", card.low_up_to}});
  }
  return worlds;
}

Json factions_to_json() {
  Json factions = Json::array();
  for (const Faction faction : Factions::all())
    factions.push_back({{"id", id_of(faction)}, {"name", sheet_of(faction).name}});
  return factions;
}

Json invariants_to_json() {
  Json invariants = Json::array();
  for (const model::Invariant invariant : Set<model::Invariant>::all())
    invariants.push_back({{"id", id_of(invariant)}, {"statement", statement_of(invariant)}});
  return invariants;
}

// The sections take turns, so that a large one does not crowd out the others.
std::vector<std::string> fixtures_to_show(const reports::Report& report) {
  std::set<std::tuple<bool, int, std::string>> ranked;
  for (const reports::Section& section : report.sections) {
    int position = 0;
    for (const reports::Item& item : section.items) {
      if (!item.fixture.empty())
        ranked.emplace(item.verdict == Verdict::Pass, position++, item.fixture);
    }
  }
  std::vector<std::string> files;
  for (const auto& [passed, position, file] : ranked) {
    if (files.size() < kMostGamesShown && std::ranges::count(files, file) == 0)
      files.push_back(file);
  }
  return files;
}

// A departure's case shows what the rules give. Its last frame says what the engine did.
void add_departure(const reports::Report& report, const std::string& file, Json& game) {
  for (const reports::Section& section : report.sections) {
    const auto item = std::ranges::find(section.items, file, &reports::Item::fixture);
    if (section.id != "referee" || item == section.items.end()) continue;
    Json frame = game["frames"].back();
    frame.update({{"kind", "violation"}, {"text", item->detail}, {"fired", Json::array()}});
    for (Json& view : frame["views"]) view = {{"changes", Json::object()}};
    game["frames"].push_back(std::move(frame));
  }
}

}  // namespace

Json page_content(const reports::Report& report, const Json& document) {
  Json games = Json::array();
  for (const std::string& file : fixtures_to_show(report)) {
    games.push_back(
        std::visit([](const auto& content) { return playback_of(content); }, replayable_at(file)));
    games.back()["fixture"] = file;
    add_departure(report, file, games.back());
  }
  return {{"report", document},
          {"games", games},
          {"board", board_to_json()},
          {"worlds", worlds_to_json()},
          {"factions", factions_to_json()},
          {"invariants", invariants_to_json()},
          {"required_faces", face_clauses()},
          {"clauses", clauses_to_json()}};
}

}  // namespace truthsayer::commands
