#include "properties/exploration/battle_slice.hpp"

#include <algorithm>

#include "formats/narration.hpp"
#include "model/core/referee.hpp"

namespace truthsayer::properties::exploration {
namespace {

// The window as it would open.
Window with_waiting(const State& state, Window window) {
  if (!waits_for_seats(window.site)) return window;
  const auto waiting = model::contract_for(window.site, window.power).waiting;
  const Factions usual =
      window.subject == Faction::None ? state.table().seated : Factions{window.subject};
  window.waiting = waiting != nullptr ? waiting(state, window) : usual;
  return window;
}

// A Karama or Betrayal window that has opened, and is not itself held up by a declaration.
bool response_is_open(const State& state) {
  if (state.sittings.empty()) return false;
  const Site site = state.sittings.back().site;
  return (site == Site::Karama || site == Site::Betrayal) &&
         (state.declared.empty() || state.declared.back().window.site != site);
}

// The innermost business comes first. Beyond that, the referee decides what may open.
std::vector<Window> conceivable_windows(const State& state) {
  if (response_is_open(state)) return {state.sittings.back()};
  std::vector<Window> windows;
  for (const model::Due& due : state.dues) {
    if (due.depth >= state.declared.size()) windows.push_back(with_waiting(state, due.window));
  }
  if (!state.declared.empty()) {
    windows.push_back({Site::SpendKarama, state.declared.back().action.seat});
    windows.push_back({Site::Resolve, state.declared.back().action.seat});
    return windows;
  }
  if (!state.sittings.empty()) windows.push_back(state.sittings.back());
  const Window again = with_waiting(state, {Site::Disclose, state.table().battle.defender.faction});
  if (std::ranges::count(windows, again) == 0) windows.push_back(again);
  return windows;
}

}  // namespace

State BattleSlice::battle_against(Faction defender, Forces army, int seats,
                                  const Rulings& rulings) {
  constexpr Faction kAttacker = Faction::Atreides;
  State state =
      stage({kAttacker, defender}, seats, Mode::Advanced, {Module::Nexus}, rulings, Phase::Battle);
  const Place field = locations_of(Territory::Arrakeen).first();
  state.ledger.move_forces(kAttacker, Place::Reserves, field, {1, 0});
  state.ledger.move_forces(defender, Place::Reserves, field, army);
  const Action attack{
      .verb = Verb::ChooseBattle, .seat = kAttacker, .target = defender, .place = field};
  model::contract_for(attack.verb, Power::None)
      .outcome(state, {Site::ChooseBattle, kAttacker}, attack);
  return state;
}

void BattleSlice::make_steps(const State& from) {
  if (at_goal(from)) return;
  for (const Window& window : conceivable_windows(from)) try_window(from, window);
}

void BattleSlice::try_window(const State& from, const Window& window) {
  State opened = from;
  if (model::admit(opened, window)) return;
  for (const Action& action : actions_at(opened, window)) {
    if (model::eligible(opened, window, action)) continue;
    State after = opened;
    after.objection = model::follow(after, window, action);
    note_step(from, {window, action}, after);
    arrive(after, [&] { return narrate(Step{window, action}); });
  }
}

std::vector<Action> BattleSlice::actions_at(const State& state, const Window& window) const {
  if (!waits_for_seats(window.site)) return {{.verb = Verb::Proceed}};
  std::vector<Action> actions;
  for (const Faction seat : state.table().seated) {
    actions.push_back({.verb = Verb::Pass, .seat = seat});
    for (const Card karama : state.table()[seat].hand& kKaramas)
      actions.push_back({.verb = Verb::Cancel, .seat = seat, .karama = karama});
    for (const Action& action : candidates(state, window, seat)) actions.push_back(action);
  }
  return actions;
}

}  // namespace truthsayer::properties::exploration
