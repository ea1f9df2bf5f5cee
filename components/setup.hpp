// What is chosen before a game starts.
#pragma once

#include "components/board.hpp"
#include "components/containers.hpp"
#include "components/factions.hpp"
#include "components/rulings.hpp"

namespace truthsayer {

#define TS_MODES(X) \
  X(Basic, "basic") \
  X(Advanced, "advanced")
TS_IDS(Mode, TS_MODES)

#define TS_MODULES(X) \
  X(Nexus, "nexus") \
  X(Homeworlds, "homeworlds") \
  X(TechTokens, "tech-tokens") \
  X(Sandtrout, "sandtrout") \
  X(IxCards, "ix-cards") \
  X(ChoamCards, "choam-cards") \
  X(EcazCards, "ecaz-cards") \
  X(CheapHeroTraitor, "cheap-hero-traitor")
TS_IDS(Module, TS_MODULES)
using Modules = Set<Module>;

inline constexpr std::size_t kFewestSeats = 2;
inline constexpr std::size_t kMostSeats = 6;
inline constexpr std::size_t kFewestSeatsForTechTokens = 3;
using Seats = List<Faction, kMostSeats>;

struct Setup {
  Seats seats;  // Counterclockwise from Storm Start.
  Mode mode = Mode::Basic;
  Modules modules;
  Rulings rulings;
  // The sector of each seat's player circle, rising. If empty, the nth seat has the nth circle.
  List<std::uint8_t, kMostSeats> circles;

  int circle_of(std::size_t seat) const {
    return circles.empty() ? kPlayerCircles[seat] : circles[seat];
  }
  TS_RECORD(Setup, seats, mode, modules, rulings, circles)
};

}  // namespace truthsayer
