#include "formats/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"

namespace truthsayer {
namespace {

// The readings of the rulings that a ruling file does not name.
#define TS_OTHERS(X) \
  X(Original, "original") \
  X(Defaults, "defaults")
TS_IDS(Others, TS_OTHERS)

}  // namespace

Reading reading_from(Ruling ruling, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Reading reading : readings_of(ruling)) {
    if (name_of(reading) == folded(name)) return reading;
    names.push_back(name_of(reading));
  }
  throw InputError(unknown_choice(fmt::format("reading of {}", id_of(ruling)), name, names));
}

Reading reading_from(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos)
    throw InputError(fmt::format("'{}' is not of the form NAME=READING", assignment));
  return reading_from(id_from<Ruling>("ruling", assignment.substr(0, equals)),
                      assignment.substr(equals + 1));
}

Set<Reading> load_ruling_file(const std::filesystem::path& file) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-rulings", 1);
  document.allow_only({"format", "about", "others", "rulings"});
  const std::optional<Field> others = document.find("others");
  const bool follows_defaults = others && others->id<Others>("choice") == Others::Defaults;
  const Rulings rulings = follows_defaults ? rulings_from(document["rulings"])
                                           : stored_rulings_from(document["rulings"]);
  Set<Reading> pinned = rulings.departures();
  for (const auto& [name, reading] : document["rulings"].entries())
    pinned.insert(rulings[reading.id_in<Ruling>(name)]);
  return pinned;
}

Module module_from(std::string_view name) {
  constexpr std::array<std::string_view, 5> kNotModelled{
      "leader-skills", "discoveries", "discovery", "stronghold-cards", "strongholds"};
  if (std::ranges::find(kNotModelled, folded(name)) != kNotModelled.end()) {
    throw InputError(
        fmt::format("the module '{}' is not modelled: Leader Skills, Discoveries and Stronghold "
                    "Cards are not supported",
                    name));
  }
  return id_from<Module>("module", name);
}

std::optional<std::string> unplayable(const Setup& setup) {
  if (setup.seats.size() < kFewestSeats) return "a game needs 2 to 6 seats";
  Factions seated;
  for (const Faction seat : setup.seats) {
    if (seat == Faction::None) return "every seat needs a faction";
    if (seated.contains(seat)) return fmt::format("{} is seated twice", id_of(seat));
    seated.insert(seat);
  }
  if (const auto& circles = setup.circles; !circles.empty()) {
    if (circles.size() != setup.seats.size()) return "'circles' needs one sector for each seat";
    if (circles.front() < 1 || circles.back() > kSectorCount ||
        std::ranges::adjacent_find(circles, std::greater_equal{}) != circles.end()) {
      return "'circles' are sectors from 1 to 18, rising: list the seats from Storm Start on";
    }
  }
  if (setup.mode == Mode::None) return "the mode is basic or advanced";
  if (setup.modules.contains(Module::TechTokens) &&
      setup.seats.size() < kFewestSeatsForTechTokens) {
    return "tech-tokens needs at least 3 seats";
  }
  return std::nullopt;
}

}  // namespace truthsayer
