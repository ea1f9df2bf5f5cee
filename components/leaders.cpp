#include "components/leaders.hpp"

#include "components/containers.hpp"

namespace truthsayer {
namespace {

using enum Faction;

// In the order of `Leader`.
constexpr std::array<LeaderDisc, kCount<Leader> + 1> kDiscs{{
    {"Thufir Hawat", Atreides, 5},
    {"Lady Jessica", Atreides, 5},
    {"Gurney Halleck", Atreides, 4},
    {"Duncan Idaho", Atreides, 2},
    {"Dr. Wellington Yueh", Atreides, 1},
    {"Alia", BeneGesserit, 5},
    {"Margot Lady Fenring", BeneGesserit, 5},
    {"Mother Ramallo", BeneGesserit, 5},
    {"Princess Irulan", BeneGesserit, 5},
    {"Wanna Yueh", BeneGesserit, 5},
    {"Hasimir Fenring", Emperor, 6},
    {"Captain Aramsham", Emperor, 5},
    {"Caid", Emperor, 3},
    {"Burseg", Emperor, 3},
    {"Bashar", Emperor, 2},
    {"Stilgar", Fremen, 7},
    {"Chani", Fremen, 6},
    {"Otheym", Fremen, 5},
    {"Shadout Mapes", Fremen, 3},
    {"Jamis", Fremen, 2},
    {"Staban Tuek", Guild, 5},
    {"Master Bewt", Guild, 3},
    {"Esmar Tuek", Guild, 3},
    {"Soo-Soo Sook", Guild, 2},
    {"Guild Representative", Guild, 1},
    {"Feyd-Rautha", Harkonnen, 6},
    {"Beast Rabban", Harkonnen, 4},
    {"Piter de Vries", Harkonnen, 3},
    {"Captain Iakin Nefud", Harkonnen, 2},
    {"Umman Kudu", Harkonnen, 1},
    {"Dominic Vernius", Ixians, 4},
    {"C'Tair Pilru", Ixians, 5},
    {"Tessia Vernius", Ixians, 5},
    {"Kailea Vernius", Ixians, 2},
    {"Cammar Pilru", Ixians, 1},
    {"Zoal", Tleilaxu, 0},
    {"Hidar Fen Ajidica", Tleilaxu, 4},
    {"Master Zaaf", Tleilaxu, 3},
    {"Wykk", Tleilaxu, 2},
    {"Blin", Tleilaxu, 1},
    {"Viscount Tull", Choam, 2},
    {"Duke Verdun", Choam, 3},
    {"Rajiv Londine", Choam, 3},
    {"Lady Jalma", Choam, 4},
    {"Frankos Aru", Choam, 4},
    {"Auditor", Choam, 2},
    {"Talis Balt", Richese, 2},
    {"Haloa Rund", Richese, 2},
    {"Flinto Kinnis", Richese, 3},
    {"Lady Helena", Richese, 4},
    {"Premier Ein Calimar", Richese, 5},
    {"Sanya Ecaz", Ecaz, 4},
    {"Rivvy Dinari", Ecaz, 3},
    {"Ilesa Ecaz", Ecaz, 3},
    {"Bindikk Narvi", Ecaz, 2},
    {"Whitmore Bludd", Ecaz, 4},
    {"Duke Prad Vidal", Ecaz, 6},
    {"Lupino Ord", Moritani, 5},
    {"Hiih Resser", Moritani, 4},
    {"Trin Kronos", Moritani, 2},
    {"Grieu Kronos", Moritani, 4},
    {"Vando Terboli", Moritani, 1},
    {"Cheap Hero", None, 0},
    {"no leader", None, 0},
}};

constexpr Per<Faction, Leaders> sort_by_faction() {
  Per<Faction, Leaders> five;
  const Leaders extras{Leader::Auditor, Leader::DukePradVidal, Leader::CheapHero};
  for (const Leader leader : Leaders::all() - extras)
    five[kDiscs[index_of(leader)].faction].insert(leader);
  return five;
}

constexpr Per<Faction, Leaders> kFiveLeaders = sort_by_faction();

}  // namespace

const LeaderDisc& disc_of(Leader leader) { return kDiscs[index_of(leader)]; }

Leaders five_leaders_of(Faction faction) { return kFiveLeaders[faction]; }

}  // namespace truthsayer
