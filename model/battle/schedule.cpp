// The battles that are due, the aggressor's choice among them, and who plans beside Ecaz.
#include "model/battle/schedule.hpp"

#include "components/piles.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/sequence.hpp"
#include "model/battle/sides.hpp"
#include "model/market/sapho.hpp"
#include "model/movement/paths.hpp"

namespace truthsayer::model {
namespace {

const Clause kBattleAggressor{"battle.aggressor", Status::Printed, Source::BaseRules,
                              "The first seat in order that has a battle to fight picks the place "
                              "and the opponent."};

Places ground_of(Place place) {
  return is_printed_location(place) ? locations_of(territory_of(place)) : Places{place};
}

bool fights_among(const Table& table, Faction seat, Places field) {
  for (const Place place : field) {
    if (fighters_at(table, seat, place) > 0) return true;
  }
  return false;
}

bool must_fight(const Table& table, Faction one, Faction other, Places field) {
  const Places covered =
      ground_of(field.first()).where([&](Place place) { return in_storm(table, place); });
  const bool partly = fights_among(table, one, covered) || fights_among(table, other, covered);
  return kMeeting({.advanced = table.advanced(), .partly_in_storm = partly}, table.setup.rulings)
      .due;
}

Factions enemies_among(const Table& table, Faction seat, Places field) {
  return (table.seated - side_of(table, seat)).where([&](Faction other) {
    return fights_among(table, other, field) && must_fight(table, seat, other, field);
  });
}

bool has_battle_at(const Table& table, Faction seat, Place place) {
  const bool there = !table[seat].forces[place].empty() || table.no_fields.place == place;
  return there && fighters_at(table, seat, place) > 0 &&
         !enemies_among(table, seat, battlefield_at(table, place)).empty();
}

bool has_battle_among(const Table& table, Faction seat, Places places) {
  for (const Place place : places& places_with_counters(table[seat]).with(table.no_fields.place)) {
    if (has_battle_at(table, seat, place)) return true;
  }
  return false;
}

void go_to_next_battle(State& state, const Window& /*window*/) {
  if (state.table().phase == Phase::Battle) owe_next_battle(state);
}

Objection may_choose_battle(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (action.place >= Place::Reserves || fighters_at(table, action.seat, action.place) == 0) {
    return {kBattleAggressor, "the aggressor has no fighter there"};
  }
  const Places field = battlefield_at(table, action.place);
  if (enemies_among(table, action.seat, field).contains(action.target)) return {};
  return {kBattleWhen, "no battle with that seat is due there"};
}

// Ecaz and its ally make one side on Arrakis only.
Side side_led_by(const Table& table, Faction seat, Place place, Places field) {
  const Faction ally = table[seat].ally;
  const bool together = ally != Faction::None && side_of(table, seat).contains(Faction::Ecaz) &&
                        !is_world(place) and fights_among(table, ally, field) and
                        must_fight(table, seat, ally, field);
  return {.faction = seat, .partner = together ? ally : Faction::None};
}

void choose_battle(State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const Places field = battlefield_at(table, action.place);
  state.battle.fight = {.field = field, .ground = ground_of(action.place)};
  state.markers().battle = {.place = action.place,
                            .attacker = side_led_by(table, action.seat, action.place, field),
                            .defender = side_led_by(table, action.target, action.place, field)};
  state.fire(kBattleWhen);
  state.fire(kBattleAggressor);
  state.market.phase.acted.insert(action.seat);
  advance_battle(state);
}

Objection may_choose_lead(const State& state, const Window& /*window*/, const Action& action) {
  if (stands_on(side_with(state.table(), Faction::Ecaz), action.target)) return {};
  return {kEcazOccupyBattle, "either Ecaz or its ally plans"};
}

void choose_lead(State& state, const Window& /*window*/, const Action& action) {
  Side& side = mark_side(state, Faction::Ecaz);
  side.faction = action.target;
  side.partner = state.table()[action.target].ally;
}

void forget_who_fought(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::Battle) return;
  state.battle.fought_in = Per<Leader, Place>::filled(Place::None);
  state.battle.kwisatz_in = Place::None;
}

const SiteEntry kChooseSite{Site::ChooseBattle,
                            {.may_pass = [](const State&, const Window&, Faction) {
                              return Objection{kBattleWhen, "a battle that is due must be fought"};
                            }}};
const VerbEntry kChooseVerb{Verb::ChooseBattle,
                            {.eligible = may_choose_battle, .outcome = choose_battle}};
const SiteEntry kLeadSite{Site::ChooseLead, {.may_pass = [](const State&, const Window&, Faction) {
                            return Objection{kEcazOccupyBattle, "one of the two must be named"};
                          }}};
const VerbEntry kLeadVerb{Verb::ChooseLead, {.eligible = may_choose_lead, .outcome = choose_lead}};

const Watcher kFirstBattle{Watcher::When::Closes, Site::Opening, go_to_next_battle};
const Watcher kNextBattle{Watcher::When::Closes, Site::EndBattle, go_to_next_battle};
const Watcher kFreshLeaders{Watcher::When::Closes, Site::BeginPhase, forget_who_fought};

}  // namespace

void owe_next_battle(State& state) {
  constexpr Places kAnywhere = Places::all() - Places{Place::Reserves, Place::Tanks};
  for (const Faction seat : phase_order(state)) {
    if (has_battle_among(state.table(), seat, kAnywhere))
      return state.owe(kBattleWhen, {Site::ChooseBattle, seat});
  }
}

Places battlefield_at(const Table& table, Place place) {
  if (place == Place::PolarSink) return {};
  if (place == Place::Hms && in_storm(table, table.hms_pointer)) return {};
  return clear_stretch(table, place);
}

Factions due_to_fight_in(const Table& table, Territory territory) {
  const Places places = territory == Territory::Hms ? Places{Place::Hms} : locations_of(territory);
  return table.seated.where([&](Faction seat) { return has_battle_among(table, seat, places); });
}

}  // namespace truthsayer::model
