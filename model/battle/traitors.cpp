// Calling a traitor, and the Traitor cards that are replaced in Mentat Pause.
#include "model/battle/traitors.hpp"

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/decks.hpp"

namespace truthsayer::model {
namespace {

TraitorCall<Plain> standing_of(const Table& table, Faction seat) {
  return {.faction = seat,
          .plans = is_planner(table, seat),
          .ally_plans = is_planner(table, table[seat].ally),
          .on_world = is_world(table.battle.place),
          .native = battle_native(table) == seat};
}

Objection may_call(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const Plan& opposing = side_against(table, planner_served_by(table, action.seat)).plan;
  if (action.leader != traitor_in(opposing) ||
      !table[action.seat].traitors.contains(action.leader)) {
    return {kBattleTraitor, "a call needs the Traitor card of the opposing leader"};
  }
  TraitorCall<Plain> call = standing_of(table, action.seat);
  call.kwisatz = opposing.kwisatz;
  call.cancelled =
      call.ally_plans and state.turn.cancelled_for_phase.contains(Power::HarkonnenTraitors);
  return unless_allowed(state, kTraitorCall, call, "that leader cannot be called a traitor");
}

void declare_call(State& state, const Window& /*window*/, const Action& action) {
  state.markers().shown_traitors.insert(action.leader);
  if (action.seat != Faction::Harkonnen) return;
  is_planner(state.table(), action.seat)
      ? owe_betrayal(state, action.seat, Power::HarkonnenTraitors)
      : owe_karama_and_betrayal(state, action.seat, Power::HarkonnenTraitors);
}

void settle_call(State& state, const Window& /*window*/, const Action& action) {
  TraitorCall<Plain> call = standing_of(state.table(), action.seat);
  if (action.seat == Faction::Harkonnen) {
    call.cancelled = call.ally_plans and cancelled_by_karama(state, Power::HarkonnenTraitors);
    call.betrayed = betrayed(state, Power::HarkonnenTraitors);
  }
  if (call.betrayed) {
    shuffle_traitor_in(state, action.seat, action.leader);
    ++state.battle.harkonnen_draws;
  }
  if (!state.ask(kTraitorCall, call).allowed) return;
  state.enact(kTraitorCall, call);
  combatant(state, planner_served_by(state.table(), action.seat)).calls = true;
  if (action.seat == Faction::Moritani) state.battle.assassins_forfeited = true;
}

void owe_replacements(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::Mentat) return;
  for (int& owed = state.battle.harkonnen_draws; owed > 0; --owed) {
    owe_traitor_draw(state, kHarkonnenBetrayal, Faction::Harkonnen, Power::HarkonnenBetrayal);
  }
  for (int& owed = state.battle.moritani_draws; owed > 0; --owed) {
    owe_traitor_draw(state, kAssassinate, Faction::Moritani, Power::MoritaniAssassinate);
  }
}

const VerbEntry kCallVerb{Verb::CallTraitor,
                          {.eligible = may_call, .outcome = declare_call, .resolve = settle_call}};
const SiteEntry kTraitorSite{Site::Traitor, {.waiting = [](const State& state, const Window&) {
                               return traitor_callers(state);
                             }}};
const Watcher kReplacements{Watcher::When::Closes, Site::Opening, owe_replacements};

}  // namespace

Factions traitor_callers(const State& state) {
  const Table& table = state.table();
  return planners_of(table).with(Faction::Harkonnen).where([&](Faction seat) {
    return state.ask(kTraitorCall, standing_of(table, seat)).allowed;
  });
}

void fire_barred_calls(State& state) {
  if (!is_world(state.table().battle.place)) return;
  for (const Faction seat : planners_of(state.table()).with(Faction::Harkonnen)) {
    fire_refusals(state, kTraitorCall, standing_of(state.table(), seat));
  }
}

}  // namespace truthsayer::model
