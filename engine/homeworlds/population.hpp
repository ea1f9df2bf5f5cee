// Which face of a Homeworld applies. Every answer is false for a world that is not in play.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

inline bool in_play(const Table& table, World world) {
  return table.uses(Module::Homeworlds) && table.seats(card_of(world).native) &&
         (world != World::SalusaSecundus || table.advanced());
}
Worlds worlds_in_play(const Table& table);
Worlds worlds_of(const Table& table, Faction native);

// These count the forces as they are now, even in the middle of a step.
int population(const Table& table, World world);
bool is_high_population(const Table& table, World world, int natives);
bool is_low(const Table& table, World world);  // By population alone.

bool high_effect_applies(const Table& table, World world);
bool low_penalty_applies(const Table& table, World world);  // Low, or occupied.
// The extra free revival and the extra spice of charity.
bool low_bonus_applies(const Table& table, Faction native);
// What the natives add to their dial, and the most that they lose to an explosion.
int native_battle_bonus(const Table& table, World world);

}  // namespace truthsayer::engine
