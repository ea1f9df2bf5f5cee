#include "components/factions.hpp"

namespace truthsayer {
namespace {

// Name, starting spice, free revivals, hand limit, starred counters.
constexpr std::array<FactionSheet, kCount<Faction> + 1> kSheets{{
    {"Atreides", 10, 2, 4, 0},
    {"Bene Gesserit", 5, 1, 4, 0},
    {"Emperor", 10, 1, 4, 5},
    {"Fremen", 3, 3, 4, 3},
    {"Guild", 5, 1, 4, 0},
    {"Harkonnen", 10, 2, 8, 0},
    {"Ixians", 10, 1, 4, 7},
    {"Tleilaxu", 5, 2, 4, 0},
    {"CHOAM", 2, 0, 5, 0},
    {"Richese", 5, 2, 4, 0},
    {"Ecaz", 12, 2, 4, 0},
    {"Moritani", 12, 2, 4, 0},
    {"nobody", 0, 0, 0, 0},
}};

}  // namespace

const FactionSheet& sheet_of(Faction faction) { return kSheets[index_of(faction)]; }

}  // namespace truthsayer
