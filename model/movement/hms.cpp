// Moving the Hidden Mobile Stronghold, before the storm or by the Ixians' special Karama.
#include "model/movement/move_rules.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kHmsMove{
    "ixians.hms-move", Status::Printed, Source::FactionSheet,
    "Ixians inside the Hidden Mobile Stronghold may move it three territories before the storm, "
    "gathering 2 spice a force at each location on the way."};
const Clause kIxiansSpecial{
    "ixians.special", Status::Printed, Source::FactionSheet,
    "Once a game the Ixians move the Hidden Mobile Stronghold two territories in their own turn."};
const Clause kHmsRoute{"ixians.hms-move.route", Status::Open, Source::FactionSheet,
                       "The stronghold's route goes from neighbour to neighbour, over any "
                       "stronghold, and enters no location twice."};
const Clause kSpecialFlightTerms{
    "ixians.special.terms", Status::Provisional, Source::FactionSheet,
    "The special move needs Ixians inside and Ix not low, and gathers spice like the usual one."};
const Clause kPassengers{
    "ixians.hms-move.passengers", Status::Open, Source::FactionSheet,
    "By one reading the fighters of other seats inside gather for the Ixians too."};
const Clause kIxLow{"homeworld.ix.low", Status::Printed, Source::HomeworldCard,
                    "With Ix low, the Hidden Mobile Stronghold stays where it is."};

}  // namespace

const Rule<HmsFlight> kHmsFlight{
    "ixians.hms-range",
    {
        {kHmsMove, TS_WHEN(s.forces > 0 && !s.special), TS_THEN(s.range = 3)},
        {kIxiansSpecial, TS_WHEN(s.forces > 0 && s.special), TS_THEN(s.range = 2)},
        {kIxLow, TS_WHEN(s.home.low_penalty(World::Ix)), TS_THEN(s.range = 0)},
        {kHmsRoute, TS_WHEN(s.range > 0 and not s.may_double_back),
         TS_THEN(s.no_location_twice = true)},
    }};

const Rule<HmsHarvest> kHmsHarvest{
    "ixians.hms-harvest",
    {
        {kHmsMove, TS_WHEN(s.ground_spice > 0),
         TS_THEN(s.collected = least(s.ground_spice, 2 * s.forces))},
        {kPassengers, TS_WHEN(s.guests_gather),
         TS_THEN(s.collected = least(s.ground_spice, s.collected + 2 * s.guests))},
    }};

namespace {

int crew_of(const Table& table) { return table[Faction::Ixians].forces[Place::Hms].total(); }

HmsFlight<Plain> flight_of(const Table& table, bool special) {
  return {.home = facts_of(table, World::Ix), .special = special, .forces = crew_of(table)};
}

Objection route_legal(const State& state, const Route& route, bool special) {
  const Table& table = state.table();
  const Clause& power = special ? kIxiansSpecial : kHmsMove;
  const HmsFlight<Plain> flight = state.ask(kHmsFlight, flight_of(table, special));
  const int range = flight.range;
  if (range == 0 && special) return {kSpecialFlightTerms, "the stronghold cannot move now"};
  if (range == 0) return {crew_of(table) > 0 ? kIxLow : power, "the stronghold cannot move now"};
  if (route.empty() || is_stronghold(territory_of(route.back()))) {
    return {power, "the route must end outside the strongholds"};
  }
  Place here = table.hms_pointer;
  Places visited{here};
  int borders = 0;
  for (const Place next : route) {
    if (!neighbours_of(here).contains(next) or
        (flight.no_location_twice and visited.contains(next))) {
      return {kHmsRoute, "each location of the route must be new, and next to the last"};
    }
    borders += one_if(territory_of(next) != territory_of(here));
    visited.insert(next);
    here = next;
  }
  if (visited.meets(storm_locations(table))) return {kStormBlock, "the route touches the storm"};
  if (borders > range) return {power, "the route is too long"};
  return {};
}

void harvest(State& state, Place place) {
  const int lying = state.table().ground_spice[place];
  int guests = 0;
  for (const Faction seat : state.table().seated.without(Faction::Ixians))
    guests += fighters_at(state.table(), seat, Place::Hms);
  const int collected =
      state
          .enact(kHmsHarvest,
                 {.forces = crew_of(state.table()), .guests = guests, .ground_spice = lying})
          .collected;
  state.markers().ground_spice[place] = static_cast<std::int16_t>(lying - collected);
  gain(state, Faction::Ixians, collected);
}

void fly(State& state, const Route& route, bool special) {
  if (route_legal(state, route, special)) return;
  state.enact(kHmsFlight, flight_of(state.table(), special));
  Places passed{state.table().hms_pointer};
  for (const Place place : route) passed.insert(place);
  for (const Place place : passed) harvest(state, place);
  state.markers().hms_pointer = route.back();
}

void owe_hms_move(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.phase == Phase::Storm && table.turn > 1 && crew_of(table) > 0) {
    state.owe(kHmsMove, {Site::MoveHms, Faction::Ixians});
  }
}

void note_grounding(State& state, const Window& /*window*/, Faction /*seat*/) {
  const Table& table = state.table();
  if (low_penalty(table, World::Ix) && !storm_bound(table, Place::Hms)) state.fire(kIxLow);
}

Objection special_flight_eligible(const State& state, const Window& window, const Action& action) {
  if (const Objection no = special_eligible(state, action, Faction::Ixians)) return no;
  if (!in_own_turn(window, action.seat)) return {kIxiansSpecial, "it is not the Ixians' turn"};
  return route_legal(state, action.route, true);
}

const Watcher kStormOpens{Watcher::When::Closes, Site::Opening, owe_hms_move};
const SiteEntry kMoveHmsSite{Site::MoveHms, {.passed = note_grounding}};
const VerbEntry kMoveHms{
    Verb::MoveHms,
    {.eligible = [](const State& state, const Window&,
                    const Action& action) { return route_legal(state, action.route, false); },
     .outcome = [](State& state, const Window&,
                   const Action& action) { owe_karama(state, action.seat, Power::IxiansHmsMove); },
     .resolve =
         [](State& state, const Window&, const Action& action) {
           if (!cancelled(state, Power::IxiansHmsMove)) fly(state, action.route, false);
         }}};
const VerbEntry kSpecialFlight{Verb::IxianSpecial,
                               {.eligible = special_flight_eligible,
                                .resolve = [](State& state, const Window&, const Action& action) {
                                  fly(state, action.route, true);
                                }}};

}  // namespace
}  // namespace truthsayer::model
