// Worms: where they strike, whom they spare, and the Fremen who ride them.
#include "model/turn/worms.hpp"
#include "model/movement/entry.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/blow_rules.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kBlowWorm{"blow.worm", Status::Printed, Source::BaseRules,
                       "The first worm of a blow eats the spice and forces where that pile last "
                       "blew, and brings a Nexus."};

namespace {

const Clause kFremenWorm{"fremen.worm", Status::Printed, Source::FactionSheet,
                         "Worms spare the Fremen, who may ride from the struck territory after the "
                         "Nexus, once for each worm."};
const Clause kRideEnd{
    "fremen.worm.destination", Status::Provisional, Source::FactionSheet,
    "A ride ends in another printed territory, and so never in the Hidden Mobile Stronghold."};
const Clause kFremenAlly{
    "fremen.ally", Status::Printed, Source::FactionSheet,
    "The Fremen may shield their ally from a worm, and raise its free revival to 3."};
const Clause kExtraWorms{
    "fremen.extra-worms", Status::Printed, Source::FactionSheet,
    "The Advanced Fremen place each further worm of a blow in a sand territory of their choice."};
const Clause kFremenSpecial{"fremen.special", Status::Printed, Source::FactionSheet,
                            "The Fremen's special Karama calls a worm in any sand territory; its "
                            "Nexus comes at the end of the blow."};
const Clause kFirstTurnCall{"blow.turn-one.called", Status::Open, Source::BaseRules,
                            "By one reading the Fremen cannot call a worm on turn 1."};
const Clause kMuffledCall{
    "blow.sandtrout.called", Status::Open, Source::ExpansionRules,
    "By one reading a waiting Sandtrout is spent on a worm that the Fremen call."};
const Clause kFremenCunning{
    "nexus.fremen.cunning", Status::Open, Source::NexusCard,
    "When a worm appears where there are no forces, the Fremen of one sand territory may ride."};
const Clause kFremenSecretAlly{
    "nexus.fremen.secret-ally", Status::Open, Source::NexusCard,
    "Its player's forces survive one worm, or its free revival becomes 3."};

void owe_worm_window(State& state, Site site) {
  state.owe(kBlowWorm, {.site = site, .territory = state.turn.blow.strike.territory});
}

Factions worm_watchers(const State& state, const Window& /*window*/) {
  return nexus_holders(state.table()) | (state.table().seated & Factions{Faction::Fremen});
}

void owe_devouring(State& state, const Window& /*window*/) {
  forget_attempt(state, Power::FremenWorm);
  if (presence_in(state.table(), Faction::Fremen, state.turn.blow.strike.territory) > 0) {
    owe_karama(state, Faction::Fremen, Power::FremenWorm);
  }
  owe_worm_window(state, Site::Devour);
}

void strike(State& state, Territory territory) {
  state.turn.blow.strike = {.territory = territory};
  worm_watchers(state, {}).empty() ? owe_devouring(state, {}) : owe_worm_window(state, Site::Worm);
}

Riding<Plain> riding_after(const State& state, bool cunning, bool stopped) {
  const Territory worm = state.turn.blow.strike.territory;
  return {.struck = !cunning,
          .cunning = cunning,
          .fremen_at_worm = presence_in(state.table(), Faction::Fremen, worm),
          .others_at_worm = present_in(state.table(), worm).without(Faction::Fremen).size(),
          .cancelled = stopped};
}

void add_ride(State& state, Territory territory) { state.turn.blow.rides.push_back(territory); }

bool is_eaten(State& state, Faction seat) {
  const Strike& worm = state.turn.blow.strike;
  return state
      .enact(kBite, {.faction = seat,
                     .cancelled = cancelled(state, Power::FremenWorm),
                     .shielded = worm.ally_shielded && allied(state.table(), Faction::Fremen, seat),
                     .panel_played = worm.survivor == seat,
                     .panel_played_earlier =
                         worm.survivor != seat && active(state, seat, Power::FremenSecretAlly)})
      .eaten;
}

void devour(State& state, const Window& window, const Action& /*action*/) {
  if (state.ask(kRiding, riding_after(state, false, cancelled(state, Power::FremenWorm))).may_ride)
    add_ride(state, window.territory);
  for (const Faction seat : present_in(state.table(), window.territory)) {
    if (!is_eaten(state, seat)) continue;
    for (const Place place : locations_of(window.territory)) destroy_forces(state, seat, place);
  }
  for (const Place place : locations_of(window.territory)) state.markers().ground_spice[place] = 0;
  BlowMemory& blow = state.turn.blow;
  if (not blow.called) return owe_spice_draw(state);
  if (state.sittings.front().site == Site::Closing)
    return state.owe(kFremenSpecial, {.site = Site::Alliances});
  blow.called = false;
  blow.nexus_waits = true;
}

CalledWorm<Plain> call_at(const Table& table) {
  return {.turn = table.turn,
          .sandtrout_waits = table.spice_cards.aside.contains(SpiceCard::Sandtrout)};
}

Objection may_call_worm(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table().phase != Phase::SpiceBlow)
    return {kFremenSpecial, "a worm is called in Spice Blow"};
  if (!is_sand(action.territory)) return {kFremenSpecial, "worms appear only in sand"};
  if (!state.ask(kCalledWorm, call_at(state.table())).allowed)
    return {kFirstTurnCall, "no worm comes on turn 1"};
  return special_eligible(state, action, Faction::Fremen);
}

void call_worm(State& state, const Window& /*window*/, const Action& action) {
  if (!state.enact(kCalledWorm, call_at(state.table())).strikes) {
    state.ledger.move_spice_card(SpiceCard::Sandtrout, SpiceCardAt::Aside, current_pile(state));
    state.turn.blow.doubled = true;
    return;
  }
  state.turn.blow.called = true;
  strike(state, action.territory);
}

Objection may_place_worm(const State& state, const Window& /*window*/, const Action& action) {
  return is_sand(action.territory) ? unless_cancelled(state, Power::FremenExtraWorms)
                                   : Objection{kExtraWorms, "worms appear only in sand"};
}

void place_worm(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::FremenExtraWorms)) {
    owe_spice_draw(state);
    return;
  }
  state.fire(kExtraWorms);
  strike(state, action.territory);
}

Objection may_shield(const State& state, const Window& window, const Action& action) {
  const Faction ally = state.table()[action.seat].ally;
  if (action.seat != Faction::Fremen || ally == Faction::None ||
      presence_in(state.table(), ally, window.territory) == 0) {
    return {kFremenAlly, "only the Fremen shield an ally, whose forces must be there"};
  }
  return state.turn.blow.strike.shield_tried
             ? Objection{kFremenAlly, "they have tried against this worm"}
             : unless_cancelled(state, Power::FremenAlly);
}

void try_shield(State& state, const Window& /*window*/, const Action& action) {
  state.turn.blow.strike.shield_tried = true;
  owe_karama(state, action.seat, Power::FremenAlly);
}

void shield(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.turn.blow.strike.ally_shielded = !cancelled(state, Power::FremenAlly);
}

Objection may_survive(const State& state, const Window& window, const Action& action) {
  if (presence_in(state.table(), action.seat, window.territory) == 0)
    return {kFremenSecretAlly, "the seat has no forces there"};
  return panel_eligible(state, action, Power::FremenSecretAlly);
}

void survive(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  grant(state, action.seat, action.power);
  state.turn.blow.strike.survivor = action.seat;
}

Objection may_summon(const State& state, const Window& /*window*/, const Action& action) {
  if (const Objection objection = panel_eligible(state, action, Power::FremenCunning))
    return objection;
  if (!is_sand(action.territory) ||
      presence_in(state.table(), action.seat, action.territory) == 0) {
    return {kFremenCunning, "the riders must stand in a sand territory"};
  }
  if (state.ask(kRiding, riding_after(state, true, false)).may_ride) return {};
  return {kFremenCunning, "the worm has appeared among forces"};
}

void summon(State& state, const Window& /*window*/, const Action& action) {
  if (!state.ask(kRiding, riding_after(state, true, cancelled(state, action.power))).may_ride)
    return;
  state.fire(kFremenCunning);
  add_ride(state, action.territory);
}

Objection may_ground(const State& state, const Window& /*window*/, const Action& action) {
  return panel_eligible(state, action, Power::FremenBetrayal);
}

void ground(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kFremenBetrayal);
  play_panel(state, action.seat, action.power);
  grant(state, action.seat, action.power);
}

bool can_ride(const State& state, const Window& window) {
  return state
      .ask(kRiding,
           {.struck = true,
            .fremen_at_worm = presence_in(state.table(), Faction::Fremen, window.territory),
            .grounded = active(state, Power::FremenBetrayal)})
      .may_ride;
}

// An earlier ride may yet bring Fremen to this worm, so a ride lapses only when its turn has come.
bool nobody_can_ride(const State& state, const Window& window) {
  for (const Due& due : state.dues) {
    if (due.window.site == Site::Ride and can_ride(state, due.window)) return false;
    if (&due.window == &window) break;
  }
  return true;
}

Objection may_ride(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  const Places mounts = locations_of(window.territory) - locations_in(table.storm);
  if (action.troops.empty() || !has_troops(table, action.seat, action.troops, mounts)) {
    return {kFremenWorm, "riders come from the worm's territory, outside the storm"};
  }
  if (!is_printed_location(action.place) || territory_of(action.place) == window.territory) {
    return {kRideEnd, "a ride ends in another printed territory"};
  }
  return may_arrive(state, action.seat, action.place, Way::Overland);
}

void ride(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kRideEnd);
  move_troops(state, action.seat, action.troops, action.place);
  enter(state, action.seat, action.place, total_of(action.troops).total());
}

// A window is matched with the last due that fits, and two rides may start in one territory.
void take_rides_in_order(State& state, const Window& window) {
  require_in_order(state, window);
  const std::size_t first =
      state.dues.find_if([](const Due& due) { return due.window.site == Site::Ride; });
  if (first < state.dues.size()) state.dues.push_back(state.dues.take(first));
}

const VerbEntry kCallVerb{Verb::CallWorm, {.eligible = may_call_worm, .resolve = call_worm}};
const SiteEntry kPlaceSite{Site::PlaceWorm,
                           {.passed = [](State& state, const Window& /*window*/, Faction /*seat*/) {
                             owe_spice_draw(state);
                           }}};
const VerbEntry kPlaceVerb{Verb::PlaceWorm,
                           {.eligible = may_place_worm,
                            .outcome =
                                [](State& state, const Window& /*window*/, const Action& action) {
                                  owe_karama(state, action.seat, Power::FremenExtraWorms);
                                },
                            .resolve = place_worm}};
const SiteEntry kWormSite{Site::Worm, {.waiting = worm_watchers, .closed = owe_devouring}};
const VerbEntry kShieldVerb{Verb::ShieldAlly,
                            {.eligible = may_shield, .outcome = try_shield, .resolve = shield}};
const VerbEntry kSurviveVerb{Verb::SurviveWorm, {.eligible = may_survive, .outcome = survive}};
const VerbEntry kSummonVerb{
    Verb::SummonRiders,
    {.eligible = may_summon,
     .outcome = [](State& state, const Window& /*window*/,
                   const Action& action) { play_panel(state, action.seat, action.power); },
     .resolve = summon}};
const VerbEntry kGroundVerb{Verb::GroundRiders, {.eligible = may_ground, .outcome = ground}};
const SiteEntry kDevourSite{Site::Devour, {.outcome = devour}};
const SiteEntry kRideSite{Site::Ride, {.lapses = nobody_can_ride}};
const VerbEntry kRideVerb{Verb::Ride, {.eligible = may_ride, .outcome = ride}};
const Watcher kOrder[]{
    {Watcher::When::Opens, Site::Devour,
     [](State& state, const Window& /*window*/) { require_done(state, {Site::Karama}); }},
    {Watcher::When::Opens, Site::Ride, take_rides_in_order},
};

}  // namespace

const Rule<CalledWorm> kCalledWorm{
    "called-worm",
    {
        {kFremenSpecial, TS_WHEN(true), TS_THEN(s.allowed = true; s.strikes = true)},
        {kFirstTurnCall, TS_WHEN(s.turn == 1 && s.not_on_turn_one),
         TS_THEN(s.allowed = false; s.strikes = false)},
        {kMuffledCall, TS_WHEN(s.sandtrout_waits&& s.meets_sandtrout), TS_THEN(s.strikes = false)},
    }};

const Rule<Bite> kBite{
    "worm-bite",
    {
        {kBlowWorm, TS_WHEN(true), TS_THEN(s.eaten = true)},
        {kFremenWorm, TS_WHEN(s.faction == Faction::Fremen), TS_THEN(s.eaten = false)},
        {kKaramaCancel, TS_WHEN(s.faction == Faction::Fremen && s.cancelled),
         TS_THEN(s.eaten = true)},
        {kFremenAlly, TS_WHEN(s.shielded), TS_THEN(s.eaten = false)},
        {kFremenSecretAlly, TS_WHEN(s.panel_played || (s.panel_played_earlier && s.whole_phase)),
         TS_THEN(s.eaten = false)},
    }};

const Rule<Riding> kRiding{
    "worm-ride",
    {
        {kFremenWorm, TS_WHEN(s.struck&& s.fremen_at_worm > 0), TS_THEN(s.may_ride = true)},
        {kFremenCunning,
         TS_WHEN(s.cunning&& s.fremen_at_worm == 0 &&
                 (s.others_at_worm == 0 || s.only_fremen_count)),
         TS_THEN(s.may_ride = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.may_ride = false)},
        {kFremenBetrayal, TS_WHEN(s.grounded), TS_THEN(s.may_ride = false)},
    }};

void worm_appears(State& state) {
  BlowMemory& blow = state.turn.blow;
  const Territory last = state.turn.last_blows.at(blow.pile);
  const bool first = ++blow.worms == 1;
  if (first && last != Territory::None) {
    strike(state, last);
  } else if (!first && state.table().advanced() && state.table().seats(Faction::Fremen)) {
    state.owe(kExtraWorms, {.site = Site::PlaceWorm, .subject = Faction::Fremen});
  } else {
    owe_spice_draw(state);
  }
}

void after_nexus(State& state) {
  BlowMemory& blow = state.turn.blow;
  blow.nexus_held = true;
  blow.nexus_waits = false;
  for (const Territory territory : blow.rides)
    state.owe(kFremenWorm,
              {.site = Site::Ride, .subject = Faction::Fremen, .territory = territory});
  blow.rides.clear();
  if (!blow.called) next_blow(state);
  blow.called = false;
}

}  // namespace truthsayer::model
