// The expansions' tokens.
#pragma once

#include "components/factions.hpp"

namespace truthsayer {

#define TS_TERRORS(X) \
  X(Assassination, "assassination") \
  X(Atomics, "atomics") \
  X(Extortion, "extortion") \
  X(Robbery, "robbery") \
  X(Sabotage, "sabotage") \
  X(SneakAttack, "sneak-attack")
TS_IDS(Terror, TS_TERRORS)
using Terrors = Set<Terror>;

#define TS_NO_FIELDS(X) \
  X(Zero, "no-field-0") \
  X(Three, "no-field-3") \
  X(Five, "no-field-5")
TS_IDS(NoField, TS_NO_FIELDS)
using NoFields = Set<NoField>;

constexpr int number_on(NoField token) { return std::array{0, 3, 5, 0}[index_of(token)]; }

#define TS_TECHS(X) \
  X(AxlotlTanks, "axlotl-tanks") \
  X(Heighliners, "heighliners") \
  X(SpiceProduction, "spice-production")
TS_IDS(Tech, TS_TECHS)
using Techs = Set<Tech>;

constexpr Faction first_owner_of(Tech token) {
  return std::array{Faction::Tleilaxu, Faction::Ixians, Faction::Fremen,
                    Faction::None}[index_of(token)];
}

inline constexpr Factions kAmbassadors = Factions::all().without(Faction::Moritani);

}  // namespace truthsayer
