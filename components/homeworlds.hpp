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

const HomeworldCard& card_of(World world);

// For the Emperor this is Kaitain.
World homeworld_of(Faction faction);

}  // namespace truthsayer
