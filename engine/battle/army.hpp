// What an army's counters are worth. Pure arithmetic, with every strength in halves.
#pragma once

#include "components/factions.hpp"

namespace truthsayer::engine {

inline constexpr int kHalves = 2;  // In one point of strength.
inline constexpr int kTemporarySardaukar = 5;

// Everything that decides the worth of a faction's counters in one battle.
struct Muster {
  bool advanced = false;
  Faction faction = Faction::None;
  Faction opponent = Faction::None;
  Forces forces;
  bool ixian_cunning = false;
  bool emperor_cunning = false;
  bool salusa_high = false;
  bool salusa_occupied = false;
  bool elite_cancelled = false;         // Karama against Sardaukar, Fedaykin or Cyborgs.
  bool free_support_cancelled = false;  // Karama against the Fremen.
  bool demoted = false;                 // Emperor Betrayal.
  // Rulings, at their defaults.
  bool occupied_salusa_supports = false;
  bool salusa_supports_temporary = true;
  bool salusa_supports_demoted = false;
};

// Counters that fight alike. They take spice only if it makes a difference.
struct Rank {
  int count = 0;
  int supported = 0;
  int unsupported = 0;

  constexpr int payable() const { return supported > unsupported ? count : 0; }
  TS_RECORD(Rank, count, supported, unsupported)
};

struct Army {
  Rank normal;
  Rank temporary;  // Normal counters that fight as Sardaukar.
  Rank elite;

  constexpr Forces forces() const { return {normal.count + temporary.count, elite.count}; }
  TS_RECORD(Army, normal, temporary, elite)
};

Army army_of(const Muster& muster);

int max_dial(const Army& army);
int max_support(const Army& army);

struct Strength {
  int dial = 0;
  int cost = 0;
  bool operator==(const Strength&) const = default;
};

// The whole army dialed, with spice behind the `paid` counters. The temporary roles go where they
// add most, and a counter that takes no spice costs nothing.
Strength strength_of(const Army& army, Forces paid);

}  // namespace truthsayer::engine
