// Which counters a dial and its support can stand for. Pure arithmetic, in halves.
#pragma once

#include <bitset>

#include "components/containers.hpp"
#include "engine/battle/army.hpp"

namespace truthsayer::engine {

// Twenty counters split into two types give at most 11 * 11 mixes.
using Casualties = List<Forces, 121>;

// Every physical mix that makes exactly this dial with exactly this much spice, by normal and then
// elite count. Empty for an illegal plan. The army has at most `kCountersPerFaction` counters.
Casualties casualties_of(const Army& army, int dial, int support);

bool can_dial(const Army& army, int dial, int support);

// Bit n is set if the army can dial n halves with exactly this much spice.
using Dials = std::bitset<128>;
Dials dials_of(const Army& army, int support);

// The fewest and the most counters in any of these mixes.
int fewest_in(const Casualties& mixes);
int most_in(const Casualties& mixes);

}  // namespace truthsayer::engine
