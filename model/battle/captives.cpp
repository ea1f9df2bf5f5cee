#include "model/battle/captives.hpp"

#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kCaptivesFreed{"harkonnen.capture.freed", Status::Provisional, Source::FactionSheet,
                            "Captives go home as the last Harkonnen leader dies, or in a battle as "
                            "that ends; one that is a ghola counts as living."};

constexpr Leader kDuke = Leader::DukePradVidal;

}  // namespace

void free_captives_if_leaderless(State& state) {
  const Leaders serving = state.table()[Faction::Harkonnen].leaders;
  if (serving.empty() || !state.table().leaders.tanks.includes(five_leaders_of(Faction::Harkonnen)))
    return;
  if (serving.contains(kDuke) && state.battle.duke_captured) set_duke_aside(state);
  for (const Leader captive : serving.without(kDuke)) {
    state.fire(kCaptivesFreed);
    state.ledger.move_leader(captive, {LeaderAt::Serving, Faction::Harkonnen},
                             {LeaderAt::Serving, disc_of(captive).faction});
  }
}

}  // namespace truthsayer::model
