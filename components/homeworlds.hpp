// The numbers on the thirteen Homeworld cards.
#pragma once

#include "components/factions.hpp"
#include "components/places.hpp"

namespace truthsayer {

struct HomeworldCard {
  std::string_view name;
  Faction native;
  int high_from;  // The least population printed on the high face.
  int low_up_to;  // The greatest on the low face. Salusa Secundus prints 2 on both.
  int high_bonus;
  int low_bonus;
  int occupied_spice;
};

// In the order of `World`.
inline constexpr std::array<HomeworldCard, kCount<World> + 1> kHomeworldCards{{
    {"Caladan", Faction::Atreides, 6, 5, 2, 2, 2},
    {"Wallach IX", Faction::BeneGesserit, 11, 10, 3, 2, 1},
    {"Kaitain", Faction::Emperor, 5, 4, 2, 3, 2},
    {"Salusa Secundus", Faction::Emperor, 2, 2, 3, 2, 0},
    {"Southern Hemisphere", Faction::Fremen, 3, 2, 2, 2, 2},
    {"Giedi Prime", Faction::Harkonnen, 7, 6, 2, 2, 2},
    {"Junction", Faction::Guild, 5, 4, 2, 2, 2},
    {"Ix", Faction::Ixians, 5, 4, 2, 2, 2},
    {"Tleilax", Faction::Tleilaxu, 9, 8, 2, 2, 2},
    {"Tupile", Faction::Choam, 11, 10, 2, 2, 2},
    {"Richese", Faction::Richese, 10, 9, 2, 2, 1},
    {"Ecaz", Faction::Ecaz, 7, 6, 2, 2, 2},
    {"Grumman", Faction::Moritani, 8, 7, 2, 2, 2},
    {"no world", Faction::None, 0, 0, 0, 0, 0},
}};

constexpr const HomeworldCard& card_of(World world) { return kHomeworldCards[index_of(world)]; }

// For the Emperor this is Kaitain.
constexpr World homeworld_of(Faction faction) {
  using enum World;
  constexpr std::array kByNative{Caladan,  WallachIx,  Kaitain, SouthernHemisphere,
                                 Junction, GiediPrime, Ix,      Tleilax,
                                 Tupile,   Richese,    Ecaz,    Grumman,
                                 None};
  return kByNative[index_of(faction)];
}

}  // namespace truthsayer
