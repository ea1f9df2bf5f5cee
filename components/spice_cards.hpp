// The Spice deck.
#pragma once

#include "components/board.hpp"

namespace truthsayer {

#define TS_SPICE_CARDS(X) \
  X(BrokenLand, "broken-land") \
  X(CielagoNorth, "cielago-north") \
  X(CielagoSouth, "cielago-south") \
  X(FuneralPlain, "funeral-plain") \
  X(HabbanyaErg, "habbanya-erg") \
  X(HabbanyaRidgeFlat, "habbanya-ridge-flat") \
  X(HaggaBasin, "hagga-basin") \
  X(OldGap, "old-gap") \
  X(RedChasm, "red-chasm") \
  X(RockOutcroppings, "rock-outcroppings") \
  X(SihayaRidge, "sihaya-ridge") \
  X(SouthMesa, "south-mesa") \
  X(TheGreatFlat, "the-great-flat") \
  X(TheMinorErg, "the-minor-erg") \
  X(WindPassNorth, "wind-pass-north") \
  X(Worm1, "worm-1") \
  X(Worm2, "worm-2") \
  X(Worm3, "worm-3") \
  X(Worm4, "worm-4") \
  X(Worm5, "worm-5") \
  X(Worm6, "worm-6") \
  X(Sandtrout, "sandtrout")
TS_IDS(SpiceCard, TS_SPICE_CARDS)
using SpiceCards = Set<SpiceCard>;

inline constexpr SpiceCards kWorms{SpiceCard::Worm1, SpiceCard::Worm2, SpiceCard::Worm3,
                                   SpiceCard::Worm4, SpiceCard::Worm5, SpiceCard::Worm6};

struct Blow {
  Place location = Place::None;
  int spice = 0;
};

// What a territory card shows; an empty blow for any other card.
constexpr Blow printed_blow(SpiceCard card) {
  switch (card) {
    case SpiceCard::BrokenLand:
      return {Place::BrokenLand12, 8};
    case SpiceCard::CielagoNorth:
      return {Place::CielagoNorth3, 8};
    case SpiceCard::CielagoSouth:
      return {Place::CielagoSouth2, 12};
    case SpiceCard::FuneralPlain:
      return {Place::FuneralPlain, 6};
    case SpiceCard::HabbanyaErg:
      return {Place::HabbanyaErg16, 8};
    case SpiceCard::HabbanyaRidgeFlat:
      return {Place::HabbanyaRidgeFlat18, 10};
    case SpiceCard::HaggaBasin:
      return {Place::HaggaBasin13, 6};
    case SpiceCard::OldGap:
      return {Place::OldGap10, 6};
    case SpiceCard::RedChasm:
      return {Place::RedChasm, 8};
    case SpiceCard::RockOutcroppings:
      return {Place::RockOutcroppings14, 6};
    case SpiceCard::SihayaRidge:
      return {Place::SihayaRidge, 6};
    case SpiceCard::SouthMesa:
      return {Place::SouthMesa5, 10};
    case SpiceCard::TheGreatFlat:
      return {Place::TheGreatFlat, 10};
    case SpiceCard::TheMinorErg:
      return {Place::TheMinorErg8, 8};
    case SpiceCard::WindPassNorth:
      return {Place::WindPassNorth17, 6};
    default:
      return {};
  }
}

// The same, on the map in play.
inline Blow blow_of(SpiceCard card) {
  const Blow printed = printed_blow(card);
  return {print_of(territory_of(printed.location)).blow, printed.spice};
}

}  // namespace truthsayer
