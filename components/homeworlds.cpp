#include "components/homeworlds.hpp"

#include "components/containers.hpp"

namespace truthsayer {
namespace {

// In the order of `World`.
constexpr std::array<HomeworldCard, kCount<World> + 1> kCards{{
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

constexpr Per<Faction, World> sort_by_native() {
  auto worlds = Per<Faction, World>::filled(World::None);
  for (const World world : Worlds::all().without(World::SalusaSecundus)) {
    worlds[kCards[index_of(world)].native] = world;
  }
  return worlds;
}

constexpr Per<Faction, World> kHomeworlds = sort_by_native();

}  // namespace

const HomeworldCard& card_of(World world) { return kCards[index_of(world)]; }

World homeworld_of(Faction faction) { return kHomeworlds[faction]; }

}  // namespace truthsayer
