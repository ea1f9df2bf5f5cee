#include "cli/commands/readings.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/choices.hpp"
#include "formats/narration.hpp"
#include "formats/shipped.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/search/parting.hpp"

namespace truthsayer::commands {
namespace {

namespace fs = std::filesystem;

struct Witness {
  fs::path file;
  properties::Parting parting;
};

Set<Reading> chosen_by(const std::vector<std::string>& words) {
  Set<Reading> chosen = words.empty() ? Set<Reading>::all() : Set<Reading>{};
  for (const std::string& word : words) {
    const bool whole_ruling = word.find('=') == std::string::npos;
    const Ruling ruling =
        whole_ruling ? id_from<Ruling>("ruling", word) : ruling_of(reading_from(word));
    const bool all = whole_ruling or Rulings{}.has(reading_from(word));
    chosen |= all ? readings_of(ruling) : Set<Reading>{reading_from(word)};
  }
  return chosen.where([](Reading reading) { return not Rulings{}.has(reading); });
}

fs::path file_name_of(Reading reading) {
  return fmt::format("{}.{}.json", id_of(ruling_of(reading)), name_of(reading));
}

// A kept game counts only if the reading still changes it.
std::optional<Witness> kept_for(Reading reading, const fs::path& folder) {
  const fs::path file = folder / file_name_of(reading);
  if (not fs::exists(file)) return std::nullopt;
  const auto parting = properties::parting_of(properties::load_fixture(file).script, reading);
  return parting ? std::optional(Witness{file, *parting}) : std::nullopt;
}

void report(Reading reading, const Witness& witness, Outcome& outcome) {
  const properties::Parting& parting = witness.parting;
  const Ruling ruling = ruling_of(reading);
  const Reading written = parting.script.setup.rulings[ruling];
  const Reading other = written == reading ? Rulings{}[ruling] : reading;
  const std::string story =
      fmt::format("Turn {}, {}: {}. Under '{}' and then under '{}': {}", parting.script.until.turn,
                  id_of(parting.script.until.phase), narrate(parting.step), name_of(written),
                  name_of(other), parting.detail);
  outcome.data["readings"].push_back({{"id", id_of(reading)},
                                      {"changes", id_of(parting.kind)},
                                      {"detail", story},
                                      {"fixture", witness.file.string()}});
  outcome.text += fmt::format("{}  ({})\n  {}\n  Game: {}\n", id_of(reading), id_of(parting.kind),
                              story, witness.file.string());
}

}  // namespace

Outcome readings(const ReadingsRequest& request) {
  const Set<Reading> chosen = chosen_by(request.only);
  std::map<Reading, Witness> witnesses;
  for (const Reading reading : chosen) {
    for (const fs::path& folder : {shipped("corpus/readings"), request.out}) {
      if (witnesses.contains(reading)) break;
      if (const auto witness = kept_for(reading, folder)) witnesses.emplace(reading, *witness);
    }
  }
  const auto lacking = [&] {
    return chosen.where([&](Reading reading) { return not witnesses.contains(reading); });
  };
  properties::find_partings({lacking(), request.seed, request.steps, &interrupted},
                            [&](Reading reading, const properties::Parting& parting) {
                              const fs::path file = request.out / file_name_of(reading);
                              properties::save_fixture(
                                  file,
                                  {.title = fmt::format("{} changes this game", id_of(reading)),
                                   .script = parting.script});
                              witnesses.emplace(reading, Witness{file, parting});
                            });

  Outcome outcome{.data = {{"readings", Json::array()}, {"unplayed", Json::array()}}};
  for (const auto& [reading, witness] : witnesses) report(reading, witness, outcome);
  outcome.text +=
      fmt::format("{} of {} readings change a game.\n", witnesses.size(), chosen.size());
  for (const Reading reading : lacking()) {
    outcome.verdict = Verdict::Inconclusive;
    outcome.data["unplayed"].push_back(id_of(reading));
    outcome.text += fmt::format("No game for {}; --steps looks for one.\n", id_of(reading));
  }
  return outcome;
}

}  // namespace truthsayer::commands
