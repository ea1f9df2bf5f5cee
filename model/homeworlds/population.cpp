// Counting a Homeworld's natives, and turning its card.
#include "model/homeworlds/population.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/homeworlds/population_rules.hpp"

namespace truthsayer::model {

const Clause kHomeworldPopulation{
    "homeworld.population", Status::Printed, Source::ExpansionRules,
    "A world's card lies high while the natives on it reach its threshold, and low otherwise."};
const Clause kHomeworldBattleBonus{
    "homeworld.battle-bonus", Status::Printed, Source::HomeworldCard,
    "Natives who fight on their own world add the number on the face that is up."};

namespace {

const Clause kSardaukarOnly{"homeworld.population.sardaukar", Status::Printed,
                            Source::HomeworldCard,
                            "Only starred counters populate Salusa Secundus."};
const Clause kNoFieldAway{
    "homeworld.population.no-field", Status::Open, Source::HomeworldContract,
    "By one reading, a No-Field that has been shipped takes one from Richese's population."};

}  // namespace

const Rule<Census> kCensus{
    "homeworld-census",
    {
        {kHomeworldPopulation, TS_WHEN(true), TS_THEN(s.population = s.normal + s.elite)},
        {kSardaukarOnly, TS_WHEN(s.world == World::SalusaSecundus),
         TS_THEN(s.population = s.elite)},
        {kNoFieldAway, TS_WHEN(s.world == World::Richese && s.no_field_placed && s.no_field_counts),
         TS_THEN(s.population = most(s.population - 1, 0))},
    }};

const Rule<Facing> kFacing{
    "homeworld-side",
    {
        {kHomeworldPopulation, TS_WHEN(true),
         TS_THEN(s.high = s.card.high(s.world); s.low = s.card.low(s.world); s.high_effect = s.high;
                 s.low_penalty = s.low; s.low_bonus = s.card.low_bonus(s.world))},
        {kHomeworldOccupation, TS_WHEN(s.card.occupied),
         TS_THEN(s.high_effect = s.card.high_effect(s.world);
                 s.low_penalty = s.card.low_penalty(s.world))},
        {kHomeworldBattleBonus, TS_WHEN(true),
         TS_THEN(s.bonus = s.card.battle_bonus(s.world, s.by_example))},
    }};

const Rule<PrintedRanges> kPrintedRanges{
    "homeworld-printed-ranges",
    {
        {kHomeworldPopulation,
         TS_WHEN(s.population >= printed_on(s.world, &HomeworldCard::high_from)),
         TS_THEN(s.high = true)},
        {kHomeworldPopulation,
         TS_WHEN(s.population <= printed_on(s.world, &HomeworldCard::low_up_to)),
         TS_THEN(s.low = true)},
    }};

bool in_play(const Table& table, World world) {
  return table.uses(Module::Homeworlds) && table.seats(native_of(world)) &&
         (world != World::SalusaSecundus || table.advanced());
}

Worlds worlds_in_play(const Table& table) {
  Worlds worlds;
  if (!table.uses(Module::Homeworlds)) return worlds;
  for (const Faction seat : table.setup.seats) worlds.insert(homeworld_of(seat));
  worlds.assign(World::SalusaSecundus, in_play(table, World::SalusaSecundus));
  return worlds;
}

Census<Plain> census_of(const Table& table, World world) {
  const Forces natives = table[native_of(world)].forces[place_of(world)];
  return {.world = world,
          .normal = natives.normal,
          .elite = natives.elite,
          .no_field_placed = !table.no_fields.placed.empty()};
}

int population_of(const Table& table, World world) {
  return in_play(table, world) ? kCensus(census_of(table, world), table.setup.rulings).population
                               : 0;
}

WorldFacts<Plain> facts_of(const Table& table, World world) {
  WorldFacts<Plain> facts{.homeworlds = in_play(table, world),
                          .population = population_of(table, world),
                          .occupied = table.occupiers[world] != Faction::None};
  fill_readings(facts, table.setup.rulings);
  return facts;
}

WorldSide side_of_world(World world, Forces natives, const Rulings& rulings) {
  const auto census =
      kCensus({.world = world, .normal = natives.normal, .elite = natives.elite}, rulings);
  const auto facing = kFacing(
      {.world = world, .card = {.homeworlds = true, .population = census.population}}, rulings);
  return {facing.high, facing.bonus};
}

}  // namespace truthsayer::model
