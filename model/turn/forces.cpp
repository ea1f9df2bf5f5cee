// Seats around the board, and where their forces lie.
#include "model/movement/no_field.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {

const Clause kBoardOrder{
    "board.order", Status::Printed, Source::BaseRules,
    "Seats act counterclockwise from the first player circle that the storm has yet to reach."};
const Clause kEcazOccupy{"ecaz.occupy", Status::Printed, Source::FactionSheet,
                         "Ecaz and its ally may share a territory, where they count as one faction "
                         "and divide the spice."};

const Clause kTwoFactions{"move.capacity.count", Status::Printed, Source::BaseRules,
                          "A stronghold is full to a faction when two others have fighters in it."};

namespace {

bool no_field_at(const Table& table, Faction seat, Place place) {
  return seat == Faction::Richese && table.no_fields.place == place && place != Place::None;
}

Places places_in(Territory territory) {
  if (territory == Territory::None) return {};
  return territory == Territory::Hms ? Places{Place::Hms} : locations_of(territory);
}

}  // namespace

const Rule<Crowd> kStrongholdRoom{
    "stronghold-room",
    {
        {kTwoFactions, TS_WHEN(true), TS_THEN(s.counted = s.others)},
        {kEcazOccupy, TS_WHEN(s.ecaz_pair || s.joins_partner), TS_THEN(s.counted -= 1)},
        {kTwoFactions, TS_WHEN(s.counted >= 2), TS_THEN(s.full = true)},
    }};

Seats storm_order(const Table& table) { return in_storm_order(table, table.seated); }

Seats in_storm_order(const Table& table, Factions seats) {
  const Seats& circle = table.setup.seats;
  std::size_t passed = 0;
  while (passed < circle.size() && table.setup.circle_of(passed) <= table.storm) ++passed;
  Seats order;
  for (std::size_t i = passed; i < passed + circle.size(); ++i) {
    const Faction seat = circle[i < circle.size() ? i : i - circle.size()];
    if (seats.contains(seat)) order.push_back(seat);
  }
  return order;
}

Place home_of(const Table& table, Faction seat, bool elite) {
  if (!table.uses(Module::Homeworlds)) return Place::Reserves;
  if (elite && seat == Faction::Emperor && table.advanced()) return Place::SalusaSecundus;
  return place_of(homeworld_of(seat));
}

Places reserve_places(const Table& table, Faction seat) {
  return {home_of(table, seat, false), home_of(table, seat, true)};
}

Forces reserves_of(const Table& table, Faction seat) {
  Forces total;
  for (const Place place : reserve_places(table, seat)) total += table[seat].forces[place];
  return total;
}

void return_to_reserves(State& state, Faction seat, Place from, Forces forces) {
  state.ledger.move_forces(seat, from, home_of(state.table(), seat, false), {forces.normal, 0});
  state.ledger.move_forces(seat, from, home_of(state.table(), seat, true), {0, forces.elite});
}

Forces take_from_reserves(State& state, Faction seat, Place to, int count) {
  Forces taken;
  for (const bool elite : {false, true}) {
    for (const Place from : reserve_places(state.table(), seat)) {
      const Forces there = state.table()[seat].forces[from];
      const int wanted = count - taken.total();
      const Forces part =
          elite ? Forces{0, least(wanted, there.elite)} : Forces{least(wanted, there.normal), 0};
      state.ledger.move_forces(seat, from, to, part);
      taken += part;
    }
  }
  return taken;
}

bool has_troops(const Table& table, Faction seat, const Troops& troops, Places sources) {
  const auto is_missing = [&](const Detachment& part) {
    return !sources.contains(part.from) || !table[seat].forces[part.from].covers(part.forces);
  };
  return troops.find_if(is_missing) == troops.size();
}

void move_troops(State& state, Faction seat, const Troops& troops, Place to) {
  for (const Detachment& part : troops) state.ledger.move_forces(seat, part.from, to, part.forces);
}

Forces forces_in(const Table& table, Faction seat, Territory territory) {
  Forces total;
  for (const Place place : places_in(territory)) total += table[seat].forces[place];
  return total;
}

int presence_at(const Table& table, Faction seat, Place place) {
  return table[seat].forces[place].total() + one_if(no_field_at(table, seat, place));
}

int presence_in(const Table& table, Faction seat, Territory territory) {
  int total = 0;
  for (const Place place : places_in(territory)) total += presence_at(table, seat, place);
  return total;
}

int fighters_at(const Table& table, Faction seat, Place place) {
  return are_advisors(table, seat, territory_of(place)) ? 0 : presence_at(table, seat, place);
}

int fighters_in(const Table& table, Faction seat, Territory territory) {
  return are_advisors(table, seat, territory) ? 0 : presence_in(table, seat, territory);
}

Factions present_at(const Table& table, Place place) {
  return table.seated.where([&](Faction seat) { return presence_at(table, seat, place) > 0; });
}

Factions present_in(const Table& table, Territory territory) {
  Factions present;
  for (const Place place : places_in(territory)) present |= present_at(table, place);
  return present;
}

Factions fighting_in(const Table& table, Territory territory) {
  const Factions present = present_in(table, territory);
  return table.advisors.contains(territory) ? present.without(Faction::BeneGesserit) : present;
}

bool has_ornithopters(const Table& table, Faction seat) {
  return fighters_at(table, seat, Place::Arrakeen) > 0 ||
         fighters_at(table, seat, Place::Carthag) > 0;
}

bool stronghold_full(const State& state, Faction entrant, Territory territory) {
  if (!is_stronghold(territory)) return false;
  const Table& table = state.table();
  const Factions others = fighting_in(table, territory).without(entrant);
  const Factions pair =
      table[Faction::Ecaz].ally == Faction::None ? Factions{} : side_of(table, Faction::Ecaz);
  return state
      .ask(kStrongholdRoom, {.others = others.size(),
                             .ecaz_pair = (others & pair).size() == 2,
                             .joins_partner = pair.contains(entrant) && others.meets(pair)})
      .full;
}

void destroy_forces(State& state, Faction seat, Place place) {
  if (no_field_at(state.table(), seat, place)) reveal_no_field(state);
  state.ledger.move_forces(seat, place, Place::Tanks, state.table()[seat].forces[place]);
}

}  // namespace truthsayer::model
