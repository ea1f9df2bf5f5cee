// The seats, alliances and forces of a saved game.
#include "bridge/audit/room.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/dune_ids.hpp"
#include "components/homeworlds.hpp"

namespace truthsayer::bridge {
namespace {

// A member whose name has one of these in it belongs to a module that an audit does not judge.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kUncheckedModules{
    {{"skill", "Leader Skills"},
     {"discover", "Discoveries"},
     {"strongholdcard", "Stronghold Cards"},
     {"techtoken", "Tech Tokens"},
     {"ambassador", "Ambassadors"},
     {"homeworldoccupation", "Homeworld occupation"}}};

void note_modules(const Field& game, Findings& findings) {
  std::set<std::string> seen;
  const auto note = [&](std::string_view module, std::string_view member) {
    if (!seen.emplace(module).second) return;
    findings.note(NoteKind::Unchecked, fmt::format("module {}", module),
                  fmt::format("the module {} is unchecked (from '{}')", module, member));
  };
  for (const auto& [key, value] : game.entries()) {
    if (value.json().empty() || value.json() == false) continue;
    const std::string name = folded(key);
    for (const auto& [part, module] : kUncheckedModules) {
      if (name.find(part) != std::string::npos) note(module, key);
    }
  }
  for (const Field& expansion : items_at(game, {"expansions"})) {
    const std::string name = folded(expansion.text());
    if (name != "ix" && name != "choam" && name != "ecaz") note(name, "expansions");
  }
}

int count_at(const Field& object, std::initializer_list<std::string_view> path) {
  const auto count = dig(object, path);
  return count ? count->integer(-kLargestCount, kLargestCount) : 0;
}

Pile pile_from(const Field& field) {
  return {count_at(field, {"normal"}), count_at(field, {"elite"})};
}

void read_seats(Room& room) {
  for (const Field& player : room.game["players"].items()) {
    const Faction faction = dune_faction_from(player["faction"]);
    if (room.roster.seats.contains(faction) ||
        !room.seats.emplace(player["id"].text(), faction).second)
      player.fail("this seat or its faction appears twice");
    room.roster.seats.insert(faction);
    if (player.find("spice")) room.snapshot.spice[faction] = count_at(player, {"spice"});
  }
  if (room.seats.size() < kFewestSeats) room.game["players"].fail("a game has at least two seats");
}

void audit_allies(Room& room, Findings& findings) {
  std::map<Faction, std::string> allies;
  for (const Field& player : room.game["players"].items()) {
    const Faction seat = room.faction_at(player["id"].text());
    allies[seat] = text_at(player, {"ally"});
    if (const int bribes = count_at(player, {"bribes"}); bribes < 0) {
      findings.violate(Invariant::SpiceNonNegative,
                       fmt::format("{} has {} spice in bribes", id_of(seat), bribes));
    }
  }
  for (const auto& [seat, name] : allies) {
    if (name.empty()) continue;
    const Faction ally = room.faction_at(name);
    if (ally != Faction::None && room.faction_at(allies.at(ally)) == seat) {
      room.snapshot.alliances.insert(std::minmax({seat, ally}));
    } else {
      findings.violate(
          Invariant::MutualAlliance,
          fmt::format("{} is allied to '{}', {}", id_of(seat), name,
                      ally == Faction::None ? "which is no seat" : "who is not allied to it"));
    }
  }
}

// Our name for a force key, with its sector, since elites are a subset key by key.
std::string place_name(const std::string& key) {
  const std::size_t colon = key.rfind(':');
  const Territory territory = dune_territory(key.substr(0, colon));
  if (territory == Territory::None || colon == std::string::npos) return key;
  return std::string(id_of(territory)) + (territory == Territory::Hms ? "" : key.substr(colon));
}

// The totals include the elites.
std::map<std::string, Pile> piles_of(const Field& player, const std::string& home) {
  std::map<std::string, Pile> piles;
  const auto add = [&](const Field& counts, Pile each) {
    const auto add_to = [&](const std::string& place, const Field& field) {
      const int count = field.integer(-kLargestCount, kLargestCount);
      piles[place] += {each.normal * count, each.elite * count};
    };
    add_to(home, counts["reserves"]);
    add_to("tanks", counts["tanks"]);
    for (const auto& [key, count] : entries_at(counts, {"forces"})) add_to(place_name(key), count);
  };
  add(player, {1, 0});
  if (const auto elites = player.find("elites")) add(*elites, {-1, 1});
  return piles;
}

bool has_salusa(const Roster& roster) {
  return roster.mode == Mode::Advanced && roster.seats.contains(Faction::Emperor);
}

// Salusa lies inside the Emperor's reserves, and Kaitain is the rest.
void split_salusa(Room& room, const Field& custody, Findings& findings) {
  const auto salusa = custody.find("salusa");
  if (salusa.has_value() != has_salusa(room.roster)) {
    findings.violate(Invariant::ForceConservation,
                     salusa ? "Salusa Secundus has a garrison, and no Advanced Emperor is seated"
                            : "the Advanced Emperor has no record of Salusa Secundus");
  } else if (salusa) {
    const Pile pile = pile_from(*salusa);
    auto& piles = room.snapshot.forces[Faction::Emperor];
    piles[std::string(id_of(World::SalusaSecundus))] = pile;
    piles[std::string(id_of(World::Kaitain))] += {-pile.normal, -pile.elite};
  }
}

// Visitors are outside their player's totals.
void add_visitors(Room& room, const Field& custody, Findings& findings) {
  for (const auto& [location, garrisons] : entries_at(custody, {"visitors"})) {
    const World world = dune_world_at(location);
    const bool in_play = room.roster.seats.contains(card_of(world).native) &&
                         (world != World::SalusaSecundus || has_salusa(room.roster));
    for (const auto& [seat, pile] : garrisons.entries()) {
      const Faction guest = room.faction_at(seat);
      const auto breach = [&, name = seat, where = location](std::string_view fault) {
        findings.violate(Invariant::ForceConservation,
                         fmt::format("'{}' is a visitor on {}, {}", name, where, fault));
      };
      if (guest == Faction::None) {
        breach("and is no seat");
        continue;
      }
      if (!in_play) breach("which is no Homeworld in play");
      if (guest == card_of(world).native) breach("its own Homeworld");
      room.snapshot.forces[guest][in_play ? std::string(id_of(world)) : location] +=
          pile_from(pile);
    }
  }
}

Pile total_of(const std::map<std::string, Pile>& piles) {
  Pile total;
  for (const auto& [place, pile] : piles) total += pile;
  return total;
}

}  // namespace

std::optional<Field> dig(const Field& object, std::initializer_list<std::string_view> path) {
  std::optional<Field> found = object;
  for (const std::string_view key : path) {
    if (found) found = found->find(key);
  }
  return found;
}

std::vector<Field> items_at(const Field& object, std::initializer_list<std::string_view> path) {
  const auto list = dig(object, path);
  return list ? list->items() : std::vector<Field>{};
}

std::vector<std::pair<std::string, Field>> entries_at(
    const Field& object, std::initializer_list<std::string_view> path) {
  const auto members = dig(object, path);
  return members ? members->entries() : std::vector<std::pair<std::string, Field>>{};
}

std::string text_at(const Field& object, std::initializer_list<std::string_view> path) {
  const auto text = dig(object, path);
  return text ? text->text() : "";
}

void audit_forces(Room& room, const Audit& audit) {
  const auto custody = dig(room.game, {"homeworlds", "custody"});
  if (custody) room.roster.modules.insert(Module::Homeworlds);
  Factions typed;
  for (const Field& player : room.game["players"].items()) {
    const Faction seat = room.faction_at(player["id"].text());
    room.snapshot.forces[seat] =
        piles_of(player, std::string(custody ? id_of(homeworld_of(seat)) : "reserves"));
    // Basic Emperor and Fremen need not tell their starred counters apart.
    typed.assign(seat, player.find("elites") ||
                           (room.complete() &&
                            (room.roster.mode == Mode::Advanced || seat == Faction::Ixians)));
  }
  if (custody) {
    split_salusa(room, *custody, audit.findings);
    add_visitors(room, *custody, audit.findings);
  } else if (room.complete() && room.game.find("homeworlds")) {
    audit.findings.note(NoteKind::Odd, "no-custody",
                        "the game has Homeworlds and no record of their custody");
  }
  for (const Faction seat : room.roster.seats) {
    if (!room.complete() && total_of(room.snapshot.forces[seat]).total() < kCountersPerFaction) {
      audit.findings.note(NoteKind::Unchecked, "unplaced-forces",
                          fmt::format("{} has not placed all its forces in set-up", id_of(seat)));
    } else {
      check_counters(audit, seat, typed.contains(seat) ? sheet_of(seat).starred_counters : 0);
    }
  }
}

Room audit_room(const Field& game, const Rulings& rulings, Findings& findings) {
  if (const auto schema = game.find("schema"); schema && schema->json() != 1)
    schema->fail("this program reads saved games of schema 1");
  Room room{game, game["status"].id<RoomStatus>("status")};
  if (room.status == RoomStatus::Lobby) {
    findings.count_position();
    findings.note(NoteKind::Unchecked, "lobby", "a lobby has no pieces to check yet");
    return room;
  }
  constexpr int kLastPhase = 8;
  room.roster.mode = game["advanced"].boolean() ? Mode::Advanced : Mode::Basic;
  room.snapshot.turn = game["turn"].integer(0, kLargestCount);
  room.snapshot.phase =
      room.complete() ? dune_phase(game["phase"].integer(0, kLastPhase)) : Phase::Setup;
  room.snapshot.battle = text_at(game, {"battle", "event"});
  read_seats(room);
  const Audit audit{room.roster, room.snapshot, rulings, findings};
  note_modules(game, findings);
  audit_allies(room, findings);
  audit_forces(room, audit);
  audit_treachery(room, audit);
  audit_nexus_cards(room, audit);
  audit_terror(room, audit);
  check_position(audit);
  audit_cunning(room, audit);
  findings.count_position();
  return room;
}

}  // namespace truthsayer::bridge
