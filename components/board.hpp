// The printed map of Arrakis.
#pragma once

#include "components/containers.hpp"
#include "components/places.hpp"

namespace truthsayer {

// Sectors are numbered counterclockwise. The Polar Sink and places off the map have sector 0.
inline constexpr int kSectorCount = 18;
inline constexpr int kStormStart = 1;
inline constexpr std::array kPlayerCircles{2, 5, 8, 11, 14, 17};

enum class Terrain : std::uint8_t { Sand, Rock, Stronghold, Polar, OffMap };
enum class Shelter : std::uint8_t { Exposed, BehindShieldWall, Sheltered };

struct TerritoryPrint {
  std::string_view name;
  Terrain terrain = Terrain::OffMap;
  Shelter shelter = Shelter::Sheltered;
  Places locations;
  Place blow = Place::None;  // Where its Spice card puts the spice.
};

struct PlacePrint {
  Territory territory = Territory::None;
  std::uint8_t sector = 0;
  Places neighbours;  // The Hidden Mobile Stronghold has none in print: play points it.
};

struct Board {
  Per<Territory, TerritoryPrint> territories;
  Per<Place, PlacePrint> places;
  std::array<Places, kSectorCount + 1> sectors;
  Places locations;  // All printed ones.
  int edition = 0;   // No two maps share one, so that searches of a map can be remembered.
};

extern const Board kBoard;

// Another engine may draw other borders, terrain and shelter. Its games are judged on its own map.
inline constinit thread_local const Board* board_in_play = &kBoard;

inline constexpr Territories kPrintedStrongholds{Territory::Arrakeen, Territory::Carthag,
                                                 Territory::HabbanyaSietch, Territory::SietchTabr,
                                                 Territory::TueksSietch};

inline const TerritoryPrint& print_of(Territory territory) {
  return board_in_play->territories[territory];
}
inline Places locations_of(Territory territory) { return print_of(territory).locations; }
inline Territory territory_of(Place place) { return kBoard.places[place].territory; }
inline int sector_of(Place place) { return kBoard.places[place].sector; }
inline Places neighbours_of(Place place) { return board_in_play->places[place].neighbours; }
inline Places locations_in(int sector) {
  return kBoard.sectors.at(static_cast<std::size_t>(sector));
}

}  // namespace truthsayer
