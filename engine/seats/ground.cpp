// What it is worth to have forces in a place.
#include <algorithm>

#include "engine/seats/worth.hpp"

namespace truthsayer::seats {
namespace {

constexpr int kStronghold = 80;
constexpr int kForeignWorld = 45;
constexpr int kPerDefender = 6;
constexpr int kFullGarrison = 8;
constexpr int kPerCounterAtRisk = 3;
constexpr int kSpicePerCollector = 2;

Places ground_of(Place place) {
  return is_on_arrakis(place) ? locations_of(territory_of(place)) : Places{place};
}

int weight_of(Forces forces) { return forces.normal + 2 * forces.elite; }

// Who and what is in one territory or on one world.
struct Survey {
  int own = 0;
  int allied = 0;
  int strongest_enemy = 0;
  int spice = 0;
};

Survey survey(const Outlook& outlook, Place place) {
  const Table& table = outlook.table();
  const Places ground = ground_of(place);
  Survey found;
  for (const Place part : ground) found.spice += table.ground_spice[part];
  for (const Faction seat : table.seated) {
    int weight = 0;
    for (const Place part : ground) weight += weight_of(table[seat].forces[part]);
    if (seat == outlook.seat()) {
      found.own = weight;
    } else if (outlook.is_friend(seat)) {
      found.allied = weight;
    } else if (seat != Faction::BeneGesserit || !table.advisors.contains(territory_of(place))) {
      found.strongest_enemy = std::max(found.strongest_enemy, weight);
    }
  }
  return found;
}

int prize_for(Place place, const Survey& found, int weight) {
  if (is_world(place)) return kForeignWorld;
  const Terrain terrain = print_of(territory_of(place)).terrain;
  if (terrain == Terrain::Stronghold)
    return kStronghold + kPerDefender * std::min(weight, kFullGarrison);
  const int exposure = terrain == Terrain::Sand ? weight : 0;
  return kSpice * std::min(found.spice, kSpicePerCollector * weight) - exposure;
}

int worth_of_holding(Place place, const Survey& found, int weight) {
  if (weight <= 0 || place == Place::PolarSink) return 0;
  if (found.allied > 0) return -kStronghold;  // Allies cannot share a territory.
  const int prize = prize_for(place, found, weight);
  if (found.strongest_enemy == 0) return prize;
  const int chance = std::clamp(35 + 10 * (weight - found.strongest_enemy), 0, 85);
  return (chance * prize - (100 - chance) * kPerCounterAtRisk * weight) / 100;
}

bool is_reserve(const Outlook& outlook, Place place) {
  return place >= Place::Reserves ||
         (is_world(place) && card_of(world_at(place)).native == outlook.seat());
}

int gain_from(const Outlook& outlook, Place place, int change) {
  if (is_reserve(outlook, place)) return 0;
  const Survey found = survey(outlook, place);
  return worth_of_holding(place, found, found.own + change) -
         worth_of_holding(place, found, found.own);
}

}  // namespace

int worth_of_march(const Outlook& outlook, const Action& action) {
  const int weight = weight_of(total_of(action.troops));
  // Groups that leave together come from one territory, or from the reserves.
  const Place origin = action.troops.empty() ? Place::None : action.troops.front().from;
  if (ground_of(origin).contains(action.place)) return kUnwanted;
  return gain_from(outlook, action.place, weight + number_on(action.token)) +
         gain_from(outlook, origin, -weight);
}

}  // namespace truthsayer::seats
