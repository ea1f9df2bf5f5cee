// The slices of the model that can be searched.
#pragma once

#include <memory>

#include "properties/exploration/slice.hpp"

namespace truthsayer::properties::exploration {

std::unique_ptr<Slice> nexus_custody(int seats, const Rulings& rulings);
std::unique_ptr<Slice> cunning_window(int seats, const Rulings& rulings);
std::unique_ptr<Slice> betrayal_window(int seats, const Rulings& rulings);
std::unique_ptr<Slice> terror_custody(int seats, const Rulings& rulings);
std::unique_ptr<Slice> occupation(int seats, const Rulings& rulings);

struct SliceEntry {
  std::string_view id;
  std::string_view summary;
  int usual_seats = 0;
  std::unique_ptr<Slice> (*make)(int seats, const Rulings& rulings) = nullptr;
};

inline constexpr std::array<SliceEntry, 5> kSlices{{
    {"nexus-custody", "The twelve Nexus cards, under every draw, discard and change of alliance.",
     3, nexus_custody},
    {"cunning-window",
     "Emperor or Ixian Cunning against Karama and Prescience, until both plans are sealed.", 3,
     cunning_window},
    {"betrayal-window",
     "The Karama and Betrayal windows that answer Prescience, whoever holds which card.", 4,
     betrayal_window},
    {"terror-custody",
     "The six Terror tokens and their Cunning permits, in a stronghold and one other territory.", 2,
     terror_custody},
    {"occupation", "Natives and invaders on Caladan, coming and going over any number of turns.", 3,
     occupation},
}};

}  // namespace truthsayer::properties::exploration
