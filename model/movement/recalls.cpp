// Effects that send another seat's forces from Arrakis back to its reserves.
#include "model/movement/move_rules.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/turns.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kEcazBetrayal{"nexus.ecaz.betrayal", Status::Open, Source::NexusCard,
                           "Before anyone ships, Ecaz's ally takes all its forces home from one "
                           "territory that they share."};
const Clause kTripToGamont{
    "choam.worthless.trip-to-gamont", Status::Printed, Source::FactionSheet,
    "In Mentat Pause, Trip to Gamont sends one force of another seat back to its reserves."};
const Clause kAnyPresence{
    "nexus.ecaz.betrayal.presence", Status::Provisional, Source::NexusCard,
    "Ecaz and its ally share any territory where both are, even as advisors or a No-Field."};
const Clause kTripCounter{"choam.worthless.trip-to-gamont.counter", Status::Provisional,
                          Source::FactionSheet,
                          "Trip to Gamont takes a force on Arrakis, and none on a world."};
const Clause kTripToken{"choam.worthless.trip-to-gamont.no-field", Status::Printed,
                        Source::ExpansionRules,
                        "Trip to Gamont reveals a No-Field that it names, and takes one of the "
                        "forces that land, if any do."};

}  // namespace

const Rule<RecallTiming> kRecallTiming{"nexus.ecaz.betrayal.timing",
                                       {
                                           {kEcazBetrayal,
                                            TS_WHEN((s.phase == Phase::Shipment && s.opening) ||
                                                    (s.any_earlier && s.phase < Phase::Shipment)),
                                            TS_THEN(s.allowed = true)},
                                       }};

namespace {

Objection recall_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (const Objection no = panel_eligible(state, action, Power::EcazBetrayal)) return no;
  if (!state.ask(kRecallTiming, {.phase = table.phase, .opening = window.site == Site::Opening})
           .allowed) {
    return {kEcazBetrayal, "this is not its moment"};
  }
  const Faction ally = table[Faction::Ecaz].ally;
  if (ally == Faction::None || presence_in(table, Faction::Ecaz, action.territory) == 0 ||
      presence_in(table, ally, action.territory) == 0) {
    return {kAnyPresence, "Ecaz does not share that territory with an ally"};
  }
  return {};
}

void resolve_recall(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::EcazBetrayal)) return;
  const Table& table = state.table();
  const Faction ally = table[Faction::Ecaz].ally;
  flush_out_no_field(state, ally, action.territory);
  for (const Place place : locations_of(action.territory)) {
    if (!table[ally].forces[place].empty())
      return_to_reserves(state, ally, place, table[ally].forces[place]);
  }
  state.fire(kEcazBetrayal);
}

bool names_no_field(const Table& table, const Action& action) {
  const Place place = table.no_fields.place;
  return action.target == Faction::Richese and is_on_arrakis(place) and
         table[action.target].forces[place].empty() and action.troops == Troops{{place, {1, 0}}};
}

Objection trip_eligible(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (table.phase != Phase::Mentat) return {kTripToGamont, "it is played in Mentat Pause"};
  if (action.target == Faction::Choam || !table.seats(action.target) ||
      total_of(action.troops).total() != 1 ||
      not(names_no_field(table, action) or
          has_troops(table, action.target, action.troops, kBoard.locations.with(Place::Hms)))) {
    return {kTripCounter, "it names one counter of another seat on Arrakis"};
  }
  return worthless_eligible(state, action, Card::TripToGamont);
}

void resolve_trip(State& state, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(state, action)) return;
  if (names_no_field(state.table(), action)) {
    reveal_no_field(state);
    state.fire(kTripToken);
  }
  const Detachment traveller = action.troops.front();
  if (state.table()[action.target].forces[traveller.from].covers(traveller.forces))
    return_to_reserves(state, action.target, traveller.from, traveller.forces);
  state.fire(kTripToGamont);
}

const VerbEntry kRecallAlly{
    Verb::RecallAlly,
    {.eligible = recall_eligible,
     .outcome = [](State& state, const Window&,
                   const Action& action) { play_panel(state, action.seat, action.power); },
     .resolve = resolve_recall}};
const VerbEntry kTrip{
    Verb::TripToGamont,
    {.eligible = trip_eligible, .outcome = declare_worthless, .resolve = resolve_trip}};

}  // namespace
}  // namespace truthsayer::model
