// The frame of Shipment and Movement: the Atreides' look, whose turn it is, and how a turn ends.
#include "model/movement/turns.hpp"

#include "model/battle/schedule.hpp"
#include "model/market/sapho.hpp"
#include "model/movement/advisors.hpp"
#include "model/movement/move_rules.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kShipTurn{
    "ship.turn", Status::Printed, Source::BaseRules,
    "Seat by seat in storm order, each may make one shipment and then one move."};
const Clause kOccupierKeepsDuke{
    "homeworld.ecaz.occupied.claims", Status::Provisional, Source::HomeworldCard,
    "While the Ecaz world is occupied, neither the Ambassador nor Moritani can claim Duke Vidal."};
const Clause kGuildCunning{
    "nexus.guild.cunning", Status::Printed, Source::NexusCard,
    "After its own move the Guild may pay for a second shipment, which only Hajr can move on."};

namespace {

const Clause kAtreidesSpice{"atreides.spice", Status::Printed, Source::FactionSheet,
                            "The Atreides look at the top Spice card before anyone ships."};
const Clause kCaladanLow{"homeworld.caladan.low", Status::Printed, Source::HomeworldCard,
                         "With Caladan low, the Atreides do not see the next Spice card."};
const Clause kGuildTiming{"guild.timing", Status::Printed, Source::FactionSheet,
                          "In the Advanced game the Guild picks its own place among the turns."};
const Clause kAllySeparation{
    "ally.separation", Status::Open, Source::BaseRules,
    "A seat that ends its turn beside its ally loses its forces there, if it came this turn or "
    "moved second; the Polar Sink is exempt."};
const Clause kAdvisorsStay{"ally.separation.advisors", Status::Open, Source::Faq,
                           "Advisors part from the ally too, but not in the turn in which one came "
                           "there with a shipment."};
const Clause kFriendSpared{"ally.separation.enemy", Status::Open, Source::FactionSheet,
                           "An entrant that takes Moritani's offer has joined its ally there, or "
                           "by the other reading was there first."};
const Clause kNewAllies{"ally.separation.new-allies", Status::Open, Source::BaseRules,
                        "By one reading allies need not part in the turn in which they ally."};
const Clause kSaphoOutranks{"card.richese.sapho.guild", Status::Printed, Source::Faq,
                            "The Guild cannot go before a seat that Juice of Sapho has made first, "
                            "or after one that it has made last."};
const Clause kMoritaniVidal{"moritani.vidal", Status::Open, Source::FactionSheet,
                            "Moritani takes a living Duke Vidal, until he has fought or the turn "
                            "ends, when it is due to fight in two strongholds without Ecaz."};

}  // namespace

const Rule<SpicePeek> kSpicePeek{
    "atreides.spice",
    {
        {kAtreidesSpice, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kCaladanLow, TS_WHEN(s.home.low_penalty(World::Caladan)), TS_THEN(s.allowed = false)},
    }};

const Rule<Overlap> kOverlap{
    "ally.separation",
    {
        {kAllySeparation,
         TS_WHEN((s.joined or s.ally_has_moved or s.first_to_end) and not s.polar_sink),
         TS_THEN(s.lost = true)},
        {kFriendSpared, TS_WHEN(s.befriended and not s.friend_spared and not s.polar_sink),
         TS_THEN(s.lost = true)},
        {kAdvisorsStay,
         TS_WHEN(
             pick_truth(s.advisors_exempt, s.advisors, s.accompanied and not s.advisors_separated)),
         TS_THEN(s.lost = false)},
        {kNewAllies, TS_WHEN(s.newly_allied and s.new_allies_spared), TS_THEN(s.lost = false)},
        {kEcazOccupy, TS_WHEN(s.with_ecaz), TS_THEN(s.lost = false)},
    }};

const Rule<DukeClaim> kDukeClaim{
    "moritani.vidal",
    {
        {kMoritaniVidal, TS_WHEN(s.battles >= 2 && s.alive && !(s.captive && s.captive_stays)),
         TS_THEN(s.allowed = true)},
        {kOccupierKeepsDuke, TS_WHEN(s.occupied), TS_THEN(s.allowed = false)},
    }};

Objection may_set_out(const State& state, Faction seat, const Troops& troops,
                      const Clause& clause) {
  const Territory territory = territory_holding(troops);
  if (territory == Territory::None ||
      !has_troops(state.table(), seat, troops, locations_of(territory))) {
    return {clause, "the seat does not have those forces in one territory"};
  }
  for (const Detachment& part : troops) {
    if (storm_bound(state.table(), part.from)) return {kStormBlock, "the storm holds those forces"};
  }
  return {};
}

namespace {

void claim_duke(State& state) {
  const Table& table = state.table();
  if (!table.seats(Faction::Moritani)) return;
  const Territories contested =
      kPrintedStrongholds.with(Territory::Hms).where([&](Territory territory) {
        if (fighters_in(table, Faction::Moritani, territory) == 0) return false;
        const Factions due = due_to_fight_in(table, territory);
        return due.contains(Faction::Moritani) && !due.contains(Faction::Ecaz);
      });
  const DukeClaim<Plain> facts{.battles = contested.size(),
                               .alive = !table.leaders.tanks.contains(Leader::DukePradVidal),
                               .occupied = occupier_of(table, World::Ecaz) != Faction::None,
                               .captive = duke_is_captive(state)};
  if (offered(state, kDukeClaim, facts)) {
    owe_karama(state, Faction::Moritani, Power::MoritaniVidal);
  }
}

bool guild_bides(const State& state) {
  const ShipmentPhase& phase = state.movement.phase;
  return phase.guild_chooses and not phase.gone.contains(Faction::Guild) and
         state.market.phase.sapho_seat != Faction::Guild;
}

// A Guild that chooses its moment stands last until it does.
Faction next_in_line(const State& state) {
  const ShipmentPhase& phase = state.movement.phase;
  for (const Faction seat : phase_order(state)) {
    if (not phase.gone.contains(seat) and not(guild_bides(state) and seat == Faction::Guild))
      return seat;
  }
  return (state.table().seated - phase.gone).first();
}

void owe_next_turn(State& state) {
  const Faction next = next_in_line(state);
  if (next == Faction::None) {
    claim_duke(state);
  } else if (not guild_bides(state) or next == Faction::Guild) {
    state.owe(kShipTurn, {Site::BeginTurn, next});
  } else if (next == state.market.phase.sapho_seat) {
    state.fire(kSaphoOutranks);
    state.owe(
        kSaphoOutranks,
        {Site::BeginTurn, placed_by_sapho(state, next, Option::First) ? next : Faction::Guild});
  } else {
    state.owe(kGuildTiming, {Site::GuildTurn, Faction::Guild});
  }
}

void start_body(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.phase != Phase::Shipment) return;
  if (table.seats(Faction::Atreides) &&
      offered(state, kSpicePeek, {.home = facts_of(table, World::Caladan)})) {
    owe_karama(state, Faction::Atreides, Power::AtreidesSpice);
  }
  if (table.advanced() && table.seats(Faction::Guild)) {
    state.owe(kGuildTiming, {Site::GuildTiming, Faction::Guild});
  } else {
    owe_next_turn(state);
  }
}

void forget_last_turn(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::Storm) return;
  state.movement.phase = {};
  state.movement.escorts = {};
  state.movement.flips_stopped = {};
  state.movement.ambassadors_placed = 0;
}

void begin_turn(State& state, const Window& window, const Action& /*action*/) {
  ShipmentPhase& phase = state.movement.phase;
  phase.mover = window.subject;
  phase.joined = {};
  phase.befriended = {};
  phase.leg = {};
  state.fire(kShipTurn);
  state.owe(kShipTurn, {Site::Ship, window.subject});
}

void separate_allies(State& state, Faction seat) {
  const Table& table = state.table();
  const Faction ally = table[seat].ally;
  if (ally == Faction::None) return;
  for (const Territory territory : Territories::all()) {
    if (presence_in(table, seat, territory) == 0 || presence_in(table, ally, territory) == 0)
      continue;
    const Overlap<Plain> facts{
        .joined = state.movement.phase.joined.contains(territory),
        .ally_has_moved = state.movement.phase.gone.contains(ally),
        .polar_sink = territory == Territory::PolarSink,
        .with_ecaz = seat == Faction::Ecaz || ally == Faction::Ecaz,
        .advisors = are_advisors(table, seat, territory) or are_advisors(table, ally, territory),
        .accompanied = state.movement.phase.accompanied.contains(territory),
        .befriended = state.movement.phase.befriended.contains(territory),
        .newly_allied = state.turn.newly_allied.contains(seat)};
    if (!state.enact(kOverlap, facts).lost) continue;
    flush_out_no_field(state, seat, territory);
    for (const Place place : locations_of(territory)) destroy_forces(state, seat, place);
  }
}

void end_turn(State& state, const Window& window, const Action& /*action*/) {
  separate_allies(state, window.subject);
  state.movement.phase.gone.insert(window.subject);
  state.movement.phase.mover = Faction::None;
  // The Duke goes by the battles that are left once lone advisors have turned.
  settle_advisors(state);
  owe_next_turn(state);
}

void close_move_window(State& state, const Window& window) {
  Leg& leg = state.movement.phase.leg;
  if (leg.ship_waits) {
    leg = {.sponsored = leg.sponsored,
           .passage = leg.passage,
           .lent = leg.lent,
           .hajr = true,
           .hajr_first = true,
           .ship_waits = true};
    state.owe(kShipTurn, {Site::Ship, window.subject});
  } else if (window.subject == Faction::Guild && !state.movement.phase.leg.second &&
             holds_nexus_card(state.table(), Faction::Guild)) {
    state.owe(kGuildCunning, {Site::SecondShipment, Faction::Guild});
  } else {
    state.owe(kShipTurn, {Site::EndTurn, window.subject});
  }
}

void resolve_second_shipment(State& state, const Window& /*window*/, const Action& /*action*/) {
  if (cancelled(state, Power::GuildCunning))
    return state.owe(kShipTurn, {Site::EndTurn, Faction::Guild});
  state.movement.phase.leg = {.second = true};
  state.fire(kGuildCunning);
  state.owe(kGuildCunning, {Site::Ship, Faction::Guild});
}

const Watcher kNewTurn{Watcher::When::Closes, Site::BeginPhase, forget_last_turn};
const Watcher kBody{Watcher::When::Closes, Site::Opening, start_body};
const Watcher kMoveCloses{Watcher::When::Closes, Site::Move, close_move_window};

const AttemptWatcher kPeekSettled{Power::AtreidesSpice,
                                  [](State& state, Faction owner, bool allowed) {
                                    if (allowed)
                                      state.owe(kAtreidesSpice, {Site::PeekSpice, owner});
                                  }};
const Watcher kPeeked{Watcher::When::Closes, Site::PeekSpice,
                      [](State& state, const Window&) { state.fire(kAtreidesSpice); }};

const VerbEntry kChangeTiming{
    Verb::ChangeTiming,
    {.eligible = always_eligible,
     .outcome = [](State& state, const Window&,
                   const Action&) { owe_karama(state, Faction::Guild, Power::GuildTiming); },
     .resolve =
         [](State& state, const Window&, const Action&) {
           if (cancelled(state, Power::GuildTiming)) return;
           state.movement.phase.guild_chooses = true;
           state.fire(kGuildTiming);
         }}};
const SiteEntry kGuildTimingSite{
    Site::GuildTiming, {.closed = [](State& state, const Window&) { owe_next_turn(state); }}};

const VerbEntry kTakeTurn{
    Verb::TakeTurn,
    {.eligible = always_eligible, .outcome = [](State& state, const Window&, const Action&) {
       state.fire(kGuildTiming);
       state.owe(kGuildTiming, {Site::BeginTurn, Faction::Guild});
     }}};
const SiteEntry kGuildTurnSite{Site::GuildTurn,
                               {.passed = [](State& state, const Window&, Faction) {
                                 state.owe(kShipTurn, {Site::BeginTurn, next_in_line(state)});
                               }}};

const SiteEntry kBeginTurnSite{Site::BeginTurn, {.outcome = begin_turn}};
const SiteEntry kEndTurnSite{Site::EndTurn, {.outcome = end_turn}};

const VerbEntry kShipAgain{
    Verb::ShipAgain,
    {.eligible =
         [](const State& state, const Window&, const Action& action) {
           return panel_eligible(state, action, Power::GuildCunning);
         },
     .outcome = [](State& state, const Window&,
                   const Action& action) { play_panel(state, action.seat, action.power); },
     .resolve = resolve_second_shipment}};
const SiteEntry kSecondShipmentSite{Site::SecondShipment,
                                    {.passed = [](State& state, const Window&, Faction seat) {
                                      state.owe(kShipTurn, {Site::EndTurn, seat});
                                    }}};

const AttemptWatcher kDukeSettled{Power::MoritaniVidal, [](State& state, Faction, bool allowed) {
                                    if (allowed) state.owe(kMoritaniVidal, {Site::TakeDuke});
                                  }};
const SiteEntry kTakeDukeSite{Site::TakeDuke,
                              {.outcome = [](State& state, const Window&, const Action&) {
                                give_duke(state, Faction::Moritani, true);
                                state.fire(kMoritaniVidal);
                              }}};

}  // namespace

void withdraw_turn(State& state) {
  state.movement.phase.mover = Faction::None;
  owe_next_turn(state);
}

}  // namespace truthsayer::model
