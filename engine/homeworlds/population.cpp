// A Homeworld's population, and the face that it turns up.
#include "engine/homeworlds/population.hpp"

#include "engine/homeworlds/occupation.hpp"

namespace truthsayer::engine {

Worlds worlds_of(const Table& table, Faction native) {
  if (!table.uses(Module::Homeworlds) || !table.seats(native)) return {};
  Worlds worlds{homeworld_of(native)};
  if (native == Faction::Emperor && table.advanced()) worlds.insert(World::SalusaSecundus);
  return worlds;
}

Worlds worlds_in_play(const Table& table) {
  Worlds worlds;
  for (const Faction seat : table.seated) worlds |= worlds_of(table, seat);
  return worlds;
}

int population(const Table& table, World world) {
  const Forces natives = table[card_of(world).native].forces[place_of(world)];
  if (world == World::SalusaSecundus) return natives.elite;
  const bool one_is_away = world == World::Richese && table.no_fields.place != Place::None &&
                           table.reads(Reading::NoFieldPopulationOneForce);
  return natives.total() - (one_is_away && !natives.empty() ? 1 : 0);
}

bool is_high_population(const Table& table, World world, int natives) {
  const HomeworldCard& card = card_of(world);
  // Only Salusa Secundus prints a number on both faces.
  return table.reads(Reading::SalusaAtTwoLow) ? natives > card.low_up_to
                                              : natives >= card.high_from;
}

bool is_low(const Table& table, World world) {
  return in_play(table, world) && !is_high_population(table, world, population(table, world));
}

bool high_effect_applies(const Table& table, World world) {
  if (!in_play(table, world) || is_low(table, world)) return false;
  return !is_occupied(table, world) || table.reads(Reading::RepopulatedWorldBoth);
}

bool low_penalty_applies(const Table& table, World world) {
  return is_occupied(table, world) || is_low(table, world);
}

bool low_bonus_applies(const Table& table, Faction native) {
  const World world = homeworld_of(native);
  return is_low(table, world) ||
         (is_occupied(table, world) && table.reads(Reading::OccupiedLowBonusYes));
}

int native_battle_bonus(const Table& table, World world) {
  constexpr int kBonusInTheExample = 3;
  if (!in_play(table, world)) return 0;
  if (is_low(table, world)) return card_of(world).low_bonus;
  const bool as_in_example = world == World::Caladan && table.reads(Reading::CaladanBonusExample);
  return as_in_example ? kBonusInTheExample : card_of(world).high_bonus;
}

}  // namespace truthsayer::engine
