#include "cli/commands/readings.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/choices.hpp"
#include "formats/narration.hpp"
#include "formats/shipped.hpp"
#include "formats/text.hpp"
#include "properties/cases/case_replay.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/search/parting.hpp"

namespace truthsayer::commands {
namespace {

namespace fs = std::filesystem;

struct Witness {
  fs::path file;
  std::string_view changes;
  std::string detail;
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

fs::path file_name_of(Reading reading) { return fmt::format("{}.json", id_of(reading)); }

Witness witness_of(Reading reading, const fs::path& file, const properties::Parting& parting) {
  const Ruling ruling = ruling_of(reading);
  const Reading written = parting.script.setup.rulings[ruling];
  const Reading other = written == reading ? Rulings{}[ruling] : reading;
  return {file, id_of(parting.kind),
          fmt::format("Turn {}, {}: {}. Under '{}' and then under '{}': {}",
                      parting.script.until.turn, id_of(parting.script.until.phase),
                      narrate(parting.step), name_of(written), name_of(other), parting.detail)};
}

// A kept game counts only if the reading still changes it.
std::optional<Witness> game_for(Reading reading, const fs::path& folder) {
  const fs::path file = folder / file_name_of(reading);
  if (not fs::exists(file)) return std::nullopt;
  const auto parting = properties::parting_of(properties::load_fixture(file).script, reading);
  return parting ? std::optional(witness_of(reading, file, *parting)) : std::nullopt;
}

// A written case counts if it holds under the reading, and falls short under the default.
std::optional<Witness> case_for(Reading reading) {
  const fs::path file = shipped("corpus/cases/readings") / file_name_of(reading);
  if (not fs::exists(file)) return std::nullopt;
  properties::WrittenCase written = properties::case_from(Field::load(file));
  if (not written.setup.rulings.has(reading) or properties::replay(written).surprise)
    return std::nullopt;
  written.setup.rulings.choose(Rulings{}[ruling_of(reading)]);
  const properties::Replay by_default = properties::replay(written);
  if (not by_default.surprise or by_default.violation) return std::nullopt;
  return Witness{file, "case", written.title};
}

void report(Reading reading, const Witness& witness, Outcome& outcome) {
  outcome.data["readings"].push_back({{"id", id_of(reading)},
                                      {"changes", witness.changes},
                                      {"detail", witness.detail},
                                      {"file", witness.file.string()}});
  outcome.text += text_line("{}  ({})", id_of(reading), witness.changes) +
                  text_line("  {}", witness.detail) +
                  text_line("  Game: {}", witness.file.string());
}

}  // namespace

Outcome readings(const ReadingsRequest& request) {
  const Set<Reading> chosen = chosen_by(request.only);
  std::map<Reading, Witness> witnesses;
  for (const Reading reading : chosen) {
    for (const fs::path& folder : {shipped("corpus/readings"), request.out}) {
      if (witnesses.contains(reading)) break;
      if (const auto witness = game_for(reading, folder)) witnesses.emplace(reading, *witness);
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
                              witnesses.emplace(reading, witness_of(reading, file, parting));
                            });
  const std::size_t from_setup = witnesses.size();
  for (const Reading reading : lacking()) {
    if (const auto witness = case_for(reading)) witnesses.emplace(reading, *witness);
  }

  Outcome outcome{.data = {{"readings", Json::array()}, {"unplayed", Json::array()}}};
  for (const auto& [reading, witness] : witnesses) report(reading, witness, outcome);
  outcome.text +=
      fmt::format("{} of {} readings change a game (games from set-up: {}, written cases: {}).\n",
                  witnesses.size(), chosen.size(), from_setup, witnesses.size() - from_setup);
  for (const Reading reading : lacking()) {
    outcome.verdict = Verdict::Inconclusive;
    outcome.data["unplayed"].push_back(id_of(reading));
    outcome.text += fmt::format("No game for {}; --steps looks for one.\n", id_of(reading));
  }
  return outcome;
}

}  // namespace truthsayer::commands
