// Keeps each Homeworld's face and occupier in step with the forces on it.
#include "model/homeworlds/occupation.hpp"
#include "components/occupation_switch.hpp"
#include "model/homeworlds/occupation_rules.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kHomeworldOccupation{"homeworld.occupation", Status::Provisional,
                                  Source::HomeworldContract,
                                  "A foreign faction that has qualified is a world's occupier, and "
                                  "the natives then bear their low penalty."};
const Clause kHomeworldReturn{"homeworld.return", Status::Open, Source::HomeworldContract,
                              "An effect that returns forces to reserves puts them on their own "
                              "world, even an occupied one."};

namespace {

const Clause kAlone{"homeworld.occupation.alone", Status::Printed, Source::ExpansionRules,
                    "A faction qualifies the moment that it is alone on a foreign world."};
const Clause kAtTurnEdge{"homeworld.occupation.turn-edge", Status::Provisional,
                         Source::ExpansionRules,
                         "Where occupation goes by turns, being there as a turn starts or ends "
                         "qualifies, for that turn."};
const Clause kDeparture{"homeworld.occupation.departure", Status::Provisional, Source::LaterRuling,
                        "An occupier loses its status when its last counter leaves."};
const Clause kSoleForeigner{
    "homeworld.occupation.sole-foreigner", Status::Provisional, Source::LaterRuling,
    "In the Basic game a second invader, or the natives' return to high, ends an occupation."};
const Clause kWhileAlone{"homeworld.occupation.while-alone", Status::Open, Source::ExpansionRules,
                         "By one reading an occupier stays one until another faction is alone "
                         "there, or Mentat Pause or a turn begins while it is not."};
const Clause kRivals{"homeworld.occupation.rivals", Status::Open, Source::HomeworldContract,
                     "Of several that qualify, the sitting occupier stays, and else the first in "
                     "storm order takes the world."};
const Clause kFormerAlly{
    "homeworld.ecaz.occupied.former-ally", Status::Open, Source::HomeworldCard,
    "Duke Vidal goes from the occupier's ally to the occupier when their alliance ends."};
const Clause kDukeCustody{"homeworld.ecaz.occupied.custody", Status::Provisional,
                          Source::HomeworldCard,
                          "A living Duke Vidal goes to whoever comes to occupy Ecaz, and leaves "
                          "when that occupation ends."};

// He does not change sides in the middle of a battle.
void hand_duke_over(State& state) {
  const Table& table = state.table();
  const Faction former = state.turn.ecaz_occupier;
  const Faction occupier = table.occupiers[World::Ecaz];
  if (occupier == former || table.battle.place != Place::None) return;
  state.turn.ecaz_occupier = occupier;
  if (table.leaders.tanks.contains(Leader::DukePradVidal)) return;
  if (former != Faction::None && duke_holder(table) == former) {
    state.fire(kDukeCustody);
    set_duke_aside(state);
  }
  if (occupier != Faction::None && !allied(table, occupier, duke_holder(table))) {
    state.fire(kDukeCustody);
    give_duke(state, occupier, false);
  }
}

void update_claimants(State& state, World world, Moment moment, bool turned_high) {
  const Table& table = state.table();
  const Place place = place_of(world);
  const Factions foreigners = foreigners_on(table, world);
  Claimants& claimants = state.turn.claimants[world];
  Factions concerned = foreigners;
  for (const Faction seat : claimants) concerned.insert(seat);
  for (const Faction seat : in_storm_order(table, concerned)) {
    const Foothold<Plain> facts{.advanced = table.advanced(),
                                .moment = moment,
                                .garrison = presence_at(table, seat, place),
                                .natives = table[native_of(world)].forces[place].total(),
                                .rivals = foreigners.without(seat).size(),
                                .turned_high = turned_high,
                                .was_qualified = claimants.contains(seat)};
    const auto foothold = state.ask(kFoothold, facts);
    if (foothold.qualified != facts.was_qualified) state.enact(kFoothold, facts);
    if (facts.was_qualified && (foothold.qualifies_now || !foothold.qualified))
      claimants.take(claimants.find(seat));
    if (foothold.qualifies_now) claimants.push_back(seat);
  }
}

Faction rightful_occupier(State& state, World world) {
  const Claimants& claimants = state.turn.claimants[world];
  if (claimants.empty()) return Faction::None;
  const Faction former = state.table().occupiers[world];
  const Factions qualified =
      state.table().seated.where([&](Faction seat) { return claimants.contains(seat); });
  const Rivalry<Plain> facts{.claimants = qualified.size(),
                             .sitting = qualified.contains(former) ? former : Faction::None,
                             .first = in_storm_order(state.table(), qualified).front(),
                             .latest = claimants.back()};
  const Faction occupier = state.ask(kRivalry, facts).occupier;
  if (occupier != former && facts.claimants > 1) state.fire(kRivals);
  return occupier;
}

// True if the card went from low to high.
bool turn_card(State& state, World world) {
  const Table& table = state.table();
  const bool low = facts_of(table, world).low(world);
  if (low == table.low_worlds.contains(world)) return false;
  state.enact(kCensus, census_of(table, world));
  state.fire(kHomeworldPopulation);
  state.markers().low_worlds.assign(world, low);
  return !low;
}

// Under that reading nobody is alone merely because the loser's forces fall before the winner's.
bool waits_for_battles(const Table& table) {
  return table.phase == Phase::Battle &&
         table.reads(table.advanced() ? Reading::AdvancedOccupationWhileAlone
                                      : Reading::BasicOccupationWhileAlone);
}

void settle_world(State& state, World world, Moment moment) {
  const bool turned_high = state.ledger.stirred() && turn_card(state, world);
  if (not worlds_can_be_occupied) return;
  if (state.table().battle.place == place_of(world) && waits_for_battles(state.table())) return;
  if (state.turn.claimants[world].empty() && foreigners_on(state.table(), world).empty()) return;
  update_claimants(state, world, moment, turned_high);
  const Faction former = state.table().occupiers[world];
  const Faction occupier = rightful_occupier(state, world);
  if (occupier == former) return;
  state.fire(kHomeworldOccupation);
  state.markers().occupiers[world] = occupier;
}

void settle_worlds(State& state, Moment moment) {
  for (const World world : worlds_in_play(state.table())) settle_world(state, world, moment);
  hand_duke_over(state);
}

}  // namespace

const Rule<Foothold> kFoothold{
    "occupation-foothold",
    {
        {kHomeworldOccupation, TS_WHEN(s.was_qualified), TS_THEN(s.qualified = true)},
        {kAtTurnEdge, TS_WHEN(s.by_turn() && s.moment == Moment::TurnStart),
         TS_THEN(s.qualified = false)},
        {kDeparture,
         TS_WHEN(s.garrison == 0 and not s.while_alone() and (not s.by_turn() or s.departed_loses)),
         TS_THEN(s.qualified = false)},
        {kSoleForeigner, TS_WHEN(s.sole_foreigner() && (s.rivals > 0 || s.turned_high)),
         TS_THEN(s.qualified = false)},
        {kWhileAlone,
         TS_WHEN(s.while_alone() and (s.another_alone() or s.moment == Moment::TurnStart or
                                      s.moment == Moment::PauseStart)),
         TS_THEN(s.qualified = false)},
        {kAlone, TS_WHEN(s.garrison > 0 && s.natives == 0 && s.rivals == 0),
         TS_THEN(s.qualifies_now = true; s.qualified = true)},
        {kAtTurnEdge,
         TS_WHEN(s.garrison > 0 &&
                 (s.moment == Moment::TurnStart or s.moment == Moment::TurnEnd) and
                 (s.by_turn() || (s.sole_foreigner() && s.rivals == 0))),
         TS_THEN(s.qualifies_now = true; s.qualified = true)},
    }};

const Rule<Rivalry> kRivalry{
    "occupation-rivalry",
    {
        {kHomeworldOccupation, TS_WHEN(s.claimants == 1), TS_THEN(s.occupier = s.first)},
        {kRivals, TS_WHEN(s.claimants > 1),
         TS_THEN(s.occupier = pick(s.sitting == Faction::None, s.first, s.sitting);
                 s.occupier = pick(s.latest_wins, s.latest, s.occupier);
                 s.occupier = pick(s.nobody_wins, Faction::None, s.occupier))},
    }};

const Rule<Homecoming> kHomecoming{
    "homecoming",
    {
        {kHomeworldReturn, TS_WHEN(!(s.occupied && s.barred)), TS_THEN(s.allowed = true)},
    }};

const Rule<DukeParting> kDukeParting{
    "duke-parting",
    {
        {kFormerAlly, TS_WHEN(not s.captive and not s.ally_keeps), TS_THEN(s.returns = true)},
    }};

void recall_duke_from_ally(State& state, Faction member) {
  const Table& table = state.table();
  const Faction occupier = table.occupiers[World::Ecaz];
  if (not side_of(table, member).contains(occupier) or
      not allied(table, occupier, duke_holder(table)))
    return;
  if (state.enact(kDukeParting, {.captive = duke_is_captive(state)}).returns)
    give_duke(state, occupier, false);
}

Factions foreigners_on(const Table& table, World world) {
  return present_at(table, place_of(world)).without(native_of(world));
}

Objection may_return_home(const State& state, Faction seat, Forces forces) {
  const Table& table = state.table();
  const auto occupied = [&](bool elite) {
    return table.occupiers[world_at(home_of(table, seat, elite))] != Faction::None;
  };
  const bool into_occupation =
      (forces.normal > 0 && occupied(false)) || (forces.elite > 0 && occupied(true));
  if (state.ask(kHomecoming, {.occupied = into_occupation}).allowed) return {};
  return {kHomeworldReturn, "their own world is occupied"};
}

// Only Duke Vidal can change sides while no piece moves: he waits for a battle to end.
void settle_homeworlds(State& state) {
  const bool may_change = state.ledger.stirred() || waits_for_battles(state.table());
  may_change ? settle_worlds(state, Moment::Step) : hand_duke_over(state);
}

void occupy_at_turn_start(State& state) { settle_worlds(state, Moment::TurnStart); }

void occupy_at_pause_start(State& state) { settle_worlds(state, Moment::PauseStart); }
void occupy_at_turn_end(State& state) { settle_worlds(state, Moment::TurnEnd); }

}  // namespace truthsayer::model
