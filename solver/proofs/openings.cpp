#include "solver/proofs/openings.hpp"

#include <fmt/format.h>

#include "model/ledger/invariants.hpp"

namespace truthsayer::solver::proofs {
namespace {

// The nth reading of each ruling that has so many.
Rulings nth_readings(int position) {
  Rulings rulings;
  for (const Ruling ruling : Set<Ruling>::all()) {
    if (position < readings_of(ruling).size()) rulings.choose(readings_of(ruling).nth(position));
  }
  return rulings;
}

// Set-ups that lack only their seats and their mode.
std::vector<Setup> variants() {
  std::vector<Setup> setups{{}, {.modules = Modules::all()}};
  for (const Module module : Modules::all()) {
    setups.push_back({.modules = {module}});
    setups.push_back({.modules = Modules::all().without(module)});
  }
  int most_readings = 0;
  for (const Ruling ruling : Set<Ruling>::all())
    most_readings = model::most(most_readings, readings_of(ruling).size());
  for (int position = 0; position < most_readings; ++position)
    setups.push_back({.modules = Modules::all(), .rulings = nth_readings(position)});
  return setups;
}

std::vector<Seats> rosters() {
  std::vector<Seats> all{Seats{}};
  for (const Faction faction : Factions::all()) {
    for (std::size_t i = 0, without_it = all.size(); i < without_it; ++i) {
      if (all[i].full()) continue;
      Seats with_it = all[i];
      with_it.push_back(faction);
      all.push_back(with_it);
    }
  }
  std::erase_if(all, [](const Seats& seats) { return seats.size() < kFewestSeats; });
  return all;
}

// An inventory is taken from the opening itself, so what the box holds is compared here.
bool is_complete(const model::Inventory& stock, const Table& table) {
  for (const Faction seat : table.seated) {
    const int starred = stock.counters[seat].elite;
    if (starred != 0 && starred != sheet_of(seat).starred_counters) return false;
    if (!stock.leaders.includes(five_leaders_of(seat))) return false;
  }
  return stock.cards.includes(kBaseCards) &&
         stock.nexus == (table.uses(Module::Nexus) ? Factions::all() : Factions{}) &&
         stock.terror == (table.seats(Faction::Moritani) ? Terrors::all() : Terrors{});
}

std::optional<std::string> fault_in(const model::State& opening) {
  const model::Inventory stock = model::inventory_of(opening.table());
  if (const auto breach = model::find_breach(opening.table(), stock))
    return fmt::format("{}: {}", id_of(breach->invariant), breach->detail);
  if (!is_complete(stock, opening.table())) return "a piece is missing";
  if (!opening.turn.grants.empty() || !opening.movement.permits.empty())
    return "a receipt is active before any card is played";
  return std::nullopt;
}

std::string in_words(const Setup& setup) {
  std::vector<std::string_view> words{id_of(setup.mode)};
  for (const Faction seat : setup.seats) words.push_back(id_of(seat));
  for (const Module module : setup.modules) words.push_back(id_of(module));
  for (const Reading reading : setup.rulings.departures()) words.push_back(id_of(reading));
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

std::optional<std::string> first_faulty_opening(model::State (*lay_out)(const Setup&)) {
  const std::vector<Seats> all_rosters = rosters();
  for (const Setup& variant : variants()) {
    for (const Seats& seats : all_rosters) {
      for (const Mode mode : Set<Mode>::all()) {
        Setup setup{seats, mode, variant.modules, variant.rulings};
        if (seats.size() < kFewestSeatsForTechTokens) setup.modules.erase(Module::TechTokens);
        if (const auto fault = fault_in(lay_out(setup)))
          return fmt::format("{} ({})", *fault, in_words(setup));
      }
    }
  }
  return std::nullopt;
}

}  // namespace truthsayer::solver::proofs
