#include "engine/rooms/staging.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/hooks.hpp"
#include "engine/core/play.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/terror.hpp"
#include "engine/turn/pieces.hpp"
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

// Auctions, battles and whatever else lives within a phase cannot be written.
void require_between_phases(const Field& position) {
  position.allow_only(
      {"turn",         "phase",          "storm",        "storm_card",  "shield_wall_down",
       "hms_pointer",  "atomics",        "ground_spice", "advisors",    "low_worlds",
       "occupiers",    "shown_traitors", "face_down",    "prediction",  "kwisatz",
       "inflation",    "players",        "treachery",    "spice_cards", "traitors",
       "leaders",      "nexus",          "terror",       "ambassadors", "no_fields",
       "undealt_techs"});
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

// Numbers the Terror tokens as they are listed. One outside the strongholds got there by Cunning.
void label_terror(Game& game) {
  TerrorZones& terror = game.table.terror;
  for (auto* zone : {&terror.board, &terror.supply}) {
    for (TerrorToken& token : *zone) {
      if (token.label == 0) token.label = terror.last_label + 1;
      terror.last_label = std::max(terror.last_label, token.label);
    }
  }
  for (const TerrorToken& token : terror.board) {
    if (!kPrintedStrongholds.contains(token.territory))
      game.movement.permits.push_back({token.label, token.territory});
  }
}

// The territory card listed last lies on top.
Territory top_of_pile(const Field& position, std::string_view pile) {
  Territory top = Territory::None;
  const std::optional<Field> cards = written_at(position, {"spice_cards", pile});
  for (const Field& card : cards ? cards->items() : std::vector<Field>{}) {
    const Place blown = blow_of(card.id<SpiceCard>()).location;
    if (blown != Place::None) top = territory_of(blown);
  }
  return top;
}

// What the engine would remember of the play that led here, as far as the position shows it.
void recall(const Field& position, Game& game) {
  const Table& table = game.table;
  game.turn.fallen = table.leaders.tanks;
  game.turn.last_blow_a = top_of_pile(position, "pile_a");
  game.turn.last_blow_b = top_of_pile(position, "pile_b");
  // Duke Vidal goes to the occupier of Ecaz unless the position has put him somewhere.
  if (written_at(position, {"leaders", "aside"}) || table.leaders.aside.empty())
    game.turn.duke_patron = table.occupiers[World::Ecaz];
  for (const World world : Worlds::all()) {
    if (engine::occupation_is_by_turn(table) && engine::is_occupied(table, world))
      game.turn.qualified[world] = {table.occupiers[world]};
  }
  label_terror(game);
}

// Works out the Homeworld faces and occupiers, and refuses written ones that do not follow.
void settle(const Field& position, Game& game) {
  const Table written = game.table;
  engine::settle(game);
  const Table& table = game.table;
  if (position.find("low_worlds") && table.low_worlds != written.low_worlds)
    position["low_worlds"].fail("these are not the worlds whose population is low");
  if (table.advisors != written.advisors)
    position["advisors"].fail("advisors need Bene Gesserit forces and another faction's");
  for (const World world : Worlds::all()) {
    const auto occupier = written_at(position, {"occupiers", id_of(world)});
    if (occupier && table.occupiers[world] != written.occupiers[world])
      occupier->fail("that does not follow from the forces on this world");
  }
}

// Turns the clock back, since `begin-phase` moves it on.
void stand_before_phase(Table& table) {
  if (table.phase == Phase::Storm && table.turn > 1) {
    --table.turn;
    table.phase = Phase::Mentat;
  } else {
    table.phase = static_cast<Phase>(index_of(table.phase) - 1);
  }
}

// Chance decides what the position leaves open and a real game would have drawn by now.
void schedule_missing_draws(const Field& position, Game& game) {
  const Table& table = game.table;
  game.agenda.start_scheduling();
  engine::schedule_terror_labels(game);
  if (!position.find("ambassadors")) engine::schedule_ambassador_draws(game);
  const bool storm_to_come = table.phase != Phase::Setup && table.turn < kLastTurn;
  if (table.advanced() && storm_to_come && table.storm_card == 0)
    game.agenda.open({.site = Site::DrawStorm});
}

}  // namespace

Game stage(const Setup& setup, const Field& position) {
  require_between_phases(position);
  Game game{.table = table_from(position)};
  game.table.setup = setup;
  for (const Faction seat : setup.seats) game.table.seated.insert(seat);
  Remainder(position, game.table).put_away();
  require_playable(position, game.table);
  recall(position, game);
  settle(position, game);
  stand_before_phase(game.table);

  game.agenda.open({.site = Site::BeginPhase});
  if (const engine::Refusal why = engine::check_saved(game)) position.fail(why);
  schedule_missing_draws(position, game);
  engine::advance(game);
  if (const engine::Refusal why = engine::rehearse(game)) position.fail(why);
  return game;
}

}  // namespace truthsayer::rooms
