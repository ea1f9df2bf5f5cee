// The ids of everywhere that a force can be.
#pragma once

#include "components/set.hpp"

namespace truthsayer {

// The 42 printed territories and the Hidden Mobile Stronghold.
#define TS_TERRITORIES(X) \
  X(Arrakeen, "arrakeen") \
  X(Arsunt, "arsunt") \
  X(Basin, "basin") \
  X(BightOfTheCliff, "bight-of-the-cliff") \
  X(BrokenLand, "broken-land") \
  X(Carthag, "carthag") \
  X(CielagoDepression, "cielago-depression") \
  X(CielagoEast, "cielago-east") \
  X(CielagoNorth, "cielago-north") \
  X(CielagoSouth, "cielago-south") \
  X(CielagoWest, "cielago-west") \
  X(FalseWallEast, "false-wall-east") \
  X(FalseWallSouth, "false-wall-south") \
  X(FalseWallWest, "false-wall-west") \
  X(FuneralPlain, "funeral-plain") \
  X(GaraKulon, "gara-kulon") \
  X(HabbanyaErg, "habbanya-erg") \
  X(HabbanyaRidgeFlat, "habbanya-ridge-flat") \
  X(HabbanyaSietch, "habbanya-sietch") \
  X(HaggaBasin, "hagga-basin") \
  X(HargPass, "harg-pass") \
  X(HoleInTheRock, "hole-in-the-rock") \
  X(ImperialBasin, "imperial-basin") \
  X(Meridian, "meridian") \
  X(OldGap, "old-gap") \
  X(PastyMesa, "pasty-mesa") \
  X(PlasticBasin, "plastic-basin") \
  X(PolarSink, "polar-sink") \
  X(RedChasm, "red-chasm") \
  X(RimWallWest, "rim-wall-west") \
  X(RockOutcroppings, "rock-outcroppings") \
  X(ShieldWall, "shield-wall") \
  X(SietchTabr, "sietch-tabr") \
  X(SihayaRidge, "sihaya-ridge") \
  X(SouthMesa, "south-mesa") \
  X(TheGreatFlat, "the-great-flat") \
  X(TheGreaterFlat, "the-greater-flat") \
  X(TheMinorErg, "the-minor-erg") \
  X(Tsimpo, "tsimpo") \
  X(TueksSietch, "tueks-sietch") \
  X(WindPass, "wind-pass") \
  X(WindPassNorth, "wind-pass-north") \
  X(Hms, "hidden-mobile-stronghold")
TS_IDS(Territory, TS_TERRITORIES)
using Territories = Set<Territory>;

#define TS_WORLDS(X) \
  X(Caladan, "caladan") \
  X(WallachIx, "wallach-ix") \
  X(Kaitain, "kaitain") \
  X(SalusaSecundus, "salusa-secundus") \
  X(SouthernHemisphere, "southern-hemisphere") \
  X(GiediPrime, "giedi-prime") \
  X(Junction, "junction") \
  X(Ix, "ix") \
  X(Tleilax, "tleilax") \
  X(Tupile, "tupile") \
  X(Richese, "richese") \
  X(Ecaz, "ecaz") \
  X(Grumman, "grumman")
TS_IDS(World, TS_WORLDS)
using Worlds = Set<World>;

// A location is the part of one territory that lies in one sector.
#define TS_LOCATIONS(X) \
  X(Arrakeen, "arrakeen:10") \
  X(Arsunt11, "arsunt:11") \
  X(Arsunt12, "arsunt:12") \
  X(Basin, "basin:9") \
  X(BightOfTheCliff14, "bight-of-the-cliff:14") \
  X(BightOfTheCliff15, "bight-of-the-cliff:15") \
  X(BrokenLand11, "broken-land:11") \
  X(BrokenLand12, "broken-land:12") \
  X(Carthag, "carthag:11") \
  X(CielagoDepression1, "cielago-depression:1") \
  X(CielagoDepression2, "cielago-depression:2") \
  X(CielagoDepression3, "cielago-depression:3") \
  X(CielagoEast3, "cielago-east:3") \
  X(CielagoEast4, "cielago-east:4") \
  X(CielagoNorth1, "cielago-north:1") \
  X(CielagoNorth2, "cielago-north:2") \
  X(CielagoNorth3, "cielago-north:3") \
  X(CielagoSouth2, "cielago-south:2") \
  X(CielagoSouth3, "cielago-south:3") \
  X(CielagoWest1, "cielago-west:1") \
  X(CielagoWest18, "cielago-west:18") \
  X(FalseWallEast5, "false-wall-east:5") \
  X(FalseWallEast6, "false-wall-east:6") \
  X(FalseWallEast7, "false-wall-east:7") \
  X(FalseWallEast8, "false-wall-east:8") \
  X(FalseWallEast9, "false-wall-east:9") \
  X(FalseWallSouth4, "false-wall-south:4") \
  X(FalseWallSouth5, "false-wall-south:5") \
  X(FalseWallWest16, "false-wall-west:16") \
  X(FalseWallWest17, "false-wall-west:17") \
  X(FalseWallWest18, "false-wall-west:18") \
  X(FuneralPlain, "funeral-plain:15") \
  X(GaraKulon, "gara-kulon:8") \
  X(HabbanyaErg16, "habbanya-erg:16") \
  X(HabbanyaErg17, "habbanya-erg:17") \
  X(HabbanyaRidgeFlat17, "habbanya-ridge-flat:17") \
  X(HabbanyaRidgeFlat18, "habbanya-ridge-flat:18") \
  X(HabbanyaSietch, "habbanya-sietch:17") \
  X(HaggaBasin12, "hagga-basin:12") \
  X(HaggaBasin13, "hagga-basin:13") \
  X(HargPass4, "harg-pass:4") \
  X(HargPass5, "harg-pass:5") \
  X(HoleInTheRock, "hole-in-the-rock:9") \
  X(ImperialBasin9, "imperial-basin:9") \
  X(ImperialBasin10, "imperial-basin:10") \
  X(ImperialBasin11, "imperial-basin:11") \
  X(Meridian1, "meridian:1") \
  X(Meridian2, "meridian:2") \
  X(OldGap9, "old-gap:9") \
  X(OldGap10, "old-gap:10") \
  X(OldGap11, "old-gap:11") \
  X(PastyMesa5, "pasty-mesa:5") \
  X(PastyMesa6, "pasty-mesa:6") \
  X(PastyMesa7, "pasty-mesa:7") \
  X(PastyMesa8, "pasty-mesa:8") \
  X(PlasticBasin12, "plastic-basin:12") \
  X(PlasticBasin13, "plastic-basin:13") \
  X(PlasticBasin14, "plastic-basin:14") \
  X(PolarSink, "polar-sink:0") \
  X(RedChasm, "red-chasm:7") \
  X(RimWallWest, "rim-wall-west:9") \
  X(RockOutcroppings13, "rock-outcroppings:13") \
  X(RockOutcroppings14, "rock-outcroppings:14") \
  X(ShieldWall8, "shield-wall:8") \
  X(ShieldWall9, "shield-wall:9") \
  X(SietchTabr, "sietch-tabr:14") \
  X(SihayaRidge, "sihaya-ridge:9") \
  X(SouthMesa4, "south-mesa:4") \
  X(SouthMesa5, "south-mesa:5") \
  X(SouthMesa6, "south-mesa:6") \
  X(TheGreatFlat, "the-great-flat:15") \
  X(TheGreaterFlat, "the-greater-flat:16") \
  X(TheMinorErg5, "the-minor-erg:5") \
  X(TheMinorErg6, "the-minor-erg:6") \
  X(TheMinorErg7, "the-minor-erg:7") \
  X(TheMinorErg8, "the-minor-erg:8") \
  X(Tsimpo11, "tsimpo:11") \
  X(Tsimpo12, "tsimpo:12") \
  X(Tsimpo13, "tsimpo:13") \
  X(TueksSietch, "tueks-sietch:5") \
  X(WindPass14, "wind-pass:14") \
  X(WindPass15, "wind-pass:15") \
  X(WindPass16, "wind-pass:16") \
  X(WindPass17, "wind-pass:17") \
  X(WindPassNorth17, "wind-pass-north:17") \
  X(WindPassNorth18, "wind-pass-north:18")

// With the Homeworlds module a faction's reserves lie on its own world, and `Reserves` stays empty.
#define TS_PLACES(X) \
  TS_LOCATIONS(X) \
  X(Hms, "hidden-mobile-stronghold") \
  TS_WORLDS(X) \
  X(Reserves, "reserves") \
  X(Tanks, "tanks")
TS_IDS(Place, TS_PLACES)
using Places = Set<Place>;

constexpr bool is_printed_location(Place place) { return place < Place::Hms; }
constexpr bool is_on_arrakis(Place place) { return place <= Place::Hms; }
constexpr bool is_world(Place place) { return place > Place::Hms && place < Place::Reserves; }

constexpr Place place_of(World world) {
  if (world == World::None) return Place::None;
  return static_cast<Place>(index_of(Place::Caladan) + index_of(world));
}

constexpr World world_at(Place place) {
  if (!is_world(place)) return World::None;
  return static_cast<World>(index_of(place) - index_of(Place::Caladan));
}

}  // namespace truthsayer
