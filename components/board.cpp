#include "components/board.hpp"

#include "components/spice_cards.hpp"

namespace truthsayer {
namespace {

using enum Place;

struct TerritoryRow {
  std::string_view name;
  Terrain terrain;
  Shelter shelter;
};

// In the order of `Territory`.
constexpr std::array<TerritoryRow, kCount<Territory>> kTerritories{{
    {"Arrakeen", Terrain::Stronghold, Shelter::BehindShieldWall},
    {"Arsunt", Terrain::Sand, Shelter::Exposed},
    {"Basin", Terrain::Sand, Shelter::Exposed},
    {"Bight of the Cliff", Terrain::Sand, Shelter::Exposed},
    {"Broken Land", Terrain::Sand, Shelter::Exposed},
    {"Carthag", Terrain::Stronghold, Shelter::BehindShieldWall},
    {"Cielago Depression", Terrain::Sand, Shelter::Exposed},
    {"Cielago East", Terrain::Sand, Shelter::Exposed},
    {"Cielago North", Terrain::Sand, Shelter::Exposed},
    {"Cielago South", Terrain::Sand, Shelter::Exposed},
    {"Cielago West", Terrain::Sand, Shelter::Exposed},
    {"False Wall East", Terrain::Rock, Shelter::Sheltered},
    {"False Wall South", Terrain::Rock, Shelter::Sheltered},
    {"False Wall West", Terrain::Rock, Shelter::Sheltered},
    {"Funeral Plain", Terrain::Sand, Shelter::Exposed},
    {"Gara Kulon", Terrain::Sand, Shelter::Exposed},
    {"Habbanya Erg", Terrain::Sand, Shelter::Exposed},
    {"Habbanya Ridge Flat", Terrain::Sand, Shelter::Exposed},
    {"Habbanya Sietch", Terrain::Stronghold, Shelter::Sheltered},
    {"Hagga Basin", Terrain::Sand, Shelter::Exposed},
    {"Harg Pass", Terrain::Sand, Shelter::Exposed},
    {"Hole in the Rock", Terrain::Sand, Shelter::Exposed},
    {"Imperial Basin", Terrain::Sand, Shelter::BehindShieldWall},
    {"Meridian", Terrain::Sand, Shelter::Exposed},
    {"Old Gap", Terrain::Sand, Shelter::Exposed},
    {"Pasty Mesa", Terrain::Rock, Shelter::Sheltered},
    {"Plastic Basin", Terrain::Rock, Shelter::Sheltered},
    {"Polar Sink", Terrain::Polar, Shelter::Sheltered},
    {"Red Chasm", Terrain::Sand, Shelter::Exposed},
    {"Rim Wall West", Terrain::Rock, Shelter::Sheltered},
    {"Rock Outcroppings", Terrain::Sand, Shelter::Exposed},
    {"Shield Wall", Terrain::Rock, Shelter::Sheltered},
    {"Sietch Tabr", Terrain::Stronghold, Shelter::Sheltered},
    {"Sihaya Ridge", Terrain::Sand, Shelter::Exposed},
    {"South Mesa", Terrain::Sand, Shelter::Exposed},
    {"The Great Flat", Terrain::Sand, Shelter::Exposed},
    {"The Greater Flat", Terrain::Sand, Shelter::Exposed},
    {"The Minor Erg", Terrain::Sand, Shelter::Exposed},
    {"Tsimpo", Terrain::Sand, Shelter::Exposed},
    {"Tuek's Sietch", Terrain::Stronghold, Shelter::Sheltered},
    {"Wind Pass", Terrain::Sand, Shelter::Exposed},
    {"Wind Pass North", Terrain::Sand, Shelter::Exposed},
    {"Hidden Mobile Stronghold", Terrain::Stronghold, Shelter::Sheltered},
}};

struct LocationRow {
  Place place;
  Territory territory;
  std::uint8_t sector;
  Places borders;  // Each border stands once, on the row of the earlier location.
};

constexpr std::array<LocationRow, index_of(Hms) + 1> kLocations{{
    {Arrakeen, Territory::Arrakeen, 10, {ImperialBasin10, OldGap10, RimWallWest}},
    {Arsunt11,
     Territory::Arsunt,
     11,
     {Arsunt12, Carthag, HaggaBasin12, ImperialBasin10, ImperialBasin11, PolarSink}},
    {Arsunt12, Territory::Arsunt, 12, {HaggaBasin12, HaggaBasin13, PolarSink}},
    {Basin, Territory::Basin, 9, {HoleInTheRock, OldGap9, RimWallWest, SihayaRidge}},
    {BightOfTheCliff14,
     Territory::BightOfTheCliff,
     14,
     {BightOfTheCliff15, PlasticBasin14, RockOutcroppings14, SietchTabr}},
    {BightOfTheCliff15, Territory::BightOfTheCliff, 15, {FuneralPlain}},
    {BrokenLand11, Territory::BrokenLand, 11, {BrokenLand12, OldGap11, Tsimpo11}},
    {BrokenLand12, Territory::BrokenLand, 12, {PlasticBasin12, RockOutcroppings13, Tsimpo12}},
    {Carthag, Territory::Carthag, 11, {HaggaBasin12, ImperialBasin11, Tsimpo11, Tsimpo12}},
    {CielagoDepression1,
     Territory::CielagoDepression,
     1,
     {CielagoDepression2, CielagoNorth1, CielagoWest1, Meridian1}},
    {CielagoDepression2,
     Territory::CielagoDepression,
     2,
     {CielagoDepression3, CielagoNorth2, CielagoSouth2, Meridian2}},
    {CielagoDepression3,
     Territory::CielagoDepression,
     3,
     {CielagoEast3, CielagoNorth3, CielagoSouth3}},
    {CielagoEast3,
     Territory::CielagoEast,
     3,
     {CielagoEast4, CielagoNorth3, CielagoSouth3, FalseWallSouth4}},
    {CielagoEast4, Territory::CielagoEast, 4, {FalseWallSouth4, SouthMesa4}},
    {CielagoNorth1,
     Territory::CielagoNorth,
     1,
     {CielagoNorth2, CielagoWest1, CielagoWest18, PolarSink, WindPassNorth18}},
    {CielagoNorth2, Territory::CielagoNorth, 2, {CielagoNorth3, PolarSink}},
    {CielagoNorth3, Territory::CielagoNorth, 3, {FalseWallSouth4, HargPass4, PolarSink}},
    {CielagoSouth2, Territory::CielagoSouth, 2, {CielagoSouth3, Meridian2}},
    {CielagoSouth3, Territory::CielagoSouth, 3, {}},
    {CielagoWest1, Territory::CielagoWest, 1, {CielagoWest18, Meridian1}},
    {CielagoWest18,
     Territory::CielagoWest,
     18,
     {FalseWallWest18, HabbanyaRidgeFlat18, WindPass17, WindPassNorth18}},
    {FalseWallEast5,
     Territory::FalseWallEast,
     5,
     {FalseWallEast6, HargPass4, HargPass5, PolarSink, TheMinorErg5}},
    {FalseWallEast6, Territory::FalseWallEast, 6, {FalseWallEast7, PolarSink, TheMinorErg6}},
    {FalseWallEast7, Territory::FalseWallEast, 7, {FalseWallEast8, PolarSink, TheMinorErg7}},
    {FalseWallEast8,
     Territory::FalseWallEast,
     8,
     {FalseWallEast9, PolarSink, ShieldWall8, TheMinorErg8}},
    {FalseWallEast9, Territory::FalseWallEast, 9, {ImperialBasin9, PolarSink, ShieldWall9}},
    {FalseWallSouth4, Territory::FalseWallSouth, 4, {FalseWallSouth5, HargPass4, SouthMesa4}},
    {FalseWallSouth5,
     Territory::FalseWallSouth,
     5,
     {HargPass5, PastyMesa5, SouthMesa5, TheMinorErg5, TueksSietch}},
    {FalseWallWest16, Territory::FalseWallWest, 16, {FalseWallWest17, TheGreaterFlat, WindPass16}},
    {FalseWallWest17,
     Territory::FalseWallWest,
     17,
     {FalseWallWest18, HabbanyaErg17, HabbanyaRidgeFlat17, WindPass17}},
    {FalseWallWest18, Territory::FalseWallWest, 18, {HabbanyaRidgeFlat18}},
    {FuneralPlain, Territory::FuneralPlain, 15, {PlasticBasin14, TheGreatFlat}},
    {GaraKulon, Territory::GaraKulon, 8, {PastyMesa8, ShieldWall8, SihayaRidge}},
    {HabbanyaErg16,
     Territory::HabbanyaErg,
     16,
     {HabbanyaErg17, HabbanyaRidgeFlat17, TheGreaterFlat}},
    {HabbanyaErg17, Territory::HabbanyaErg, 17, {HabbanyaRidgeFlat17}},
    {HabbanyaRidgeFlat17, Territory::HabbanyaRidgeFlat, 17, {HabbanyaRidgeFlat18, HabbanyaSietch}},
    {HabbanyaRidgeFlat18, Territory::HabbanyaRidgeFlat, 18, {HabbanyaSietch, Meridian1}},
    {HabbanyaSietch, Territory::HabbanyaSietch, 17, {}},
    {HaggaBasin12, Territory::HaggaBasin, 12, {HaggaBasin13, Tsimpo12}},
    {HaggaBasin13,
     Territory::HaggaBasin,
     13,
     {PlasticBasin13, PlasticBasin14, PolarSink, Tsimpo13, WindPass14}},
    {HargPass4, Territory::HargPass, 4, {HargPass5, PolarSink}},
    {HargPass5, Territory::HargPass, 5, {TheMinorErg5}},
    {HoleInTheRock,
     Territory::HoleInTheRock,
     9,
     {ImperialBasin9, RimWallWest, ShieldWall9, SihayaRidge}},
    {ImperialBasin9,
     Territory::ImperialBasin,
     9,
     {ImperialBasin10, PolarSink, RimWallWest, ShieldWall9}},
    {ImperialBasin10,
     Territory::ImperialBasin,
     10,
     {ImperialBasin11, OldGap10, PolarSink, RimWallWest}},
    {ImperialBasin11, Territory::ImperialBasin, 11, {Tsimpo11}},
    {Meridian1, Territory::Meridian, 1, {Meridian2}},
    {Meridian2, Territory::Meridian, 2, {}},
    {OldGap9, Territory::OldGap, 9, {OldGap10, RimWallWest}},
    {OldGap10, Territory::OldGap, 10, {OldGap11}},
    {OldGap11, Territory::OldGap, 11, {Tsimpo11}},
    {PastyMesa5, Territory::PastyMesa, 5, {PastyMesa6, SouthMesa5, TheMinorErg5, TueksSietch}},
    {PastyMesa6, Territory::PastyMesa, 6, {PastyMesa7, SouthMesa6, TheMinorErg6}},
    {PastyMesa7, Territory::PastyMesa, 7, {PastyMesa8, RedChasm, TheMinorErg7}},
    {PastyMesa8, Territory::PastyMesa, 8, {ShieldWall8, TheMinorErg8}},
    {PlasticBasin12, Territory::PlasticBasin, 12, {PlasticBasin13, Tsimpo12}},
    {PlasticBasin13, Territory::PlasticBasin, 13, {PlasticBasin14, RockOutcroppings13, Tsimpo13}},
    {PlasticBasin14,
     Territory::PlasticBasin,
     14,
     {RockOutcroppings14, SietchTabr, TheGreatFlat, WindPass14}},
    {PolarSink,
     Territory::PolarSink,
     0,
     {WindPass14, WindPass15, WindPass16, WindPassNorth17, WindPassNorth18}},
    {RedChasm, Territory::RedChasm, 7, {SouthMesa6}},
    {RimWallWest, Territory::RimWallWest, 9, {}},
    {RockOutcroppings13, Territory::RockOutcroppings, 13, {RockOutcroppings14}},
    {RockOutcroppings14, Territory::RockOutcroppings, 14, {SietchTabr}},
    {ShieldWall8, Territory::ShieldWall, 8, {ShieldWall9, TheMinorErg8}},
    {ShieldWall9, Territory::ShieldWall, 9, {SihayaRidge}},
    {SietchTabr, Territory::SietchTabr, 14, {}},
    {SihayaRidge, Territory::SihayaRidge, 9, {}},
    {SouthMesa4, Territory::SouthMesa, 4, {SouthMesa5}},
    {SouthMesa5, Territory::SouthMesa, 5, {SouthMesa6, TueksSietch}},
    {SouthMesa6, Territory::SouthMesa, 6, {}},
    {TheGreatFlat, Territory::TheGreatFlat, 15, {TheGreaterFlat, WindPass15}},
    {TheGreaterFlat, Territory::TheGreaterFlat, 16, {WindPass16}},
    {TheMinorErg5, Territory::TheMinorErg, 5, {TheMinorErg6}},
    {TheMinorErg6, Territory::TheMinorErg, 6, {TheMinorErg7}},
    {TheMinorErg7, Territory::TheMinorErg, 7, {TheMinorErg8}},
    {TheMinorErg8, Territory::TheMinorErg, 8, {}},
    {Tsimpo11, Territory::Tsimpo, 11, {Tsimpo12}},
    {Tsimpo12, Territory::Tsimpo, 12, {Tsimpo13}},
    {Tsimpo13, Territory::Tsimpo, 13, {}},
    {TueksSietch, Territory::TueksSietch, 5, {}},
    {WindPass14, Territory::WindPass, 14, {WindPass15}},
    {WindPass15, Territory::WindPass, 15, {WindPass16}},
    {WindPass16, Territory::WindPass, 16, {WindPass17, WindPassNorth17}},
    {WindPass17, Territory::WindPass, 17, {WindPassNorth17}},
    {WindPassNorth17, Territory::WindPassNorth, 17, {WindPassNorth18}},
    {WindPassNorth18, Territory::WindPassNorth, 18, {}},
    {Hms, Territory::Hms, 0, {}},
}};

constexpr Board draw_board() {
  Board board;
  for (const Territory territory : Territories::all()) {
    const TerritoryRow& row = kTerritories[index_of(territory)];
    board.territories[territory] = {row.name, row.terrain, row.shelter, {}};
  }
  for (const LocationRow& row : kLocations) {
    PlacePrint& print = board.places[row.place];
    print.territory = row.territory;
    print.sector = row.sector;
    print.neighbours |= row.borders;
    for (const Place other : row.borders) board.places[other].neighbours.insert(row.place);
    board.territories[row.territory].locations.insert(row.place);
    if (row.place == Hms) continue;
    board.sectors[row.sector].insert(row.place);
    board.locations.insert(row.place);
  }
  for (const SpiceCard card : SpiceCards::all()) {
    const Place blown = printed_blow(card).location;
    if (blown != None) board.territories[board.places[blown].territory].blow = blown;
  }
  return board;
}

}  // namespace

constinit const Board kBoard = draw_board();

}  // namespace truthsayer
