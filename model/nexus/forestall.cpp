// A Betrayal that is played before the attempt that it suppresses, where the reading allows that.
#include "model/battle/sides.hpp"
#include "model/core/contract.hpp"
#include "model/market/bidding.hpp"
#include "model/market/moments.hpp"
#include "model/nexus/panels.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

// The advantage that the panel would suppress from this window on, if any.
Power power_ahead(const State& state, const Window& window, Power panel) {
  const Table& table = state.table();
  const auto in_battle_of = [&](Faction seat) {
    return window.site == Site::Prepare and planner_served_by(table, seat) != Faction::None;
  };
  if (panel == Power::AtreidesBetrayal and in_battle_of(Faction::Atreides))
    return Power::AtreidesPrescience;
  if (panel == Power::BeneGesseritBetrayal and in_battle_of(Faction::BeneGesserit))
    return Power::BeneGesseritVoice;
  if (panel == Power::FremenBetrayal and table.phase == Phase::Shipment and
      window.site != Site::Closing)
    return Power::FremenMove;
  if (panel != Power::IxiansBetrayal) return Power::None;
  if (at(state, window, Phase::Bidding, Site::Opening)) return Power::IxiansBidding;
  const bool unused = table.advanced() and not bidding(state).technology_used;
  return in_auction(window) and unused ? Power::IxiansTechnology : Power::None;
}

Objection may_forestall(const State& state, const Window& window, const Action& action) {
  if (not betrayal_in_time(state, false))
    return {kNexusPriority, "a Betrayal waits for the attempt that it answers"};
  if (power_ahead(state, window, action.power) == Power::None)
    return {kNexusPriority, "that panel suppresses nothing that is still to come"};
  return panel_eligible(state, action.seat, action.power);
}

void forestall(State& state, const Window& window, const Action& action) {
  const Power power = power_ahead(state, window, action.power);
  spend_panel(state, action.seat);
  state.enact(kBetrayalMoment, {});
  state.fire(clause_of_betrayal(power));
  state.turn.forestalled.insert(power);
}

const VerbEntry kForestallVerb{Verb::Forestall, {may_forestall, forestall}};
const Watcher kForOneBattle{
    Watcher::When::Closes, Site::EndBattle,
    [](State& state, const Window& /*window*/) { state.turn.forestalled = {}; }};

}  // namespace
}  // namespace truthsayer::model
