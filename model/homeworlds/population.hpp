// A Homeworld's population, and which of the effects on its card apply.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kHomeworldPopulation;
extern const Clause kHomeworldBattleBonus;

// A number printed on the card of a world that is known, or that is an unknown of the solver.
inline int printed_on(World world, int HomeworldCard::*number) { return card_of(world).*number; }
inline Term printed_on(Term world, int HomeworldCard::*number) {
  Term printed = 0;
  for (const World each : Worlds::all()) {
    printed = pick(world == each, Term(card_of(each).*number), printed);
  }
  return printed;
}

// The raw facts about one world, for a situation to embed: call `describe` from its own, fill it
// with facts_of(), and ask, say, `s.home.low_penalty(World::Kaitain)` in a guard. `world` may be a
// constant or a given.
template <class D>
struct WorldFacts {
  Bool<D> homeworlds{};  // The card is in play.
  Int<D> population{};
  Bool<D> occupied{};
  Bool<D> salusa_low_at_two{};
  Bool<D> occupation_hides_high{};
  Bool<D> occupation_gives_bonus{};

  // A second world in one situation needs names of its own.
  void describe(auto& d, std::string_view population_name = "population",
                std::string_view occupied_name = "occupied",
                std::string_view in_play_name = "homeworlds") {
    d.given(in_play_name, homeworlds);
    d.given(population_name, population, 0, kCountersPerFaction);
    d.given(occupied_name, occupied);
    d.reading(salusa_low_at_two, Reading::SalusaAtTwoLow);
    d.reading(occupation_hides_high, Reading::RepopulatedWorldLowOnly);
    d.reading(occupation_gives_bonus, Reading::OccupiedLowBonusYes);
  }
  Bool<D> possible() const { return homeworlds || !occupied; }

  // Which face is up, by population alone.
  Bool<D> high(auto world) const {
    return homeworlds &&
           population >= printed_on(world, &HomeworldCard::high_from) +
                             one_if(salusa_low_at_two && world == World::SalusaSecundus);
  }
  Bool<D> low(auto world) const { return homeworlds && !high(world); }

  Bool<D> high_effect(auto world) const {
    return high(world) && !(occupied && occupation_hides_high);
  }
  Bool<D> low_penalty(auto world) const { return low(world) || occupied; }
  // The extra free revival and charity.
  Bool<D> low_bonus(auto world) const {
    return world != World::SalusaSecundus && (low(world) || (occupied && occupation_gives_bonus));
  }
  // What the natives add in battle. `by_example` is Reading::CaladanBonusExample.
  Int<D> battle_bonus(auto world, Bool<D> by_example) const {
    const Int<D> when_high = printed_on(world, &HomeworldCard::high_bonus) +
                             one_if(by_example && world == World::Caladan);
    const Int<D> when_low = printed_on(world, &HomeworldCard::low_bonus);
    return pick(high(world), when_high, pick(homeworlds, when_low, Int<D>{0}));
  }
};

// The cards in play: those of the seated factions, and Salusa Secundus only in the Advanced game.
bool in_play(const Table& table, World world);
Worlds worlds_in_play(const Table& table);
inline Faction native_of(World world) { return card_of(world).native; }
// As of the last step that was settled.
inline Faction occupier_of(const Table& table, World world) { return table.occupiers[world]; }

// These count the forces as they lie now, even in the middle of a step.
int population_of(const Table& table, World world);
WorldFacts<Plain> facts_of(const Table& table, World world);  // With its readings filled in.
inline bool high_effect(const Table& table, World world) {
  return facts_of(table, world).high_effect(world);
}
inline bool low_penalty(const Table& table, World world) {
  return facts_of(table, world).low_penalty(world);
}
inline bool low_bonus(const Table& table, World world) {
  return facts_of(table, world).low_bonus(world);
}
inline int native_bonus(const Table& table, World world) {
  return facts_of(table, world).battle_bonus(world, table.reads(Reading::CaladanBonusExample));
}

struct WorldSide {
  bool high = false;
  int bonus = 0;
};
// The side and native battle bonus of a world with these native counters, in the Advanced game.
WorldSide side_of_world(World world, Forces natives, const Rulings& rulings);

}  // namespace truthsayer::model
