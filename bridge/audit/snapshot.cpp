// Reads and writes one line of a "truthsayer-trace/1" file.
#include "bridge/audit/snapshot.hpp"

#include <nlohmann/json.hpp>

#include "components/homeworlds.hpp"

namespace truthsayer::bridge {
namespace {

#define TS_WORLD_SIDES(X) \
  X(High, "high") \
  X(Low, "low")
TS_IDS(WorldSide, TS_WORLD_SIDES)

// In the order of `Phase`.
constexpr std::array<std::string_view, kCount<Phase> + 1> kPhaseNames{
    "setup",    "storm",  "spice-blow", "charity", "bidding", "revival",
    "shipment", "battle", "collection", "mentat",  "unknown"};

Phase phase_from(const Field& field) {
  const std::string name = folded(field.text());
  const auto* found = std::ranges::find(kPhaseNames, name);
  if (found != kPhaseNames.end()) return static_cast<Phase>(found - kPhaseNames.begin());
  return parse_id<Phase>(name).value_or(Phase::None);
}

int count_from(const Field& field) { return field.integer(-kLargestCount, kLargestCount); }

std::vector<Field> pair_from(const Field& field, std::string_view complaint) {
  std::vector<Field> pair = field.items();
  if (pair.size() != 2) field.fail(complaint);
  return pair;
}

std::string name_from(const std::optional<Field>& field) {
  if (!field) return {};
  return field->json().is_number() ? one_line(field->json()) : folded(field->text());
}

std::vector<std::pair<std::string, Field>> entries_in(const Field& object, std::string_view key) {
  const auto member = object.find(key);
  return member ? member->entries() : std::vector<std::pair<std::string, Field>>{};
}

std::vector<Field> items_in(const Field& object, std::string_view key) {
  const auto member = object.find(key);
  return member ? member->items() : std::vector<Field>{};
}

std::map<Faction, int> spice_in(const Field& object) {
  std::map<Faction, int> spice;
  for (const auto& [name, amount] : entries_in(object, "spice")) {
    if (!amount.is_null()) spice[amount.id_in<Faction>(name, "faction")] = count_from(amount);
  }
  return spice;
}

Decks cards_in(const Field& object) {
  Decks decks;
  for (const auto& [deck, zones] : entries_in(object, "cards")) {
    for (const auto& [name, cards] : zones.entries()) {
      std::vector<std::string>& zone = decks[folded(deck)][folded(name)];
      for (const Field& card : cards.items()) zone.push_back(name_from(card));
    }
  }
  return decks;
}

Receipt receipt_from(const Field& field) {
  Receipt receipt{.panel = field["panel"].id<Power>("Nexus panel"),
                  .holder = field["holder"].id<Faction>("faction"),
                  .turn = field["turn"].integer(0, kLargestCount),
                  .phase = phase_from(field["phase"]),
                  .battle = name_from(field.find("battle"))};
  if (!is_panel(receipt.panel)) field["panel"].fail("expected a Nexus panel");
  if (receipt.panel == Power::MoritaniCunning) {
    receipt.token = name_from(field["token"]);
    receipt.place = name_from(field["place"]);
  }
  return receipt;
}

void read_pieces(const Field& line, Snapshot& snapshot) {
  for (const auto& [name, piles] : line["forces"].entries()) {
    auto& places = snapshot.forces[piles.id_in<Faction>(name, "faction")];
    for (const auto& [place, pile] : piles.entries()) {
      const auto pair = pair_from(pile, "expected a pair [normal, elite]");
      places[folded(place)] += {count_from(pair[0]), count_from(pair[1])};
    }
  }
  for (const Field& alliance : items_in(line, "alliances")) {
    const auto pair = pair_from(alliance, "expected two factions");
    snapshot.alliances.insert(
        std::minmax({pair[0].id<Faction>("faction"), pair[1].id<Faction>("faction")}));
  }
  for (const auto& [name, world] : entries_in(line, "homeworlds")) {
    const auto occupier = world.find("occupier");
    snapshot.worlds[world.id_in<World>(name, "world")] = {
        world["side"].id<WorldSide>("side") == WorldSide::High,
        occupier ? occupier->id<Faction>("faction") : Faction::None};
  }
}

void write_secrets(Json& object, const std::map<Faction, int>& spice, const Decks& decks) {
  Json& purses = object["spice"] = Json::object();
  for (const auto& [seat, amount] : spice) purses[id_of(seat)] = amount;
  Json& cards = object["cards"] = Json::object();
  for (const auto& [deck, zones] : decks) {
    for (const auto& [name, zone] : zones) cards[deck][name] = zone;
  }
}

Json to_json(const Receipt& receipt) {
  Json object{{"panel", id_of(receipt.panel)},
              {"holder", id_of(receipt.holder)},
              {"turn", receipt.turn},
              {"phase", trace_id_of(receipt.phase)}};
  if (!receipt.battle.empty()) object["battle"] = receipt.battle;
  if (!receipt.token.empty()) object["token"] = receipt.token;
  if (!receipt.place.empty()) object["place"] = receipt.place;
  return object;
}

}  // namespace

Pile Snapshot::pile(Faction owner, std::string_view place) const {
  const auto piles = forces.find(owner);
  if (piles == forces.end()) return {};
  const auto found = piles->second.find(std::string(place));
  return found == piles->second.end() ? Pile{} : found->second;
}

std::span<const std::string> Snapshot::zone(const std::string& deck,
                                            const std::string& name) const {
  const auto zones = cards.find(deck);
  if (zones == cards.end() || !zones->second.contains(name)) return {};
  return zones->second.at(name);
}

Faction Snapshot::ally_of(Faction seat) const {
  for (const auto& [one, other] : alliances) {
    if (one == seat) return other;
    if (other == seat) return one;
  }
  return Faction::None;
}

int Snapshot::garrison(Faction guest, Faction host) const {
  int counters = 0;
  for (const World world : Worlds::all()) {
    if (card_of(world).native == host) counters += std::max(0, pile(guest, id_of(world)).total());
  }
  return counters;
}

std::string_view trace_id_of(Phase phase) { return kPhaseNames.at(index_of(phase)); }

Snapshot snapshot_from(const Field& line) {
  const auto event = line.find("event");
  Snapshot snapshot{.step = line["step"].integer(0, kLastStep),
                    .turn = line["turn"].integer(0, kLargestCount),
                    .phase = phase_from(line["phase"]),
                    .event = event ? event->text() : "",
                    .battle = name_from(line.find("battle")),
                    .spice = spice_in(line),
                    .cards = cards_in(line)};
  read_pieces(line, snapshot);
  if (line.find("receipts")) snapshot.receipts.emplace();
  for (const Field& receipt : items_in(line, "receipts"))
    snapshot.receipts->push_back(receipt_from(receipt));
  for (const auto& [name, field] : entries_in(line, "views")) {
    SeatView view{spice_in(field), cards_in(field)};
    for (const Field& zone : items_in(field, "granted")) view.granted.insert(folded(zone.text()));
    snapshot.views[field.id_in<Faction>(name, "faction")] = view;
  }
  return snapshot;
}

Json to_json(const Snapshot& snapshot) {
  Json line{{"step", snapshot.step},
            {"turn", snapshot.turn},
            {"phase", trace_id_of(snapshot.phase)},
            {"event", snapshot.event},
            {"forces", Json::object()},
            {"alliances", Json::array()},
            {"homeworlds", Json::object()}};
  for (const auto& [seat, piles] : snapshot.forces) {
    for (const auto& [place, pile] : piles)
      line["forces"][id_of(seat)][place] = Json::array({pile.normal, pile.elite});
  }
  for (const auto& [one, other] : snapshot.alliances)
    line["alliances"].push_back(Json::array({id_of(one), id_of(other)}));
  for (const auto& [world, marks] : snapshot.worlds) {
    line["homeworlds"][id_of(world)] = {
        {"side", marks.high ? "high" : "low"},
        {"occupier", marks.occupier == Faction::None ? Json() : Json(id_of(marks.occupier))}};
  }
  write_secrets(line, snapshot.spice, snapshot.cards);
  if (!snapshot.battle.empty()) line["battle"] = snapshot.battle;
  if (snapshot.receipts) {
    line["receipts"] = Json::array();
    for (const Receipt& receipt : *snapshot.receipts) line["receipts"].push_back(to_json(receipt));
  }
  for (const auto& [seat, view] : snapshot.views) {
    Json& shown = line["views"][id_of(seat)];
    write_secrets(shown, view.spice, view.cards);
    if (!view.granted.empty()) shown["granted"] = view.granted;
  }
  return line;
}

}  // namespace truthsayer::bridge
