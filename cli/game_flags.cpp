#include "cli/game_flags.hpp"

#include <fmt/core.h>

#include "formats/choices.hpp"

namespace truthsayer::cli {
namespace {

Modules modules_from(const std::vector<std::string>& names) {
  Modules modules;
  for (const std::string& name : names) {
    if (folded(name) != "none" && !name.empty()) modules.insert(module_from(name));
  }
  return modules;
}

void read_seats(const std::vector<std::string>& words, properties::GameFilter& filter) {
  for (const std::string& word : words) {
    if (int count = 0; CLI::detail::lexical_cast(word, count)) {
      filter.seat_counts.push_back(count);
    } else if (filter.seats.full()) {
      throw InputError("--seats: a game needs 2 to 6 seats");
    } else {
      filter.seats.push_back(id_from<Faction>("faction", word));
    }
  }
  if (!filter.seats.empty() && !filter.seat_counts.empty())
    throw InputError("--seats takes factions or numbers, not both");
}

// Tries the largest table, or each size that was asked for.
void require_playable(const properties::GameFilter& filter, const Rulings& rulings) {
  const Factions pool = filter.factions.empty() ? Factions::all() : filter.factions;
  const int largest = std::min(pool.size(), static_cast<int>(kMostSeats));
  for (const int count : filter.seat_counts.empty() ? std::vector{largest} : filter.seat_counts) {
    if (count > largest)
      throw InputError(fmt::format("--seats: {} is too many; the most is {}", count, largest));
    Setup setup{.seats = filter.seats,
                .modules = filter.modules.value_or(filter.required_modules),
                .rulings = rulings};
    for (int seat = 0; filter.seats.empty() && seat < count; ++seat)
      setup.seats.push_back(pool.nth(seat));
    if (const auto fault = unplayable(setup)) throw InputError(*fault);
  }
}

}  // namespace

void GameFlags::add_to(CLI::App& command) {
  const auto list = [&](const char* name, std::vector<std::string>& words, const char* help) {
    return command.add_option(name, words, help)
        ->delimiter(',')
        ->type_name("A,B")
        ->allow_extra_args(false);
  };
  list("--seats", seats_, "Exactly these factions; or numbers of seats, such as 3,4");
  list("--factions", factions_, "Draw each table from these factions");
  command.add_option("--mode", mode_, "basic or advanced");
  auto* modules = list("--modules", modules_, "Exactly these modules, or none");
  list("--with", with_, "At least these modules")->excludes(modules);
  rulings_.add_to(command);
}

properties::GameFilter GameFlags::filter() const {
  properties::GameFilter filter{.required_modules = modules_from(with_),
                                .readings = rulings_.pinned()};
  read_seats(seats_, filter);
  for (const std::string& name : factions_)
    filter.factions.insert(id_from<Faction>("faction", name));
  if (!filter.seats.empty() && !filter.factions.empty())
    throw InputError("--factions has no effect when --seats names the factions");
  if (!mode_.empty()) filter.mode = id_from<Mode>("mode", mode_);
  if (!modules_.empty()) filter.modules = modules_from(modules_);
  require_playable(filter, rulings_.rulings());
  return filter;
}

}  // namespace truthsayer::cli
