#include "bridge/treachery/recording.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "bridge/treachery/names.hpp"

namespace truthsayer::bridge::treachery {
namespace {

constexpr std::string_view kFormat = "truthsayer-treachery";
constexpr std::size_t kMostEvents = 50'000;
constexpr int kLargest = 30'000;

int number(const Field& value) { return value.integer(-kLargest, kLargest); }
std::string_view words(const Field& value) {
  return value.is_null() ? std::string_view() : std::string_view(value.text());
}

Card card(const Field& value) { return card_numbered(number(value)); }
Leader leader(const Field& value) {
  return value.is_null() ? Leader::None : leader_numbered(number(value));
}
Faction faction(const Field& value) { return faction_named(words(value)); }
Territory territory(const Field& value) { return territory_named(words(value)); }
Place place(const Field& value) { return place_named(words(value)); }
SpiceCard spice_card(const Field& value) { return spice_card_named(words(value)); }
Terror terror(const Field& value) { return terror_named(words(value)); }
Tech tech(const Field& value) { return tech_named(words(value)); }
Power advantage(const Field& value) { return advantage_named(words(value)); }

template <Id E>
Set<E> set_of(const Field& list, E (*read)(const Field&)) {
  Set<E> set;
  if (list.is_null()) return set;
  for (const Field& item : list.items()) set.insert(read(item));
  return set.without(E::None);
}

template <Id E, std::size_t Capacity>
void read_list(const Field& list, E (*read)(const Field&), List<E, Capacity>& into) {
  into = {};
  if (list.is_null()) return;
  for (const Field& item : list.items()) {
    if (into.full()) list.fail("it has more cards than the game");
    if (const E value = read(item); value != E::None) into.push_back(value);
  }
}

Forces forces(const Field& value) {
  const std::vector<Field> pair = value.items();
  if (pair.size() != 2) value.fail("expected [normal, special]");
  return {pair[0].integer(-60, 60), pair[1].integer(-60, 60)};
}

// Their "special" forces are advisors for the Bene Gesserit, and the No-Field for Richese.
void read_forces(Snapshot& state, Faction seat, const Field& value, bool homeworlds) {
  Table& table = state.table;
  const Forces dead = table[seat].forces[Place::Tanks];
  table[seat].forces = {};
  table[seat].forces[Place::Tanks] = dead;
  state.off_our_map.erase(seat);
  if (seat == Faction::BeneGesserit) table.advisors = {};
  if (seat == Faction::Richese) table.no_fields.place = Place::None;
  for (const auto& [name, pair] : value.entries()) {
    Place where = place_named(name);
    Forces group = forces(pair);
    if (where == Place::None) {
      state.off_our_map.insert(seat);
      continue;
    }
    if (is_world(where) && !homeworlds) where = Place::Reserves;
    if (seat == Faction::BeneGesserit && group.elite > 0) {
      if (is_on_arrakis(where)) table.advisors.insert(territory_of(where));
      group = {group.total(), 0};
    } else if (seat == Faction::Richese && group.elite > 0) {
      table.no_fields.place = where;
      group -= {0, 1};
    }
    table[seat].forces[where] += group;
  }
}

void read_seat(Snapshot& state, Faction seat, std::string_view key, const Field& value,
               bool homeworlds) {
  Player& player = state.table[seat];
  state.table.seated.insert(seat);
  if (key == "spice")
    player.spice = number(value);
  else if (key == "forces")
    read_forces(state, seat, value, homeworlds);
  else if (key == "aid")
    state.aid[seat] = number(value);
  else if (key == "hand")
    player.hand = set_of(value, card);
  else if (key == "tanks")
    player.forces[Place::Tanks] = forces(value);
  else if (key == "seat")
    state.chairs[seat] = value.integer(-1, kSectorCount);
  else if (key == "ally")
    player.ally = faction(value);
  else if (key == "bribes")
    player.bribes = number(value);
  else if (key == "traitors")
    player.traitors = set_of(value, leader);
  else if (key == "shown")
    state.shown[seat] = set_of(value, leader);
  else if (key == "leaders")
    player.leaders = set_of(value, leader);
  else if (key == "nexus")
    player.nexus = Factions{faction(value)}.without(Faction::None);
  else if (key == "techs")
    player.techs = set_of(value, tech);
  else if (key == "extortion" && seat == Faction::Moritani)
    state.extorting = number(value) > 0;
  else if (key == "ambassadors" && seat == Faction::Ecaz)
    state.table.ambassadors.supply = set_of(value, faction);
  else if (key == "kwisatz" && seat == Faction::Atreides)
    state.table.kwisatz = value.boolean() ? Kwisatz::Ready : Kwisatz::Dormant;
}

void read_ground_spice(Snapshot& state, const Field& value) {
  state.table.ground_spice = {};
  for (const auto& [name, amount] : value.entries()) {
    if (const Place where = place_named(name); where != Place::None)
      state.table.ground_spice[where] = static_cast<std::int16_t>(number(amount));
  }
}

void read_dead(Snapshot& state, const Field& value) {
  state.table.leaders.tanks = set_of(value, leader);
  state.kwisatz_dead = std::ranges::any_of(
      value.items(), [](const Field& hero) { return number(hero) == kKwisatzNumber; });
}

void read_terror(Snapshot& state, const Field& value) {
  state.terror = Snapshot().terror;
  for (const auto& [face, where] : value.entries())
    state.terror[terror_named(face)] = territory(where);
}

void read_ambassadors(Snapshot& state, const Field& value) {
  state.table.ambassadors.board = AmbassadorZones().board;
  for (const auto& [where, token] : value.entries()) {
    if (faction(token) != Faction::None)
      state.table.ambassadors.board[faction(token)] = territory_named(where);
  }
}

void read_occupiers(Snapshot& state, const Field& value) {
  state.table.occupiers = Per<World, Faction>::filled(Faction::None);
  for (const auto& [name, occupier] : value.entries()) {
    if (const Place where = place_named(name); is_world(where))
      state.table.occupiers[world_at(where)] = faction(occupier);
  }
}

void read_passages(Snapshot& state, const Field& value) {
  state.passages = {};
  for (const auto& [seat, terms] : value.entries()) {
    const auto has = [&text = terms.text()](const char* flag) {
      return text.find(flag) != std::string::npos;
    };
    state.passages[faction_named(seat)] = {has("Cross"), has("ToHomeworld"), has("OrangeRate")};
  }
}

Inflation inflation(const Field& value) {
  if (value.text().starts_with("Double")) return Inflation::Double;
  if (value.text().starts_with("Cancel")) return Inflation::Cancel;
  return value.text() == "None" ? Inflation::Unused : Inflation::Gone;
}

#define TS_CHANGE(key, ...) \
  { \
    key, [](Snapshot& s, const Field& v) { __VA_ARGS__; } \
  }
const std::map<std::string_view, void (*)(Snapshot&, const Field&)> kChanges{
    TS_CHANGE("turn", s.table.turn = std::max(1, number(v))),
    TS_CHANGE("phase", s.table.phase = phase_named(v.text())),
    TS_CHANGE("stage", s.stage = v.text()),
    TS_CHANGE("winners", s.table.winners = set_of(v, faction)),
    TS_CHANGE("storm", s.table.storm = std::max(0, v.integer(-1, kSectorCount - 1)) + 1),
    TS_CHANGE("next-storm", s.next_storm = number(v)),
    TS_CHANGE("wall-down", s.table.shield_wall_down = v.boolean()),
    TS_CHANGE("hms", s.table.hms_pointer = place(v)),
    {"spice", read_ground_spice},
    TS_CHANGE("deck", read_list(v, card, s.deck)),
    TS_CHANGE("row", read_list(v, card, s.row)),
    TS_CHANGE("discard", s.table.treachery.discard = set_of(v, card)),
    TS_CHANGE("removed", s.table.treachery.removed = set_of(v, card)),
    TS_CHANGE("cache", s.table.treachery.cache = set_of(v, card)),
    TS_CHANGE("starting", s.starting = set_of(v, card)),
    TS_CHANGE("auction", s.auction = v.text()),
    TS_CHANGE("spice-deck", read_list(v, spice_card, s.spice_deck)),
    TS_CHANGE("pile-a", read_list(v, spice_card, s.pile_a)),
    TS_CHANGE("pile-b", read_list(v, spice_card, s.pile_b)),
    TS_CHANGE("nexus-discard", s.table.nexus.discard = set_of(v, faction)),
    {"terror", read_terror},
    TS_CHANGE("terror-supply", s.terror_supply = set_of(v, terror)),
    TS_CHANGE("atomics", s.table.atomics = territory(v)),
    {"ambassadors", read_ambassadors},
    TS_CHANGE("entry", s.entry = territory(v)),
    TS_CHANGE("no-field", s.no_field = number(v)),
    TS_CHANGE("inflation", s.table.inflation = inflation(v)),
    TS_CHANGE("loyal", s.loyal = leader(v)),
    {"dead", read_dead},
    {"occupiers", read_occupiers},
    {"passages", read_passages},
    TS_CHANGE("prevented", s.prevented = set_of(v, advantage)),
    TS_CHANGE("loss-at", s.loss_at = place(v)),
    TS_CHANGE("worm", s.worm = territory(v)),
    TS_CHANGE("ally-shielded", s.ally_shielded = v.boolean()),
    TS_CHANGE("ally-revives-three", s.ally_revives_three = v.boolean()),
    TS_CHANGE("winner", s.winner = faction(v)),
    TS_CHANGE("captive", s.captive = leader(v))};
#undef TS_CHANGE

std::shared_ptr<const Snapshot> changed(const std::shared_ptr<const Snapshot>& before,
                                        const Field& changes, bool homeworlds) {
  const auto entries = changes.entries();
  if (entries.empty()) return before;
  auto state = std::make_shared<Snapshot>(*before);
  for (const auto& [name, value] : entries) {
    const std::string_view key = name;
    if (const std::size_t dot = key.find('.'); dot != std::string_view::npos) {
      const Faction seat = faction_named(key.substr(0, dot));
      if (seat == Faction::None) value.fail("no faction has this colour");
      read_seat(*state, seat, key.substr(dot + 1), value, homeworlds);
    } else if (const auto change = kChanges.find(key); change != kChanges.end()) {
      change->second(*state, value);
    } else {
      value.fail("this is no part of the state");
    }
  }
  return state;
}

Recording header_in(const Field& line) {
  line.format_version(kFormat, 1);
  Recording game{.version = line["version"].integer(0, kLargest),
                 .turns = line["turns"].integer(1, kLargest),
                 .circles = line["circles"].integer(1, kSectorCount)};
  for (const Field& rule : line["rules"].items()) game.rules.push_back(rule.text());
  game.homeworlds = game.has("Homeworlds");
  return game;
}

}  // namespace

bool Recording::has(std::string_view rule) const {
  return std::ranges::find(rules, rule) != rules.end();
}

bool starts_recording(std::string_view line) {
  return line.find(kFormat) != std::string_view::npos;
}

std::optional<Recording> read_recording(
    const std::function<std::optional<std::string>()>& next_line,
    const std::function<std::string()>& origin) {
  std::optional<std::string> text = next_line();
  if (!text) return std::nullopt;
  Recording game = header_in(Field::parse(*text, origin()));
  auto state = std::make_shared<const Snapshot>();
  std::vector<Event> probes;
  for (std::size_t count = 0; (text = next_line()); ++count) {
    const Field line = Field::parse(*text, origin());
    if (count > kMostEvents) line.fail("a game may have at most 50,000 events");
    if (!line.json().contains("step")) {
      if (game.events.empty()) line.fail("the game has no event");
      game.seconds = line["end"]["milliseconds"].integer(0, INT_MAX) / 1000.0;
      if (const auto stopped = line["end"].find("stopped")) game.stopped = stopped->text();
      if (const auto save = line["end"].find("saved"); save && save->boolean())
        game.save = next_line().value_or("");
      return game;
    }
    Event event{.step = line["step"].integer(0, INT_MAX),
                .kind = line["event"].text(),
                .by = faction(line["by"]),
                .with = line["with"],
                .before = state,
                .after = state};
    if (line.json().contains("accepted")) {
      event.accepted = line["accepted"].boolean();
      probes.push_back(std::move(event));
      continue;
    }
    event.after = state = changed(state, line["changes"], game.homeworlds);
    event.probes = std::exchange(probes, {});
    game.events.push_back(std::move(event));
  }
  throw InputError(origin() + ": the recording breaks off in the middle of a game");
}

}  // namespace truthsayer::bridge::treachery
