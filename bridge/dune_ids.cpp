#include "bridge/dune_ids.hpp"

#include <algorithm>
#include <map>

#include "components/homeworlds.hpp"

namespace truthsayer::bridge {
namespace {

std::string snake_case(std::string_view id) {
  std::string text(id);
  std::ranges::replace(text, '-', '_');
  return text;
}

template <Id E, std::string (*Spell)(E)>
E spelt_as(std::string_view id) {
  static const auto kByName = [] {
    std::map<std::string, E> values;
    for (const E value : Set<E>::all()) values[folded(Spell(value))] = value;
    return values;
  }();
  const auto found = kByName.find(folded(id));
  return found == kByName.end() ? E::None : found->second;
}

}  // namespace

std::string dune_id(Faction faction) {
  return std::string(faction == Faction::BeneGesserit ? "beneGesserit" : id_of(faction));
}

std::string dune_id(Territory territory) {
  if (territory == Territory::OldGap) return "oh_gap";
  if (territory == Territory::HabbanyaSietch) return "habbanya_ridge_sietch";
  return snake_case(id_of(territory));
}

std::string dune_id(Terror kind) {
  return std::string(kind == Terror::SneakAttack ? "sneakAttack" : id_of(kind));
}

std::string dune_id(World world) { return snake_case(id_of(world)); }

std::string dune_location(World world) {
  return "homeworld:" + dune_id(card_of(world).native) +
         (world == World::SalusaSecundus ? ":salusa" : "");
}

Faction dune_faction(std::string_view id) { return spelt_as<Faction, dune_id>(id); }
Territory dune_territory(std::string_view id) { return spelt_as<Territory, dune_id>(id); }
Terror dune_terror(std::string_view id) { return spelt_as<Terror, dune_id>(id); }
World dune_world_at(std::string_view location) { return spelt_as<World, dune_location>(location); }

Faction dune_faction_from(const Field& field) {
  const Faction faction = dune_faction(field.text());
  return faction == Faction::None ? field.id<Faction>("faction") : faction;
}

}  // namespace truthsayer::bridge
