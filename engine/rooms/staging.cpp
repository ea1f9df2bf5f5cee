#include "engine/rooms/staging.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/rooms/written_memory.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/resume.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/validation.hpp"
#include "formats/records.hpp"

namespace truthsayer::rooms {
namespace {

using engine::Game;
using Path = std::initializer_list<std::string_view>;

constexpr int kMostSpice = 1000;  // The largest amount that an action can name.

std::optional<Field> written_at(const Field& position, Path path) {
  std::optional<Field> field = position;
  for (const std::string_view key : path) field = field ? field->find(key) : std::nullopt;
  return field;
}

void require_between_phases(const Field& position) {
  position.allow_only(position_keys());
  if (const auto zones = position.find("treachery"))
    zones->allow_only({"top", "deck", "bottom", "discard", "removed", "cache"});
  position["turn"].integer(1, kLastTurn);
  if (position["phase"].id<Phase>("phase") == Phase::Setup)
    position["phase"].fail("a written position comes after set-up");
}

// Puts each piece that the position does not name where the set-up has it. A zone that is written
// out is taken as it stands.
class Remainder {
 public:
  Remainder(const Field& position, Table& table)
      : position_(position), table_(table), box_(engine::opening_position(table.setup)) {}

  void put_away() {
    put_cards();
    put_tokens();
    for (const Faction seat : table_.seated) {
      put_leaders_and_techs(seat);
      put_counters(seat);
    }
  }

 private:
  template <Id E>
  void fill(Set<E>& zone, Path path, Set<E> in_box, Set<E> elsewhere) const {
    if (!written_at(position_, path)) zone = in_box - elsewhere;
  }

  template <Id E>
  Set<E> held(Set<E> Player::*zone) const {
    Set<E> pieces;
    for (const Faction seat : table_.seated) pieces |= table_[seat].*zone;
    return pieces;
  }

  void put_cards() {
    TreacheryZones& cards = table_.treachery;
    Cards named = held(&Player::hand) | cards.deck | cards.discard | cards.removed | cards.cache;
    for (const Card card : cards.top) named.insert(card);
    for (const Card card : cards.bottom) named.insert(card);
    fill(cards.deck, {"treachery", "deck"}, box_.treachery.deck, named);
    fill(cards.cache, {"treachery", "cache"}, box_.treachery.cache, named);

    SpiceZones& spice = table_.spice_cards;
    fill(spice.deck, {"spice_cards", "deck"}, box_.spice_cards.deck,
         spice.next | spice.pile_a | spice.pile_b | spice.aside);
    TraitorZones& traitors = table_.traitors;
    fill(traitors.deck, {"traitors", "deck"}, box_.traitors.deck,
         held(&Player::traitors) | traitors.under | traitors.aside);
    fill(table_.nexus.deck, {"nexus", "deck"}, box_.nexus.deck,
         held(&Player::nexus) | table_.nexus.discard);
  }

  void put_tokens() {
    TerrorZones& terror = table_.terror;
    Terrors named = terror.extorting | terror.removed;
    for (const TerrorToken& token : terror.supply) named.insert(token.face);
    for (const TerrorToken& token : terror.board) named.insert(token.face);
    fill(terror.unlabelled, {"terror", "unlabelled"}, box_.terror.unlabelled, named);

    AmbassadorZones& envoys = table_.ambassadors;
    const Factions out =
        Factions::all().where([&](Faction one) { return envoys.board[one] != Territory::None; }) |
        envoys.pool | envoys.supply | envoys.triggered | envoys.removed;
    fill(envoys.pool, {"ambassadors", "pool"}, box_.ambassadors.pool, out);
    fill(envoys.supply, {"ambassadors", "supply"}, box_.ambassadors.supply, out);

    fill(table_.no_fields.supply, {"no_fields", "supply"}, box_.no_fields.supply,
         table_.no_fields.placed | table_.no_fields.spent);
    fill(table_.undealt_techs, {"undealt_techs"}, box_.undealt_techs, held(&Player::techs));
    fill(table_.leaders.aside, {"leaders", "aside"}, box_.leaders.aside,
         held(&Player::leaders) | table_.leaders.tanks);
  }

  void put_leaders_and_techs(Faction seat) {
    fill(table_[seat].leaders, {"players", id_of(seat), "leaders"}, box_[seat].leaders,
         held(&Player::leaders) | table_.leaders.tanks);
    fill(table_[seat].techs, {"players", id_of(seat), "techs"}, box_[seat].techs,
         held(&Player::techs));
  }

  // To the reserves or, where those are written out, to the Tanks.
  void put_counters(Faction seat) {
    Per<Place, Forces>& forces = table_[seat].forces;
    int normal = 0;
    int elite = 0;
    for (const Place place : Places::all()) {
      normal += box_[seat].forces[place].normal - forces[place].normal;
      elite += box_[seat].forces[place].elite - forces[place].elite;
    }
    if (normal < 0 || elite < 0) {
      position_["players"][id_of(seat)]["forces"].fail(
          fmt::format("{} has {} normal and {} elite counters too many", id_of(seat),
                      std::max(0, -normal), std::max(0, -elite)));
    }
    for (const bool starred : {false, true}) {
      for (const Place place : {engine::home_of(table_, seat, starred), Place::Tanks}) {
        if (written_at(position_, {"players", id_of(seat), "forces", id_of(place)})) continue;
        forces[place] += starred ? Forces{0, elite} : Forces{normal, 0};
        break;
      }
    }
  }

  const Field& position_;
  Table& table_;
  Table box_;
};

void require_playable(const Field& position, const Table& table) {
  if (const engine::Refusal why = engine::check_inventory(table)) position.fail(why);
  for (const Faction seat : table.seated) {
    if (table[seat].spice + table[seat].bribes > kMostSpice)
      position["players"][id_of(seat)].fail(fmt::format("more than {} spice", kMostSpice));
  }
  const bool first_storm = table.turn == 1 && table.phase == Phase::Storm;
  if (table.seats(Faction::Ixians) && !first_storm && table.hms_pointer == Place::None)
    position.fail("'hms_pointer' is missing: the Ixians' stronghold points at some location");
}

// Numbers the Terror tokens as they are listed.
void label_terror(TerrorZones& terror) {
  for (auto* zone : {&terror.board, &terror.supply}) {
    for (TerrorToken& token : *zone) {
      if (token.label == 0) token.label = terror.last_label + 1;
      terror.last_label = std::max(terror.last_label, token.label);
    }
  }
}

// Refuses written faces, advisors and occupiers that do not follow from the forces.
void require_settled(const Field& position, const Table& written, const Table& settled) {
  if (position.find("low_worlds") && settled.low_worlds != written.low_worlds)
    position["low_worlds"].fail("these are not the worlds whose population is low");
  if (settled.advisors != written.advisors)
    position["advisors"].fail("advisors need Bene Gesserit forces and another faction's");
  for (const World world : Worlds::all()) {
    const auto occupier = written_at(position, {"occupiers", id_of(world)});
    if (occupier && settled.occupiers[world] != written.occupiers[world])
      occupier->fail("that does not follow from the forces on this world");
  }
}

// A position passes the same checks as a save.
void require_sound(const Field& written, Position position) {
  // At the start of the Battle phase this receipt stands for an earlier battle of that phase, which
  // the checks of a save would look for in vain.
  if (position.table.phase == Phase::Battle)
    position.memory.receipts[Faction::Ixians] = Power::None;
  const Game game = engine::game_at(position);
  require_settled(written, position.table, game.table);
  if (const engine::Refusal why = engine::check_saved(game)) written.fail(why);
  if (const engine::Refusal why = engine::rehearse(game)) written.fail(why);
}

}  // namespace

std::span<const std::string_view> position_keys() {
  static constexpr std::string_view kKeys[]{
      "turn",          "phase",          "storm",        "storm_card",  "shield_wall_down",
      "hms_pointer",   "atomics",        "ground_spice", "advisors",    "low_worlds",
      "occupiers",     "shown_traitors", "face_down",    "prediction",  "kwisatz",
      "inflation",     "players",        "treachery",    "spice_cards", "traitors",
      "leaders",       "nexus",          "terror",       "ambassadors", "no_fields",
      "undealt_techs", "memory"};
  return kKeys;
}

Position position_from(const Setup& setup, const Field& written) {
  require_between_phases(written);
  Position position = position_as_written(written);
  Table& table = position.table;
  table.setup = setup;
  for (const Faction seat : setup.seats) table.seated.insert(seat);
  position.ambassadors_undrawn = table.seats(Faction::Ecaz) && !written.find("ambassadors");
  Remainder(written, table).put_away();
  require_playable(written, table);
  label_terror(table.terror);
  complete_memory(written, position);
  require_sound(written, position);
  return position;
}

Json to_json(const Position& position) {
  const Table& table = position.table;
  const Memory& memory = position.memory;
  Json written{{"turn", table.turn}};
  written.update(position_to_json(position));
  for (const char* key : {"setup", "seated", "glimpses"}) written.erase(key);
  if (position.ambassadors_undrawn) written.erase("ambassadors");
  // Left out, these would be worked out from the table.
  if (!table.spice_cards.pile_a.empty())
    written["memory"]["last_blow_a"] = id_of(memory.last_blow_a);
  if (!table.spice_cards.pile_b.empty())
    written["memory"]["last_blow_b"] = id_of(memory.last_blow_b);
  if (table.occupiers[World::Ecaz] != Faction::None)
    written["memory"]["duke_patron"] = id_of(memory.duke_patron);
  if (memory.receipts[Faction::Ecaz] != Power::None)
    written["memory"]["duke_on_loan"] = memory.duke_on_loan;
  return written;
}

Game stage(const Setup& setup, const Field& written) {
  return engine::game_at(position_from(setup, written));
}

}  // namespace truthsayer::rooms
