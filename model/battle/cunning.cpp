// Ixian Cunning, Emperor Cunning, and the Emperor Betrayal that demotes Sardaukar.
#include "model/battle/cunning.hpp"

#include "model/battle/army.hpp"
#include "model/battle/commitments.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

CunningPlay<Plain> play_by(const State& state, const Side& side, bool keeps_commitments) {
  const Forces army = forces_among(state.table(), side.faction, state.battle.fight.field);
  return {.advanced = state.table().advanced(),
          .faction = side.faction,
          .normal = army.normal,
          .elite = army.elite,
          .sealed = side.sealed,
          .keeps_commitments = keeps_commitments};
}

Objection may_play_cunning(const State& state, const Window& window, const Action& action) {
  const bool ixian = action.verb == Verb::IxianCunning;
  const Power panel = ixian ? Power::IxiansCunning : Power::EmperorCunning;
  if (!before_reveal(window) || !is_planner(state.table(), action.seat)) {
    return {ixian ? kIxianCunning : kEmperorCunning, "it is played in the holder's own battle"};
  }
  if (const Objection objection = panel_eligible(state, action, panel)) return objection;
  const Side& side = side_with(state.table(), action.seat);
  const bool keeps = !side.sealed && answers_survive_cunning(state, side);
  return unless_allowed(state, kCunningPlay, play_by(state, side, keeps),
                        "this army cannot use its Cunning now");
}

void play_at_once(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  grant(state, action.seat, action.power);
}

void declare_sardaukar(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, Power::EmperorCunning);
}

// Nothing shows in the army until Karama has had its chance.
void raise_sardaukar(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::EmperorCunning)) return;
  grant(state, action.seat, Power::EmperorCunning);
  const int promoted = army_of(state, side_with(state.table(), action.seat)).worth.temporary;
  state.fire(promoted < kTemporarySardaukar ? kShortArmy : kEmperorCunning);
}

Objection may_demote(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (!before_reveal(window)) return {kSardaukarDemoted, "it is played while plans are made"};
  if (const Objection objection = panel_eligible(state, action, Power::EmperorBetrayal)) {
    return objection;
  }
  const Side& side = side_with(table, Faction::Emperor);
  if (!table.advanced() || dialed_faction(state, side) != Faction::Emperor ||
      forces_among(table, Faction::Emperor, state.battle.fight.field).elite == 0) {
    return {kSardaukarDemoted, "no Sardaukar can be dialed in this battle"};
  }
  if (side.sealed) return {kSardaukarDemoted, "their plan is already sealed"};
  return {};
}

bool holds_own_cunning(const State& state, Faction seat) {
  return state.table()[seat].nexus.contains(seat) &&
         !panel_eligible(state, seat, power_of(seat, Panel::Cunning));
}

// Only for a Cunning that an answer bars: one that was never played must not count as fired.
void fire_barred_cunnings(State& state, const Window& /*window*/) {
  for (const Side* side : both_sides(state.table())) {
    if (!cunning_in_reach(state, *side)) continue;
    fire_refusals(state, kCunningPlay,
                  play_by(state, *side, answers_survive_cunning(state, *side)));
  }
}

const Watcher kBarredCunnings{Watcher::When::Closes, Site::Prepare, fire_barred_cunnings};
const VerbEntry kIxianVerb{Verb::IxianCunning,
                           {.eligible = may_play_cunning, .outcome = play_at_once}};
const VerbEntry kEmperorVerb{
    Verb::EmperorCunning,
    {.eligible = may_play_cunning, .outcome = declare_sardaukar, .resolve = raise_sardaukar}};
const VerbEntry kDemoteVerb{Verb::DemoteSardaukar,
                            {.eligible = may_demote, .outcome = play_at_once}};

}  // namespace

bool cunning_in_reach(const State& state, const Side& side) {
  return holds_own_cunning(state, side.faction) &&
         state.ask(kCunningPlay, play_by(state, side, true)).allowed;
}

}  // namespace truthsayer::model
