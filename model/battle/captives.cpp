#include "model/battle/captives.hpp"

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

constexpr Faction kCaptor = Faction::Harkonnen;
constexpr Leader kDuke = Leader::DukePradVidal;

bool is_leaderless(const Table& table) { return table.leaders.tanks.includes(five_leaders_of(kCaptor)); }

// A Duke who has led leaves by his own rule.
Captivity<Plain> captivity_of(const State& state, Leader captive) {
  const Table& table = state.table();
  const bool led = is_planner(table, kCaptor) and side_with(table, kCaptor).plan.leader == captive and captive != kDuke;
  return {.led = led,
          .won_by_traitor = led and table.battle.winner == kCaptor and traitor_called(state),
          .captor_leaderless = is_leaderless(table),
          .taken_since = is_leaderless(table) and not state.battle.fight.held_at_last_death.contains(captive)};
}

}  // namespace

void mourn_captor(State& state) {
  if (not is_leaderless(state.table())) return;
  state.battle.fight.held_at_last_death = state.table()[kCaptor].leaders;
  if (not battle_under_way(state.table())) release_captives(state);
}

void release_captives(State& state) {
  for (const Leader captive : state.table()[kCaptor].leaders - five_leaders_of(kCaptor)) {
    if (captive == kDuke and not duke_is_captive(state)) continue;
    if (not state.enact(kCaptivity, captivity_of(state, captive)).goes_home) continue;
    captive == kDuke ? set_duke_aside(state) : state.ledger.move_leader(captive, {LeaderAt::Serving, kCaptor}, {LeaderAt::Serving, disc_of(captive).faction});
  }
}

}  // namespace truthsayer::model
