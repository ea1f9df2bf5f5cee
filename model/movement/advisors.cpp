// The Bene Gesserit's advisors: how they come, and when they change stance.
#include "model/movement/advisors.hpp"

#include "model/movement/entry.hpp"
#include "model/movement/move_rules.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kAdvisorArrival{
    "bene-gesserit.arrival", Status::Printed, Source::FactionSheet,
    "Newcomers take the stance of those who are there; advisors who move among others may choose, "
    "unless they accompanied a shipment this turn."};

namespace {

constexpr Faction kSisters = Faction::BeneGesserit;

const Clause kAdvisors{"bene-gesserit.advisors", Status::Printed, Source::FactionSheet,
                       "The Bene Gesserit in a territory are all advisors or all fighters, and are "
                       "fighters when alone."};
const Clause kAccompany{
    "bene-gesserit.accompany", Status::Printed, Source::FactionSheet,
    "One Bene Gesserit reserve may follow another seat's off-planet shipment for nothing, to the "
    "Polar Sink or, in the Advanced game, as an advisor to where it landed."};
const Clause kIntrusion{
    "bene-gesserit.intrusion", Status::Printed, Source::FactionSheet,
    "Bene Gesserit fighters may turn into advisors when someone enters their territory."};
const Clause kFlip{"bene-gesserit.flip", Status::Printed, Source::FactionSheet,
                   "Between the Spice Blow and the first shipment advisors may turn into fighters, "
                   "except beside the ally."};
const Clause kSistersCunning{
    "nexus.bene-gesserit.cunning", Status::Open, Source::NexusCard,
    "In their own turn the Bene Gesserit turn the advisors of any territories into fighters."};
const Clause kLockTravels{"bene-gesserit.arrival.flip", Status::Provisional, Source::FactionSheet,
                          "Advisors who move cannot arrive as fighters beside the ally, or from a "
                          "territory that an advisor accompanied a shipment to this turn."};
const Clause kFlipStopped{
    "karama.cancel.flip", Status::Printed, Source::Faq,
    "Advisors whose flip Karama has stopped stay advisors in that territory for the turn."};
const Clause kNotToFighters{
    "bene-gesserit.accompany.fighters", Status::Open, Source::FactionSheet,
    "No advisor is sent to a territory where Bene Gesserit fighters stand."};
const Clause kPolarFighters{"bene-gesserit.advisors.polar-sink", Status::Open, Source::FactionSheet,
                            "The Bene Gesserit in the Polar Sink are always fighters."};
const Clause kWallachHigh{
    "homeworld.wallach-ix.high", Status::Printed, Source::HomeworldCard,
    "With Wallach IX high, two forces may accompany a shipment to the Polar Sink."};
const Clause kWallachLow{"homeworld.wallach-ix.low", Status::Printed, Source::HomeworldCard,
                         "With Wallach IX low, nobody accompanies a shipment."};

}  // namespace

const Rule<Rousing> kRousing{
    "bene-gesserit.flip",
    {
        {kFlip, TS_WHEN(!s.beside_ally), TS_THEN(s.allowed = true)},
        {kStormBlock, TS_WHEN(s.storm), TS_THEN(s.allowed = false)},
        {kAdvisorArrival, TS_WHEN(s.accompanied), TS_THEN(s.allowed = false)},
        {kFlipStopped, TS_WHEN(s.stopped), TS_THEN(s.allowed = false)},
        {kSistersCunning, TS_WHEN(s.cunning && !(s.storm && s.cunning_barred_by_storm)),
         TS_THEN(s.allowed = true)},
        {kMoveCapacity, TS_WHEN(s.full), TS_THEN(s.allowed = false)},
    }};

const Rule<Advising> kAdvising{
    "bene-gesserit.stance",
    {
        {kAdvisors, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kPolarFighters, TS_WHEN(s.polar_sink and not s.even_there), TS_THEN(s.allowed = false)},
    }};

const Rule<Escort> kEscort{"bene-gesserit.accompany",
                           {
                               {kAccompany, TS_WHEN(s.reserves > 0),
                                TS_THEN(s.to_polar_sink = 1; s.to_territory = one_if(s.advanced))},
                               {kNotToFighters, TS_WHEN(s.fighters_there and not s.joins_fighters),
                                TS_THEN(s.to_territory = 0)},
                               {kWallachHigh, TS_WHEN(s.home.high_effect(World::WallachIx)),
                                TS_THEN(s.to_polar_sink = least(2, s.reserves))},
                               {kWallachLow, TS_WHEN(s.home.low_penalty(World::WallachIx)),
                                TS_THEN(s.to_polar_sink = 0; s.to_territory = 0)},
                           }};

namespace {

Rousing<Plain> rousing_in(const State& state, Territory territory, bool cunning) {
  const Table& table = state.table();
  const Faction ally = table[kSisters].ally;
  const Places stormbound = locations_of(territory).where([&](Place place) {
    return storm_bound(table, place) && !table[kSisters].forces[place].empty();
  });
  return {.cunning = cunning,
          .storm = !stormbound.empty(),
          .full = is_stronghold(territory) && stronghold_full(state, kSisters, territory),
          .beside_ally = ally != Faction::None && presence_in(table, ally, territory) > 0,
          .accompanied = state.movement.escorts.contains(territory),
          .stopped = state.movement.flips_stopped.contains(territory)};
}

Objection may_rouse(const State& state, Territory territory, bool cunning) {
  const Clause& power = cunning ? kSistersCunning : kFlip;
  if (!state.table().advisors.contains(territory)) return {power, "there are no advisors there"};
  return permission(state, kRousing, rousing_in(state, territory, cunning), power,
                    "those advisors cannot become fighters");
}

void make_fighters(State& state, Territory territory) {
  state.markers().advisors.erase(territory);
  state.movement.escorts.erase(territory);
}

Escort<Plain> escort_of(const Table& table, const Entry& entry) {
  return {.home = facts_of(table, World::WallachIx),
          .advanced = table.advanced(),
          .reserves = reserves_of(table, kSisters).total(),
          .fighters_there = fighters_in(table, kSisters, territory_of(entry.place)) > 0};
}

}  // namespace

bool admits_advisors(const State& state, Territory territory) {
  return state.ask(kAdvising, {.polar_sink = territory == Territory::PolarSink}).allowed;
}

bool has_choice_of_stance(const State& state, Faction seat, Territory from, Territory to) {
  const Table& table = state.table();
  if (not are_advisors(table, seat, from) or not admits_advisors(state, to)) return false;
  const Factions there = present_in(table, to);
  return !there.empty() && !there.contains(kSisters);
}

Stance stance_on_arrival(const State& state, Faction seat, Territory from, Territory to,
                         bool as_advisors) {
  const Table& table = state.table();
  const bool locked = are_advisors(table, seat, from) && state.movement.escorts.contains(from);
  if (!has_choice_of_stance(state, seat, from, to)) {
    if (as_advisors)
      return {.objection = {kAdvisorArrival, "these forces have no choice of stance"}};
    return {.advisors = are_advisors(table, seat, to), .locked = locked};
  }
  if (as_advisors) return {.advisors = true, .locked = locked};
  Rousing<Plain> facts = rousing_in(state, to, false);
  facts.accompanied = locked;
  facts.stopped = false;
  return {.objection = state.ask(kRousing, facts).allowed
                           ? Objection{}
                           : Objection{facts.full ? kMoveCapacity : kLockTravels,
                                       "these advisors cannot arrive as fighters"}};
}

void take_stance(State& state, Territory territory, const Stance& stance) {
  if (!stance.advisors) return;
  state.markers().advisors.insert(territory);
  if (stance.locked) state.movement.escorts.insert(territory);
  state.fire(kAdvisorArrival);
}

void settle_advisors(State& state) {
  for (const Territory territory : state.table().advisors) {
    const Factions there = present_in(state.table(), territory);
    if (there.contains(kSisters) && there.size() > 1) continue;
    make_fighters(state, territory);
    if (there.contains(kSisters)) state.fire(kAdvisors);
  }
}

void owe_intrusion(State& state, const Entry& entry) {
  const Table& table = state.table();
  const Territory territory = territory_of(entry.place);
  if (!table.advanced() || entry.entrant == kSisters ||
      fighters_in(table, kSisters, territory) == 0)
    return;
  if (not offered(state, kAdvising, {.polar_sink = territory == Territory::PolarSink})) return;
  state.owe(kIntrusion, {.site = Site::Intrusion, .subject = kSisters, .territory = territory});
}

void owe_escort(State& state, const Entry& entry) {
  const Table& table = state.table();
  if (!entry.off_planet || entry.entrant == kSisters || !table.seats(kSisters)) return;
  const Escort<Plain> escort = state.ask(kEscort, escort_of(table, entry));
  if (escort.to_polar_sink > 0 and escort.advanced and escort.to_territory == 0)
    state.fire(kNotToFighters);
  if (escort.to_polar_sink == 0) {
    if (escort.reserves > 0) state.fire(kWallachLow);
    return;
  }
  state.owe(kAccompany, {Site::Accompany, kSisters});
}

namespace {

// Outside the Polar Sink an escort is an advisor, unless it joins fighters.
bool escorts_as_advisor(const Table& table, Territory territory) {
  if (table.advisors.contains(territory)) return true;
  return territory != Territory::PolarSink && presence_in(table, kSisters, territory) == 0;
}

Landfall<Plain> escort_landfall(const State& state, Place place) {
  Landfall<Plain> landfall = landfall_at(state, kSisters, place, true);
  landfall.accompanying = true;
  landfall.advisors = escorts_as_advisor(state.table(), territory_of(place));
  return landfall;
}

Objection accompany_eligible(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (stays_cancelled(state, Power::BeneGesseritAccompany))
    return {kKaramaCancel, "the power is cancelled"};
  const Escort<Plain> escort = state.ask(kEscort, escort_of(table, current_entry(state)));
  const Territory territory = territory_of(action.place);
  const int beside_shipment =
      territory == territory_of(current_entry(state).place) ? escort.to_territory : 0;
  if (action.amount < 1 ||
      action.amount > (action.place == Place::PolarSink ? escort.to_polar_sink : beside_shipment)) {
    return {kAccompany, "that many may not be sent there"};
  }
  return may_land(state, escort_landfall(state, action.place));
}

void resolve_accompany(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::BeneGesseritAccompany)) return;
  state.enact(kLandfall, escort_landfall(state, action.place));
  const Territory territory = territory_of(action.place);
  take_stance(state, territory,
              {.advisors = escorts_as_advisor(state.table(), territory), .locked = true});
  if (state.table().advisors.contains(territory))
    state.movement.phase.accompanied.insert(territory);
  take_from_reserves(state, kSisters, action.place, action.amount);
  state.fire(kAccompany);
  if (action.amount > 1) state.fire(kWallachHigh);
  enter(state, kSisters, action.place, action.amount);
}

Objection flip_eligible(const State& state, const Window& window, const Action& action) {
  const Phase phase = state.table().phase;
  const bool in_time =
      phase >= Phase::Charity &&
      (window.site == Site::Opening ? phase <= Phase::Shipment
                                    : window.site == Site::Closing && phase < Phase::Shipment);
  if (action.seat != kSisters || !in_time) return {kFlip, "the seat cannot turn advisors now"};
  if (const Objection no = unless_cancelled(state, Power::BeneGesseritFlip)) return no;
  return may_rouse(state, action.territory, false);
}

void resolve_flip(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::BeneGesseritFlip)) {
    state.movement.flips_stopped.insert(action.territory);
    return state.fire(kFlipStopped);
  }
  make_fighters(state, action.territory);
  state.fire(kFlip);
}

Objection rouse_eligible(const State& state, const Window& window, const Action& action) {
  if (const Objection no = panel_eligible(state, action, Power::BeneGesseritCunning)) return no;
  if (!in_own_turn(window, action.seat)) return {kSistersCunning, "it is not the seat's turn"};
  if (action.territories.empty()) return {kSistersCunning, "it names no territory"};
  for (const Territory territory : action.territories) {
    if (const Objection no = may_rouse(state, territory, true)) return no;
  }
  return {};
}

void resolve_rouse(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::BeneGesseritCunning)) return;
  for (const Territory territory : action.territories) make_fighters(state, territory);
  state.fire(kSistersCunning);
}

Objection yield_eligible(const State& state, const Window& /*window*/, const Action& /*action*/) {
  if (stays_cancelled(state, Power::BeneGesseritIntrusion))
    return {kKaramaCancel, "the power is cancelled"};
  return {};
}

void resolve_yield(State& state, const Window& window, const Action& /*action*/) {
  if (cancelled(state, Power::BeneGesseritIntrusion)) return;
  state.markers().advisors.insert(window.territory);
  state.fire(kIntrusion);
}

template <Power power>
void attempt(State& state, const Window& /*window*/, const Action& /*action*/) {
  owe_karama(state, kSisters, power);
}

const SiteEntry kIntrusionSite{Site::Intrusion, {}};
const SiteEntry kAccompanySite{Site::Accompany, {}};
const VerbEntry kYield{Verb::Yield,
                       {.eligible = yield_eligible,
                        .outcome = attempt<Power::BeneGesseritIntrusion>,
                        .resolve = resolve_yield}};
const VerbEntry kAccompanyVerb{Verb::Accompany,
                               {.eligible = accompany_eligible,
                                .outcome = attempt<Power::BeneGesseritAccompany>,
                                .resolve = resolve_accompany}};
const VerbEntry kFlipVerb{Verb::FlipAdvisors,
                          {.eligible = flip_eligible,
                           .outcome = attempt<Power::BeneGesseritFlip>,
                           .resolve = resolve_flip}};
const VerbEntry kRouse{
    Verb::RouseAdvisors,
    {.eligible = rouse_eligible,
     .outcome = [](State& state, const Window&,
                   const Action& action) { play_panel(state, action.seat, action.power); },
     .resolve = resolve_rouse}};

}  // namespace
}  // namespace truthsayer::model
