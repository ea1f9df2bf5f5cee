// The custody of Ecaz's Ambassadors: the supply, placing them and triggering them.
#include "model/movement/ambassadors.hpp"

#include "model/movement/ambassadors_rules.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

constexpr int kRandomAmbassadors = 5;

const Clause kEcazSupply{"ecaz.supply", Status::Printed, Source::FactionSheet,
                         "Ecaz holds its own Ambassador and five drawn ones, and draws five afresh "
                         "when those are all triggered."};
const Clause kEcazPlace{"ecaz.place", Status::Printed, Source::FactionSheet,
                        "After Revival Ecaz may put Ambassadors in strongholds that have none and "
                        "are out of the storm, "
                        "each costing 1 spice more than the last."};
const Clause kAmbassadorReturn{
    "ecaz.place.return", Status::Printed, Source::FactionSheet,
    "An Ambassador caught by the storm, an explosion or Atomics goes back to the supply."};
const Clause kEcazTrigger{
    "ecaz.trigger", Status::Printed, Source::FactionSheet,
    "Ecaz may trigger an Ambassador, for itself or its ally, when fighters of a third seat enter "
    "that are not of the token's faction."};

}  // namespace

const Rule<Embassy> kEmbassy{"ecaz.place.price",
                             {
                                 {kEcazPlace, TS_WHEN(true), TS_THEN(s.price = s.placed + 1)},
                             }};

const Rule<Posting> kPosting{
    "ecaz.place.stronghold",
    {
        {kEcazPlace, TS_WHEN(!s.taken && !(s.hms && s.hms_excluded)), TS_THEN(s.allowed = true)},
        {kStormBlock, TS_WHEN(s.storm), TS_THEN(s.allowed = false)},
    }};

const Rule<Audience> kAudience{
    "ecaz.trigger",
    {
        {kEcazTrigger,
         TS_WHEN(s.faction != Faction::Ecaz && s.faction != s.ambassador && !s.ecaz_ally &&
                 !s.advisors),
         TS_THEN(s.allowed = true)},
    }};

namespace {

Faction ambassador_in(const Table& table, Territory territory) {
  if (territory == Territory::None) return Faction::None;
  return kAmbassadors
      .where([&](Faction token) { return table.ambassadors.board[token] == territory; })
      .first();
}

int next_price(const State& state) {
  return state.ask(kEmbassy, {.placed = state.movement.ambassadors_placed}).price;
}

Posting<Plain> posting_in(const Table& table, Territory stronghold) {
  return {.taken = ambassador_in(table, stronghold) != Faction::None,
          .storm = storm_bound(table, locations_of(stronghold).first()),
          .hms = stronghold == Territory::Hms};
}

Objection place_eligible(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (cancelled(state, Power::EcazPlace)) return {kKaramaCancel, "the power is cancelled"};
  if (!table.ambassadors.supply.contains(action.ambassador))
    return {kEcazPlace, "that Ambassador is not in the supply"};
  if (!is_stronghold(action.territory) ||
      (action.territory == Territory::Hms && table.hms_pointer == Place::None)) {
    return {kEcazPlace, "an Ambassador needs a stronghold on the map"};
  }
  if (const Objection no = permission(state, kPosting, posting_in(table, action.territory),
                                      kEcazPlace, "that stronghold takes no Ambassador now"))
    return no;
  if (table[Faction::Ecaz].spice < next_price(state)) return {kEcazPlace, "Ecaz cannot pay for it"};
  return {};
}

void resolve_placement(State& state, const Window& window, const Action& action) {
  if (place_eligible(state, window, action)) return;
  spend(state, Faction::Ecaz, next_price(state));
  ++state.movement.ambassadors_placed;
  state.ledger.move_ambassador(action.ambassador, AmbassadorAt::Supply, AmbassadorAt::Board,
                               action.territory);
  state.fire(kEcazPlace);
}

bool drawn_ones_left(const AmbassadorZones& zones) {
  return !kAmbassadors.without(Faction::Ecaz)
              .where([&](Faction token) {
                return zones.supply.contains(token) || zones.board[token] != Territory::None;
              })
              .empty();
}

void put_away(State& state, Faction token) {
  if (token == Faction::Ecaz)
    return state.ledger.move_ambassador(token, AmbassadorAt::Board, AmbassadorAt::Supply);
  state.ledger.move_ambassador(
      token, AmbassadorAt::Board,
      token == Faction::BeneGesserit ? AmbassadorAt::Removed : AmbassadorAt::Triggered);
  if (drawn_ones_left(state.table().ambassadors)) return;
  for (const Faction spent : state.table().ambassadors.triggered) {
    state.ledger.move_ambassador(spent, AmbassadorAt::Triggered, AmbassadorAt::Pool);
  }
  entry_to_change(state).redraw = true;
}

Objection trigger_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (side_of(state.table(), Faction::Ecaz).contains(action.target)) return {};
  return {kEcazTrigger, "the effect goes to Ecaz or its ally"};
}

void trigger(State& state, const Window& /*window*/, const Action& action) {
  const Faction token = ambassador_in(state.table(), territory_of(current_entry(state).place));
  put_away(state, token);
  state.fire(kEcazTrigger);
  start_envoy_effect(state, token, action.target);
}

const Watcher kRevivalOpens{
    Watcher::When::Closes, Site::Opening, [](State& state, const Window&) {
      if (state.table().phase == Phase::Revival && state.table().seats(Faction::Ecaz)) {
        state.owe(kEcazPlace, {Site::PlaceAmbassador, Faction::Ecaz}, Deadline::PhaseEnd);
      }
    }};
const Watcher kAfterRevivals{
    Watcher::When::Opens, Site::PlaceAmbassador, [](State& state, const Window&) {
      if (state.owes(Site::Revive) or state.owes(Site::PayAxlotl))
        state.object(kEcazPlace, "Ambassadors are placed after every seat has revived");
    }};
const SiteEntry kPlaceSite{Site::PlaceAmbassador, {}};
const VerbEntry kPlace{
    Verb::PlaceAmbassador,
    {.eligible = place_eligible,
     .outcome = [](State& state, const Window&,
                   const Action&) { owe_karama(state, Faction::Ecaz, Power::EcazPlace); },
     .resolve = resolve_placement}};

const SiteEntry kTriggerSite{Site::Ambassador, {}};
const VerbEntry kTrigger{Verb::TriggerAmbassador,
                         {.eligible = trigger_eligible, .outcome = trigger}};

const SiteEntry kDrawSite{
    Site::DrawAmbassador,
    {.possible = [](const State& state, const Window&, const Action& action) -> Objection {
       if (state.table().ambassadors.pool.contains(action.ambassador)) return {};
       return {kEcazSupply, "that Ambassador is not in the pool"};
     },
     .outcome =
         [](State& state, const Window&, const Action& action) {
           state.ledger.move_ambassador(action.ambassador, AmbassadorAt::Pool,
                                        AmbassadorAt::Supply);
           state.fire(kEcazSupply);
         }}};

}  // namespace

void return_ambassador(State& state, Territory territory) {
  const Faction token = ambassador_in(state.table(), territory);
  if (token == Faction::None) return;
  state.ledger.move_ambassador(token, AmbassadorAt::Board, AmbassadorAt::Supply);
  state.fire(kAmbassadorReturn);
}

void owe_ambassador(State& state, const Entry& entry) {
  const Table& table = state.table();
  const Territory territory = territory_of(entry.place);
  if (!table.seats(Faction::Ecaz)) return;
  const Faction token = ambassador_in(table, territory);
  if (token == Faction::None) return;
  const Audience<Plain> facts{.faction = entry.entrant,
                              .ambassador = token,
                              .ecaz_ally = allied(table, Faction::Ecaz, entry.entrant),
                              .advisors = are_advisors(table, entry.entrant, territory)};
  if (state.ask(kAudience, facts).allowed) {
    state.owe(kEcazTrigger,
              {.site = Site::Ambassador, .subject = Faction::Ecaz, .territory = territory});
  }
}

void owe_ambassador_draws(State& state) {
  for (int draw = 0; draw < kRandomAmbassadors; ++draw)
    state.owe(kEcazSupply, {Site::DrawAmbassador});
}

}  // namespace truthsayer::model
