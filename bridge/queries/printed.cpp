// Answers the queries about what is printed on the board, the decks and the leader discs.
#include "bridge/queries/printed.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "bridge/queries/answers.hpp"
#include "components/board.hpp"
#include "components/leaders.hpp"
#include "components/spice_cards.hpp"

namespace truthsayer::bridge {
namespace {

// In the order of `Terrain` and of `Box`.
constexpr std::array kTerrains{"sand", "rock", "stronghold", "polar"};
constexpr std::array kBoxes{kBaseCards, kIxCards, kChoamCards};

void cite(const Asking& asking, std::string_view clause) {
  if (asking.fired != nullptr) asking.fired->add(*model::find_clause(clause));
}

template <Id E>
Json in_order(Set<E> values) {
  std::set<std::string_view> ids;
  for (const E value : values) ids.insert(id_of(value));
  return ids;
}

// Cards that play alike count together, whatever an edition calls them.
std::string_view class_of(Card card) {
  constexpr std::array<std::pair<Cards, std::string_view>, 8> kClasses{
      {{kProjectileWeapons, "projectile"},
       {kPoisonWeapons, "poison"},
       {kShields, "shield"},
       {kSnoopers, "snooper"},
       {kWorthlessCards, "worthless"},
       {kCheapHeroes, "cheap-hero"},
       {kKaramas, "karama"},
       {kTruthtrances, "truthtrance"}}};
  for (const auto& [cards, name] : kClasses) {
    if (cards.contains(card)) return name;
  }
  return id_of(card);
}

}  // namespace

Json answer_territory(const Asking& asking) {
  const auto territory = asking["territory"].id<Territory>("territory");
  if (territory == Territory::Hms) asking["territory"].fail("it is not printed on the board");
  cite(asking, "board.data");
  std::set<int> sectors;
  Territories borders;
  for (const Place place : locations_of(territory)) {
    sectors.insert(sector_of(place));
    for (const Place neighbour : neighbours_of(place)) borders.insert(territory_of(neighbour));
  }
  return {{"terrain", kTerrains.at(static_cast<std::size_t>(print_of(territory).terrain))},
          {"sectors", sectors},
          {"borders", in_order(borders.without(territory))}};
}

Json answer_location(const Asking& asking) {
  const auto place = asking["location"].id<Place>("location");
  if (!is_printed_location(place)) asking["location"].fail("it is not printed on the board");
  cite(asking, "board.data");
  return {{"neighbours", in_order(neighbours_of(place))}};
}

Json answer_treachery_deck(const Asking& asking) {
  const Cards cards = kBoxes.at(index_of(asking["box"].id<Box>("box")));
  cite(asking, "setup.decks");
  Json counts{{"size", cards.size()}};
  for (const Card card : kBaseCards | kIxCards) counts[class_of(card)] = 0;
  for (const Card card : cards) counts[class_of(card)] = counts[class_of(card)].get<int>() + 1;
  return counts;
}

Json answer_spice_deck(const Asking& asking) {
  cite(asking, "board.data");
  const SpiceCards cards = SpiceCards::all().without(SpiceCard::Sandtrout);
  Json deck{{"size", cards.size()}, {"worms", kWorms.size()}};
  for (const SpiceCard card : cards - kWorms)
    deck[id_of(card)] = {{"sector", sector_of(blow_of(card).location)},
                         {"spice", blow_of(card).spice}};
  return deck;
}

Json answer_leaders(const Asking& asking) {
  std::multiset<int, std::greater<>> strengths;
  for (const Leader leader : five_leaders_of(asking["faction"].id<Faction>("faction"))) {
    if (leader != Leader::Zoal) strengths.insert(disc_of(leader).strength);
  }
  return {{"strengths", strengths}};
}

}  // namespace truthsayer::bridge
