#include "bridge/quintine/save.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "bridge/dune_ids.hpp"

namespace truthsayer::bridge::quintine {
namespace {

constexpr double kLargestNumber = 1000;

[[noreturn]] void unknown(std::string_view kind) {
  throw Untranslatable(fmt::format("an unknown {}", kind));
}

// Their ids number a faction's leaders, for these factions not in our order.
Leader numbered_leader(Faction faction, std::size_t number) {
  using enum Leader;
  static const std::map<Faction, std::array<Leader, 5>> kReordered{
      {Faction::BeneGesserit, {Alia, WannaYueh, PrincessIrulan, MotherRamallo, MargotLadyFenring}},
      {Faction::Choam, {FrankosAru, LadyJalma, RajivLondine, DukeVerdun, ViscountTull}},
      {Faction::Richese, {PremierEinCalimar, LadyHelena, FlintoKinnis, HaloaRund, TalisBalt}},
      {Faction::Ecaz, {SanyaEcaz, WhitmoreBludd, IlesaEcaz, RivvyDinari, BindikkNarvi}},
      {Faction::Moritani, {LupinoOrd, GrieuKronos, HiihResser, TrinKronos, VandoTerboli}}};
  const auto found = kReordered.find(faction);
  return found != kReordered.end() ? found->second.at(number)
                                   : five_leaders_of(faction).nth(static_cast<int>(number));
}

Value with_id(Value list, Value id) {
  for (const Value item : list.items()) {
    if (item["id"].same_as(id)) return item;
  }
  return {};
}

}  // namespace

Value::operator bool() const {
  return json_ != nullptr && !json_->is_null() && (!json_->is_boolean() || json_->get<bool>());
}

bool Value::same_as(Value other) const {
  return *this && other ? *json_ == *other.json_ : !*this && !other;
}

Value Value::operator[](std::string_view key) const {
  if (json_ == nullptr || !json_->is_object()) return {};
  const auto found = json_->find(key);
  return found == json_->end() ? Value{} : Value(*found);
}

Value Value::at(int index) const {
  const bool holds = json_ != nullptr && json_->is_array() && index >= 0 &&
                     static_cast<std::size_t>(index) < json_->size();
  return holds ? Value((*json_)[static_cast<std::size_t>(index)]) : Value{};
}

std::vector<Value> Value::items() const {
  if (json_ == nullptr || !json_->is_array()) return {};
  return std::vector<Value>(json_->begin(), json_->end());
}

std::vector<std::pair<std::string_view, Value>> Value::entries() const {
  std::vector<std::pair<std::string_view, Value>> entries;
  if (json_ == nullptr || !json_->is_object()) return entries;
  for (const auto& [key, value] : json_->get_ref<const Json::object_t&>())
    entries.emplace_back(key, Value(value));
  return entries;
}

std::string_view Value::text() const {
  if (json_ == nullptr || !json_->is_string()) return {};
  return json_->get_ref<const std::string&>();
}

int Value::halves() const {
  if (!*this) return 0;
  const double twice = json_->is_number() ? 2 * json_->get<double>() : -1;
  return twice >= 0 && twice <= 2 * kLargestNumber && twice == std::floor(twice)
             ? static_cast<int>(twice)
             : -1;
}

int Value::number(int absent) const {
  if (!*this) return absent;
  return halves() % 2 == 0 ? halves() / 2 : -1;
}

Value Save::player(Faction faction) const {
  for (const Value player : (*this)["players"].items()) {
    if (seat(player["id"]) == faction) return player;
  }
  return {};
}

Phase Save::phase() const {
  const int number = (*this)["phase"].number();
  if (number < 0 || dune_phase(std::min(number, 9)) == Phase::None) unknown("phase");
  return (*this)["status"] == "setup" || (*this)["status"] == "lobby" ? Phase::Setup
                                                                      : dune_phase(number);
}

Faction Save::seat(std::string_view id) const {
  if (id.empty()) return Faction::None;
  const auto found = glossary_->seats.find(id);
  if (found == glossary_->seats.end()) unknown("seat");
  return found->second;
}

Card Save::card(Value card_or_id) const {
  if (!card_or_id) return Card::None;
  const auto found =
      glossary_->cards.find((card_or_id["id"] ? card_or_id["id"] : card_or_id).text());
  if (found == glossary_->cards.end()) unknown("card");
  return found->second;
}

Cards Save::cards(Value list) const {
  Cards cards;
  for (const Value item : list.items()) {
    if (item) cards.insert(card(item));
  }
  return cards;
}

Terror Save::terror(Value token_id) const {
  return dune_terror(with_id((*this)["moritaniTerror"]["tokens"], token_id)["kind"].text());
}

Faction Save::ambassador(Value token_id) const {
  return faction_from(with_id((*this)["ecazAmbassadors"]["tokens"], token_id)["effect"]);
}

NoField Save::no_field(Value token_id) const {
  if (!token_id) return NoField::None;
  const int value =
      with_id(player(Faction::Richese)["noField"]["tokens"], token_id)["value"].number(-1);
  for (const NoField token : NoFields::all()) {
    if (number_on(token) == value) return token;
  }
  unknown("No-Field token");
}

Forces Save::forces(Faction owner, int total, int elite) const {
  constexpr int kPastAnyArmy = 50;
  const Setup& setup = glossary_->setup;
  const bool starred = setup.mode == Mode::Advanced || owner == Faction::Ixians ||
                       (owner == Faction::Fremen && setup.modules.contains(Module::Homeworlds));
  const int stars = starred ? std::min(elite, kPastAnyArmy) : 0;
  return {std::min(total, kPastAnyArmy) - stars, stars};
}

Forces Save::forces(Faction owner, Value normal_and_elite) const {
  const int elite = normal_and_elite["elite"].number();
  return forces(owner, normal_and_elite["normal"].number() + elite, elite);
}

Place Save::home_of(Faction owner) const {
  return glossary_->setup.modules.contains(Module::Homeworlds) ? place_of(homeworld_of(owner))
                                                               : Place::Reserves;
}

Per<Place, Forces> Save::forces_of(Faction owner) const {
  const Value own = player(owner);
  const Value elites = own["elites"];
  const Value custody = (*this)["homeworlds"]["custody"];
  Per<Place, Forces> found;
  for (const auto& [key, count] : own["forces"].entries())
    found[place_from(key)] = forces(owner, count.number(), elites["forces"][key].number());
  if (!found[Place::None].empty()) unknown("place");
  found[Place::Tanks] = forces(owner, own["tanks"].number(), elites["tanks"].number());
  found[home_of(owner)] = forces(owner, own["reserves"].number(), elites["reserves"].number());
  if (owner == Faction::Emperor) {
    found[Place::SalusaSecundus] = forces(owner, custody["salusa"]);
    found[home_of(owner)] -= found[Place::SalusaSecundus];
  }
  for (const auto& [world, visitors] : custody["visitors"].entries())
    found[place_from(world)] += forces(owner, visitors[own["id"].text()]);
  return found;
}

Faction faction_from(Value id) {
  const Faction faction = dune_faction(id.text());
  if (id && faction == Faction::None) unknown("faction");
  return faction;
}

Leader leader_from(Value id) {
  if (!id) return Leader::None;
  if (id == "cheap-hero-traitor") return Leader::CheapHero;
  if (id == "duke-vidal") return Leader::DukePradVidal;
  if (id == "choam-auditor") return Leader::Auditor;
  const std::string_view text = id.text();
  const std::size_t dash = text.rfind('-');
  const Faction faction = dune_faction(text.substr(0, dash));
  if (faction == Faction::None || dash + 2 != text.size() || text.back() < '0' || text.back() > '4')
    unknown("leader");
  return numbered_leader(faction, static_cast<std::size_t>(text.back() - '0'));
}

Territory territory_from(Value id) {
  const Territory territory = dune_territory(id.text());
  if (id && territory == Territory::None) unknown("territory");
  return territory;
}

Place place_from(std::string_view key) {
  if (key.empty()) return Place::None;
  if (key.starts_with("homeworld:")) return place_of(dune_world_at(key));
  const std::size_t colon = std::min(key.find(':'), key.size());
  const Territory territory = dune_territory(key.substr(0, colon));
  if (territory == Territory::None) unknown("territory");
  const Places locations = locations_of(territory);
  if (locations.size() == 1 && colon == key.size()) return locations.first();
  for (const Place place : locations) {
    if (key.substr(colon) == fmt::format(":{}", sector_of(place))) return place;
  }
  return Place::None;
}

Place place_from(Value territory, Value sector) {
  return place_from(fmt::format("{}:{}", territory.text(), sector.number()));
}

}  // namespace truthsayer::bridge::quintine
