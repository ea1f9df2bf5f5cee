// The frame of every phase, and what follows from every step.
#include "model/turn/phases.hpp"
#include "model/battle/commitments.hpp"
#include "model/core/hooks.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/market/revival.hpp"
#include "model/movement/advisors.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {

const Clause kTurnPhases{
    "turn.phases", Status::Printed, Source::BaseRules,
    "A game has at most ten turns, each of the same nine phases in the same order."};

namespace {

const Clause kNoPassing{"flow.no-passing", Status::Composed, Source::StepOrder,
                        "A choice that the rules demand cannot be passed."};
const Clause kSurplus{"flow.surplus-cards", Status::Composed, Source::StepOrder,
                      "A seat over its hand limit discards before play goes on."};

constexpr int kLeastHandLimit = 3;

Phase phase_after(Phase phase) {
  return phase == Phase::Mentat ? Phase::Storm : static_cast<Phase>(index_of(phase) + 1);
}

void begin_phase(State& state, const Window& /*window*/, const Action& /*action*/) {
  Markers& markers = state.markers();
  state.fire(kTurnPhases);
  end_phase_on_clock(state);
  forget_attempts(state);
  state.turn.silenced = {};
  state.turn.discarded = {};
  if (markers.phase == Phase::Mentat) ++markers.turn;
  markers.phase = phase_after(markers.phase);
  if (markers.phase == Phase::Storm) {
    state.turn.newly_allied = {};
    occupy_at_turn_start(state);
  }
  if (markers.phase == Phase::SpiceBlow) state.turn.blow = {};
  if (markers.phase == Phase::Mentat) {
    occupy_at_pause_start(state);
    begin_mentat_pause(state);
  }
  state.owe(kTurnPhases, {.site = Site::Opening});
}

void pay_tech_owners(State& state) {
  if (state.turn.triggered.empty()) return;
  for (const Faction seat : state.table().seated) {
    const Techs owned = state.table()[seat].techs;
    gain(state, seat,
         state
             .enact(kTechIncome,
                    {.triggered = (owned & state.turn.triggered).size(), .tokens = owned.size()})
             .income);
  }
  state.turn.triggered = {};
}

void end_phase(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Phase phase = state.table().phase;
  pay_tech_owners(state);
  state.markers().pledges = {};
  if (phase == Phase::SpiceBlow) return_first_turn_worms(state);
  if (phase == Phase::Mentat) {
    if (state.turn.duke_on_loan) set_duke_aside(state);
    occupy_at_turn_end(state);
  }
  state.owe(kTurnPhases, {.site = Site::BeginPhase});
}

void require_body_done(State& state, const Window& /*window*/) {
  require_done(state, Set<Site>::all().without(Site::Closing));
}

void owe_closing(State& state, const Window& /*window*/) {
  state.owe(kTurnPhases, {.site = Site::Closing}, Deadline::PhaseEnd);
}

void owe_phase_end(State& state, const Window& /*window*/) {
  state.owe(kTurnPhases,
            {.site = state.table().phase == Phase::Mentat ? Site::CheckVictory : Site::EndPhase});
}

const SiteEntry kBeginSite{Site::BeginPhase, {.outcome = begin_phase}};
const SiteEntry kOpeningSite{Site::Opening, {.closed = owe_closing}};
const SiteEntry kClosingSite{Site::Closing, {.closed = owe_phase_end}};
const SiteEntry kEndSite{Site::EndPhase, {.outcome = end_phase}};
const SiteEntry kAxlotlSite{
    Site::PayAxlotl,
    {.outcome = [](State& state, const Window&, const Action&) { pay_tech_owners(state); }}};
const Watcher kBodyFirst{Watcher::When::Opens, Site::Closing, require_body_done};

}  // namespace

void end_revivals(State& state) {
  if (state.table().uses(Module::TechTokens) and state.table().seats(Faction::Ecaz) and
      state.enact(kAxlotlMoment, {}).before_ambassadors)
    state.owe(kTechTokens, {Site::PayAxlotl});
}

void require_done(State& state, Set<Site> earlier) {
  for (const Due& due : state.dues) {
    if (earlier.contains(due.window.site))
      state.object(*due.clause, "a window that this clause calls for must come first");
  }
}

void require_in_order(State& state, const Window& window) {
  const std::size_t at =
      state.dues.find_if([&](const Due& due) { return due.window.site == window.site; });
  if (at == state.dues.size()) return;
  const Window& next = state.dues[at].window;
  if (next.subject != window.subject || next.place != window.place ||
      next.territory != window.territory) {
    state.object(*state.dues[at].clause, "these windows open out of their order");
  }
}

Objection no_passing(const State& /*state*/, const Window& /*window*/, Faction /*seat*/) {
  return {kNoPassing, "this choice must be made"};
}

void play_goes_on(State& state) { state.turn.discarded = {}; }

void settle(State& state) {
  const Table& table = state.table();
  if (table.uses(Module::Homeworlds)) settle_homeworlds(state);
  for (const Faction seat : table.setup.seats)
    state.markers().pledges[seat] = least(table.pledges[seat], table[seat].spice);
  if (!table.advisors.empty()) settle_advisors(state);
  if (state.ledger.stirred()) settle_leaders(state);
  if (table.phase == Phase::Setup) advance_setup(state);
}

Objection interruption_due(const State& state, const Window& open_window) {
  for (const Faction seat : state.table().setup.seats) {
    if (state.table()[seat].hand.size() > kLeastHandLimit && hand_room(state, seat) < 0) {
      return {kSurplus, "a seat is over its hand limit"};
    }
  }
  return broken_answer_due(state, open_window);
}

}  // namespace truthsayer::model
