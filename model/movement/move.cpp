// The `move` window: one group's move, the cards that add to it, and the Emperor's transfer.
#include "model/movement/move.hpp"

#include "model/movement/advisors.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/move_rules.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kMoveRange{
    "move.range", Status::Printed, Source::BaseRules,
    "A group from one territory moves to one location, no more than one territory away."};
const Clause kCityOrnithopters{
    "move.range.ornithopters", Status::Printed, Source::BaseRules,
    "A seat with a fighter in Arrakeen or Carthag moves its fighters as far as three territories."};
const Clause kAdvisorsWalk{"bene-gesserit.advisors.ornithopters", Status::Printed,
                           Source::FactionSheet,
                           "Advisors have no use of the ornithopters of Arrakeen and Carthag."};
const Clause kFremenMove{"fremen.move", Status::Printed, Source::FactionSheet,
                         "Fremen move as far as two territories."};
const Clause kCyborgRange{"ixians.cyborgs.range", Status::Printed, Source::FactionSheet,
                          "A group with a Cyborg moves as far as two territories."};
const Clause kHajr{"card.base.hajr", Status::Printed, Source::TreacheryCard,
                   "Hajr gives its player one more move in its own turn."};
const Clause kOrnithopterCard{
    "card.richese.ornithopter", Status::Printed, Source::TreacheryCard,
    "The Ornithopter card carries one group three territories, or lets two groups move."};
const Clause kKulon{"choam.worthless.kulon", Status::Printed, Source::FactionSheet,
                    "Kulon lets CHOAM move one territory farther."};
const Clause kBaliset{
    "choam.worthless.baliset", Status::Printed, Source::FactionSheet,
    "Baliset keeps one seat from moving, though not from shipping, into a territory of CHOAM's."};
const Clause kHajrFirst{"card.base.hajr.first", Status::Open, Source::TreacheryCard,
                        "By one reading the extra move of Hajr may come before the shipment."};
const Clause kShuffle{
    "move.range.same-territory", Status::Provisional, Source::BaseRules,
    "A move may end in another sector of its own territory, and is then no entry."};
const Clause kOrnithopterOrder{"card.richese.ornithopter.order", Status::Provisional,
                               Source::TreacheryCard,
                               "The Ornithopter card is played before the turn's first move, and "
                               "its second group takes none of the first."};
const Clause kKulonLasts{
    "choam.worthless.kulon.once", Status::Provisional, Source::FactionSheet,
    "Kulon is played once in a turn, and lengthens every move that follows in it."};
const Clause kBalisetBars{"choam.worthless.baliset.destination", Status::Provisional,
                          Source::FactionSheet,
                          "Baliset bars only ending a move there, and only while CHOAM stays."};
const Clause kEmperorTransfer{
    "homeworld.transport.transfer", Status::Printed, Source::HomeworldContract,
    "The Emperor may spend its move on taking forces from one of its worlds to the other."};
const Clause kRicheseLow{"homeworld.richese.low", Status::Printed, Source::HomeworldCard,
                         "With its world low, Richese cannot move a No-Field."};

}  // namespace

// The factions' own ranges come before the others, so that a cancellation takes away nothing else.
const Rule<Stride> kStride{
    "move.range",
    {
        {kMoveRange, TS_WHEN(true), TS_THEN(s.range = most(s.range, 1))},
        {kFremenMove, TS_WHEN(s.faction == Faction::Fremen), TS_THEN(s.range = most(s.range, 2))},
        {kCyborgRange, TS_WHEN(s.faction == Faction::Ixians && s.elite > 0),
         TS_THEN(s.range = most(s.range, 2))},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.range = 1)},
        {kFremenBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.range = 1)},
        {kCityOrnithopters, TS_WHEN(s.city_fighters > 0), TS_THEN(s.range = most(s.range, 3))},
        {kAdvisorsWalk, TS_WHEN(s.advisors), TS_THEN(s.range = 1)},
        {kOrnithopterCard, TS_WHEN(s.flown and not(s.advisors and s.card_leaves_advisors)),
         TS_THEN(s.range = most(s.range, 3))},
        {kKulon, TS_WHEN(s.kulon), TS_THEN(s.range += 1)},
    }};

const Rule<MoveAllowance> kMoveAllowance{
    "move.allowance",
    {
        {kShipTurn, TS_WHEN(true), TS_THEN(s.moves += 1)},
        {kGuildCunning, TS_WHEN(s.second_shipment), TS_THEN(s.moves -= 1)},
        {kOrnithopterCard, TS_WHEN(s.ornithopter == 2), TS_THEN(s.moves += 1)},
        {kHajr, TS_WHEN(s.hajr), TS_THEN(s.moves += 1)},
    }};

const Rule<HajrMoment> kHajrMoment{
    "move.hajr",
    {
        {kHajr, TS_WHEN(not s.at_ship), TS_THEN(s.allowed = true)},
        {kHajrFirst, TS_WHEN(s.at_ship and not s.shipment_used and s.may_come_first),
         TS_THEN(s.allowed = true)},
    }};

const Rule<HomeBound> kNoFieldMove{
    "move.no-field",
    {
        {kNoField, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kRicheseLow, TS_WHEN(s.home.low_penalty(World::Richese)), TS_THEN(s.allowed = false)},
    }};

namespace {

bool has_move_left(const State& state) {
  const Leg& leg = state.movement.phase.leg;
  return leg.moves < state
                         .ask(kMoveAllowance, {.second_shipment = leg.second,
                                               .hajr = leg.hajr and not leg.hajr_first,
                                               .ornithopter = leg.ornithopter})
                         .moves;
}

Power range_power_of(Faction seat) {
  if (seat == Faction::Fremen) return Power::FremenMove;
  return seat == Faction::Ixians ? Power::IxiansCyborgsRange : Power::None;
}

Stride<Plain> stride_of(const State& state, const Action& action) {
  const Table& table = state.table();
  const Leg& leg = state.movement.phase.leg;
  const Power power = range_power_of(action.seat);
  return {
      .faction = action.seat,
      .elite = total_of(action.troops).elite,
      .city_fighters = fighters_at(table, action.seat, Place::Arrakeen) +
                       fighters_at(table, action.seat, Place::Carthag),
      .advisors = are_advisors(table, action.seat, territory_of(origins_of(table, action).first())),
      .cancelled = cancelled_by_karama(state, power),
      .betrayed = betrayed(state, power),
      .flown = leg.ornithopter == 1 && leg.moves == 0,
      .kulon = leg.kulon};
}

bool reaches(const State& state, const Action& action, int range) {
  const Table& table = state.table();
  const Places origins = origins_of(table, action);
  Places closed = storm_locations(table);
  if (range > 1 && !are_advisors(table, action.seat, territory_of(origins.first()))) {
    for (const Territory territory : kPrintedStrongholds) {
      if (stronghold_full(state, action.seat, territory)) closed |= locations_of(territory);
    }
  }
  // A path holds both ways, so one fill from the destination serves every origin.
  return within_range(table, action.place, range, closed - origins).includes(origins);
}

Objection transfer_legal(const State& state, const Action& action) {
  const Places worlds = reserve_places(state.table(), action.seat);
  if (!worlds.contains(action.place) || action.troops.empty() || action.token != NoField::None ||
      action.option != Option::None ||
      !has_troops(state.table(), action.seat, action.troops, worlds.without(action.place))) {
    return {kEmperorTransfer, "only the Emperor moves off Arrakis, between its two worlds"};
  }
  return {};
}

// The second of the Ornithopter card's two groups must be another one.
bool repeats_first_group(const State& state, const Action& action) {
  const Leg& leg = state.movement.phase.leg;
  if (leg.ornithopter != 2 || leg.moves != 1) return false;
  if (leg.token_moved && action.token != NoField::None) return true;
  const Forces rested = state.table()[action.seat].forces[leg.moved.from] - leg.moved.forces;
  const Forces available{most(0, rested.normal), most(0, rested.elite)};
  for (const Detachment& part : action.troops) {
    if (part.from == leg.moved.from && !available.covers(part.forces)) return true;
  }
  return false;
}

Stance stance_of(const State& state, const Action& action) {
  return stance_on_arrival(state, action.seat,
                           territory_of(origins_of(state.table(), action).first()),
                           territory_of(action.place), action.option == Option::AsAdvisors);
}

Objection destination_legal(const State& state, const Action& action) {
  const Table& table = state.table();
  const Places origins = origins_of(table, action);
  const Territory to = territory_of(action.place);
  if (origins.contains(action.place)) return {kMoveRange, "the forces are there already"};
  if (action.option != Option::None && action.option != Option::AsAdvisors) {
    return {kAdvisorArrival, "a move takes no such option"};
  }
  const Stance stance = stance_of(state, action);
  if (stance.objection) return stance.objection;
  Landfall<Plain> landfall = landfall_at(state, action.seat, action.place, false);
  landfall.advisors = stance.advisors;
  if (const Objection no = may_land(state, landfall)) return no;
  if (territory_of(origins.first()) != to &&
      state.movement.phase.blockades.contains({action.seat, to}) &&
      presence_in(table, Faction::Choam, to) > 0) {
    return {kBalisetBars, "CHOAM has closed that territory to the seat"};
  }
  return {};
}

Objection move_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (!has_move_left(state)) return {kShipTurn, "the seat has no move left"};
  if (repeats_first_group(state, action))
    return {kOrnithopterOrder, "those forces have just moved"};
  if (!is_on_arrakis(action.place)) return transfer_legal(state, action);
  if (const Objection no = group_legal(state, action, kMoveRange)) return no;
  if (const Objection no = destination_legal(state, action)) return no;
  if (!reaches(state, action, state.ask(kStride, stride_of(state, action)).range)) {
    return {kMoveRange, "no open path within range leads there"};
  }
  return {};
}

bool flips_by_choice(const State& state, const Action& action) {
  const Territory from = territory_of(origins_of(state.table(), action).first());
  return action.option != Option::AsAdvisors and
         has_choice_of_stance(state, action.seat, from, territory_of(action.place));
}

void declare_move(State& state, const Window& /*window*/, const Action& action) {
  if (flips_by_choice(state, action)) owe_karama(state, action.seat, Power::BeneGesseritFlip);
  const Power power = range_power_of(action.seat);
  if (power == Power::None || !is_on_arrakis(action.place)) return;
  Stride<Plain> without_power = stride_of(state, action);
  without_power.cancelled = true;
  if (reaches(state, action, state.ask(kStride, without_power).range)) return;
  if (power == Power::FremenMove) {
    owe_karama_and_betrayal(state, action.seat, power);
  } else {
    owe_karama(state, action.seat, power);
  }
}

void resolve_move(State& state, const Window& window, const Action& action) {
  if (move_eligible(state, window, action)) return;
  const bool overland = is_on_arrakis(action.place);
  const Territory from = territory_of(origins_of(state.table(), action).first());
  Stance stance = overland ? stance_of(state, action) : Stance{};
  if (flips_by_choice(state, action) and cancelled(state, Power::BeneGesseritFlip))
    stance.advisors = true;
  const Stride<Plain> stride = stride_of(state, action);
  if (overland and (stride.advisors or not reaches(state, action, 1))) state.enact(kStride, stride);
  state.fire(overland ? kMoveRange : kEmperorTransfer);
  if (action.place == Place::Hms || from == Territory::Hms) state.fire(kIxiansHms);

  Leg& leg = state.movement.phase.leg;
  ++leg.moves;
  leg.moved = {action.place, total_of(action.troops)};
  leg.token_moved = action.token != NoField::None;
  move_troops(state, action.seat, action.troops, action.place);
  if (leg.token_moved) {
    state.ledger.move_no_field(action.token, NoFieldAt::Placed, NoFieldAt::Placed, action.place);
    state.fire(kNoField);
  }
  if (from == territory_of(action.place)) {
    if (overland) state.fire(kShuffle);
    return;
  }
  take_stance(state, territory_of(action.place), stance);
  enter(state, action.seat, action.place, leg.moved.forces.total() + one_if(leg.token_moved));
  answer_entries(state);
}

void note_grounded_token(State& state, const Window& /*window*/, Faction seat) {
  const Table& table = state.table();
  if (seat == Faction::Richese && is_on_arrakis(table.no_fields.place) && has_move_left(state)) {
    offered(state, kNoFieldMove, {.home = facts_of(table, World::Richese)});
  }
}

const VerbEntry kMove{
    Verb::Move, {.eligible = move_eligible, .outcome = declare_move, .resolve = resolve_move}};
const SiteEntry kMoveSite{Site::Move, {.passed = note_grounded_token}};

HajrMoment<Plain> moment_of_hajr(const State& state, const Window& window) {
  return {.at_ship = window.site == Site::Ship,
          .shipment_used = has_shipped(state, window.subject)};
}

Objection hajr_eligible(const State& state, const Window& window, const Action& action) {
  if (state.movement.phase.leg.hajr) return {kHajr, "Hajr has been played in this turn"};
  if (const Objection no = permission(state, kHajrMoment, moment_of_hajr(state, window), kHajrFirst,
                                      "its move comes after the shipment"))
    return no;
  return card_playable(state, action, Card::Hajr, kHajr);
}

void play_hajr(State& state, const Window& window, const Action& action) {
  discard(state, action.seat, action.card);
  Leg& leg = state.movement.phase.leg;
  leg.hajr = true;
  if (not state.enact(kHajrMoment, moment_of_hajr(state, window)).at_ship) return;
  // The `ship` window stands aside, and is owed again when that move is over.
  leg.hajr_first = leg.ship_waits = true;
  state.market.phase.acted.insert(action.seat);
  state.sittings.pop_back();
  state.owe(kHajrFirst, {Site::Move, action.seat});
}

Objection ornithopter_eligible(const State& state, const Window& /*window*/, const Action& action) {
  const Leg& leg = state.movement.phase.leg;
  if (action.amount != 1 && action.amount != 2)
    return {kOrnithopterCard, "it carries one group or two"};
  if (leg.second || leg.moves > 0 || leg.ornithopter > 0) {
    return {kOrnithopterOrder, "it is played once, before the turn's own move"};
  }
  return card_playable(state, action, Card::Ornithopter, kOrnithopterCard);
}

void play_ornithopter(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  state.movement.phase.leg.ornithopter = action.amount;
  state.fire(kOrnithopterCard);
}

Objection kulon_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (state.movement.phase.leg.kulon) return {kKulonLasts, "Kulon is in effect already"};
  return worthless_eligible(state, action, Card::Kulon);
}

void resolve_kulon(State& state, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(state, action)) return;
  state.movement.phase.leg.kulon = true;
  state.fire(kKulon);
}

Objection baliset_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (window.site == Site::Closing or table.phase != Phase::Shipment) {
    return {kBalisetBars, "it is played in Shipment and Movement, before the last turn ends"};
  }
  if (action.target == Faction::Choam || !table.seats(action.target) ||
      presence_in(table, Faction::Choam, action.territory) == 0) {
    return {kBaliset, "it names another seat, and a territory where CHOAM is"};
  }
  return worthless_eligible(state, action, Card::Baliset);
}

void resolve_baliset(State& state, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(state, action)) return;
  const Blockade blockade{action.target, action.territory};
  if (state.movement.phase.blockades.contains(blockade)) return;
  state.movement.phase.blockades.push_back(blockade);
  state.fire(kBaliset);
}

const VerbEntry kHajrVerb{Verb::Hajr, {.eligible = hajr_eligible, .outcome = play_hajr}};
const VerbEntry kOrnithopterVerb{Verb::Ornithopter,
                                 {.eligible = ornithopter_eligible, .outcome = play_ornithopter}};
const VerbEntry kKulonVerb{
    Verb::Kulon,
    {.eligible = kulon_eligible, .outcome = declare_worthless, .resolve = resolve_kulon}};
const VerbEntry kBalisetVerb{
    Verb::Baliset,
    {.eligible = baliset_eligible, .outcome = declare_worthless, .resolve = resolve_baliset}};

}  // namespace

Places origins_of(const Table& table, const Action& action) {
  Places origins;
  for (const Detachment& part : action.troops) origins.insert(part.from);
  if (action.token != NoField::None) origins.insert(table.no_fields.place);
  return origins;
}

Objection group_legal(const State& state, const Action& action, const Clause& clause) {
  const Table& table = state.table();
  if (!action.troops.empty() || action.token == NoField::None) {
    if (const Objection no = may_set_out(state, action.seat, action.troops, clause)) return no;
  }
  if (action.token == NoField::None) return {};
  const Place place = table.no_fields.place;
  if (action.seat != Faction::Richese || !table.no_fields.placed.contains(action.token) ||
      !is_on_arrakis(place)) {
    return {kNoField, "the seat has no such token on Arrakis"};
  }
  if (!action.troops.empty() && territory_holding(action.troops) != territory_of(place)) {
    return {clause, "a group starts from one territory"};
  }
  if (storm_bound(table, place)) return {kStormBlock, "the storm holds the token"};
  return permission(state, kNoFieldMove, {.home = facts_of(table, World::Richese)}, kNoField,
                    "the No-Field cannot move");
}

}  // namespace truthsayer::model
