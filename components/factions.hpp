// The twelve factions, their counters and the figures on their player sheets.
#pragma once

#include "components/set.hpp"

namespace truthsayer {

// A faction id also names its seat, its Nexus card and its Ambassador.
#define TS_FACTIONS(X) \
  X(Atreides, "atreides") \
  X(BeneGesserit, "bene-gesserit") \
  X(Emperor, "emperor") \
  X(Fremen, "fremen") \
  X(Guild, "guild") \
  X(Harkonnen, "harkonnen") \
  X(Ixians, "ixians") \
  X(Tleilaxu, "tleilaxu") \
  X(Choam, "choam") \
  X(Richese, "richese") \
  X(Ecaz, "ecaz") \
  X(Moritani, "moritani")
TS_IDS(Faction, TS_FACTIONS)
using Factions = Set<Faction>;

inline constexpr int kCountersPerFaction = 20;

// Physical counters. Elite ones are Sardaukar, Fedaykin or Cyborgs; Suboids are normal.
// The counts are signed so that an overdrawn pile shows as negative instead of wrapping.
struct Forces {
  std::int8_t normal = 0;
  std::int8_t elite = 0;

  constexpr Forces() = default;
  constexpr Forces(int normal_count, int elite_count)
      : normal(static_cast<std::int8_t>(normal_count)),
        elite(static_cast<std::int8_t>(elite_count)) {}

  constexpr int total() const { return normal + elite; }
  constexpr bool empty() const { return normal == 0 && elite == 0; }
  constexpr bool covers(Forces part) const { return normal >= part.normal && elite >= part.elite; }
  constexpr Forces operator+(Forces other) const {
    return {normal + other.normal, elite + other.elite};
  }
  constexpr Forces operator-(Forces other) const {
    return {normal - other.normal, elite - other.elite};
  }
  constexpr Forces& operator+=(Forces other) { return *this = *this + other; }
  constexpr Forces& operator-=(Forces other) { return *this = *this - other; }
  constexpr bool operator==(const Forces&) const = default;
};

struct FactionSheet {
  std::string_view name;
  int spice;
  int free_revivals;
  int hand_limit;
  int starred_counters;
};

const FactionSheet& sheet_of(Faction faction);

}  // namespace truthsayer
