#include "model/battle/captives.hpp"

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

constexpr Faction kCaptor = Faction::Harkonnen;
constexpr Leader kDuke = Leader::DukePradVidal;

// A Duke who has led leaves by his own rule.
Captivity<Plain> captivity_of(const State& state, Leader captive, bool at_death) {
  const Table& table = state.table();
  const bool led = not at_death and is_planner(table, kCaptor) and
                   side_with(table, kCaptor).plan.leader == captive and captive != kDuke;
  return {.led = led,
          .won_by_traitor = led and table.battle.winner == kCaptor and traitor_called(state),
          .captor_leaderless = table.leaders.tanks.includes(five_leaders_of(kCaptor)),
          .at_death = at_death,
          .mid_battle = at_death and battle_under_way(table)};
}

}  // namespace

void release_captives(State& state, bool at_death) {
  for (const Leader captive : state.table()[kCaptor].leaders - five_leaders_of(kCaptor)) {
    if (captive == kDuke and not duke_is_captive(state)) continue;
    if (not state.enact(kCaptivity, captivity_of(state, captive, at_death)).goes_home) continue;
    captive == kDuke ? set_duke_aside(state)
                     : state.ledger.move_leader(captive, {LeaderAt::Serving, kCaptor},
                                                {LeaderAt::Serving, disc_of(captive).faction});
  }
}

}  // namespace truthsayer::model
