// Arrivals on Arrakis: where forces may come in, and what their coming sets off.
#include "engine/movement/entry.hpp"

#include "engine/movement/advisors.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/terror.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Factions kWatchful{Faction::BeneGesserit, Faction::Ecaz, Faction::Moritani};

// Each consequence is tested when its turn comes, since an earlier one may have removed its cause.
const Routine kIntrusion{"entry.intrusion",
                         [](Game& game, const Window&) { schedule_intrusion(game); }};
const Routine kAmbassador{"entry.ambassador",
                          [](Game& game, const Window&) { schedule_ambassador(game); }};
const Routine kTerror{"entry.terror", [](Game& game, const Window&) { schedule_terror(game); }};
const Routine kAccompany{"entry.accompany",
                         [](Game& game, const Window&) { schedule_accompany(game); }};
const Routine kEnd{"entry.end",
                   [](Game& game, const Window&) { game.movement.entries.pop_back(); }};

void enter(Game& game, const Entry& entry, bool from_off_planet) {
  if (!is_on_arrakis(entry.place) || entry.forces == 0) return;
  SeatTurn& turn = game.movement.current;
  if (turn.seat == entry.entrant) turn.entered.insert(territory_of(entry.place));

  const Table& table = game.table;
  if (!table.seated.meets(kWatchful)) return;
  game.movement.entries.push_back(entry);
  if (table.seats(Faction::BeneGesserit)) game.agenda.then(kIntrusion);
  const bool by_storm = table.reads(Reading::EntryOrderStormOrder);
  for (const Faction seat :
       by_storm ? storm_order(table) : Seats{Faction::Ecaz, Faction::Moritani}) {
    if (seat == Faction::Ecaz && table.seats(seat)) game.agenda.then(kAmbassador);
    if (seat == Faction::Moritani && table.seats(seat)) game.agenda.then(kTerror);
  }
  if (from_off_planet && table.seats(Faction::BeneGesserit)) game.agenda.then(kAccompany);
  game.agenda.then(kEnd);
}

bool is_closed(const Table& table, Faction seat, Territory territory) {
  return !are_advisors(table, seat, territory) && is_full_for(table, seat, territory);
}

}  // namespace

Refusal refuse_arrival(const Table& table, Faction seat, Place place) {
  if (!is_on_arrakis(place)) return "that place is not on Arrakis";
  if (place == Place::Hms && table.hms_pointer == Place::None) {
    return "the Hidden Mobile Stronghold is not on the board";
  }
  if (storm_blocked(table).contains(place)) return "nothing goes into the storm";
  if (is_closed(table, seat, territory_of(place))) {
    return "two other factions already hold that stronghold";
  }
  return kAllowed;
}

Territories closed_to(const Table& table, Faction seat) {
  return kPrintedStrongholds.with(Territory::Hms).where([&](Territory stronghold) {
    return is_closed(table, seat, stronghold);
  });
}

Places arrival_places(const Table& table, Faction seat) {
  Places places = kBoard.locations;
  if (table.hms_pointer != Place::None) places.insert(Place::Hms);
  for (const Territory stronghold : closed_to(table, seat)) places -= locations_of(stronghold);
  return places - storm_blocked(table);
}

Places landing_places(const Table& table, Faction seat) {
  const Places places = arrival_places(table, seat) - locations_of(table.atomics);
  return seat == Faction::Ixians ? places : places.without(Place::Hms);
}

Territory origin_of(const Troops& troops) {
  if (troops.empty()) return Territory::None;
  const Territory origin = territory_of(troops.front().from);
  for (const Detachment& part : troops) {
    if (territory_of(part.from) != origin) return Territory::None;
  }
  return origin;
}

Refusal refuse_departure(const Table& table, Faction seat, const Troops& troops) {
  const Places territory = locations_of(origin_of(troops));
  if (territory.empty()) return "the forces must all come from one territory";
  if (!has_troops(table, seat, troops, territory)) return "you do not have those forces there";
  const Places blocked = storm_blocked(table);
  for (const Detachment& part : troops) {
    if (blocked.contains(part.from)) return "nothing leaves the storm";
  }
  return kAllowed;
}

void schedule_entry(Game& game, Faction entrant, Place place, int forces) {
  enter(game, {.entrant = entrant, .place = place, .forces = forces}, false);
}

void schedule_landing(Game& game, Faction entrant, Place place, int forces) {
  enter(game, {.entrant = entrant, .place = place, .forces = forces}, true);
}

Refusal check_saved_entries(const Game& game) {
  std::size_t under_way = 0;
  for (const Task& task : game.agenda.tasks()) under_way += task.routine == &kEnd ? 1 : 0;
  if (under_way != game.movement.entries.size()) return "an entry is missing or orphaned";
  for (const Entry& entry : game.movement.entries) {
    if (!game.table.seats(entry.entrant) || !is_on_arrakis(entry.place) || entry.forces < 1) {
      return "an entry names no arrival on Arrakis";
    }
  }
  return kAllowed;
}

}  // namespace truthsayer::engine
