#include "model/core/referee.hpp"

#include "model/core/hooks.hpp"

namespace truthsayer::model {
namespace {

const Clause kWindows{"flow.windows", Status::Composed, Source::StepOrder,
                      "A window opens only when the rules call for it, and waits for exactly the "
                      "seats that they name."};
const Clause kContinuation{
    "flow.continuation", Status::Composed, Source::StepOrder,
    "A declared action is resolved exactly once, after its responses and before play goes on."};
const Clause kStanding{"flow.standing", Status::Composed, Source::StepOrder,
                       "An action is well formed, and comes from a seat that the window waits for "
                       "unless it is a free action."};

constexpr Set<Site> kResponses{Site::Karama, Site::Betrayal, Site::KullWahad, Site::StopShipment,
                               Site::Answer};

const SiteContract& contract_at(const Window& window) {
  return contract_for(window.site, window.power);
}

bool answers(const Window& window, const Window& owed) {
  return window.site == owed.site && window.subject == owed.subject && window.power == owed.power &&
         (owed.place == Place::None || window.place == owed.place) &&
         (owed.territory == Territory::None || window.territory == owed.territory);
}

bool discharge(State& state, const Window& window) {
  for (std::size_t i = state.dues.size(); i-- > 0;) {
    if (!answers(window, state.dues[i].window)) continue;
    state.dues.take(i);
    return true;
  }
  return false;
}

Objection overdue(const State& state, const auto& is_late) {
  const std::size_t at = state.dues.find_if(is_late);
  if (at == state.dues.size()) return {};
  return {*state.dues[at].clause, "a window that this clause calls for was never opened"};
}

bool awaits_declaration(const State& state, const Window& sitting) {
  const auto made_there = [&](const Step& step) { return answers(step.window, sitting); };
  return state.declared.find_if(made_there) < state.declared.size();
}

Objection admit_continuation(const State& state, const Window& window) {
  if (state.declared.empty() || state.declared.back().action.seat != window.subject) {
    return {kContinuation, "this seat has no declaration to finish"};
  }
  const Card karama = state.declared.back().action.karama;
  if (state.table().treachery.played.contains(karama) != (window.site == Site::SpendKarama)) {
    return {kContinuation, "a Karama is spent once, before its action resolves"};
  }
  if (!state.sittings.empty() && kResponses.contains(state.sittings.back().site) &&
      !awaits_declaration(state, state.sittings.back())) {
    return {kContinuation, "a response window still waits for a seat"};
  }
  return overdue(state, [&](const Due& due) {
    return due.depth >= state.declared.size() && kResponses.contains(due.window.site);
  });
}

Factions rightful_waiting(const State& state, const Window& window) {
  if (!waits_for_seats(window.site)) return {};
  if (const auto waiting = contract_at(window).waiting) return waiting(state, window);
  return window.subject == Faction::None ? state.table().seated : Factions{window.subject};
}

Objection admit_new(State& state, const Window& window) {
  run_watchers(Watcher::When::Opens, state, window);
  if (state.objection) return state.objection;
  if (window.site == Site::Resolve || window.site == Site::SpendKarama)
    return admit_continuation(state, window);
  if (!discharge(state, window)) {
    const auto warrant = contract_at(window).warrant;
    if (warrant == nullptr) return {kWindows, "no rule calls for this window"};
    if (const Objection objection = warrant(state, window)) return objection;
  }
  if (window.waiting != rightful_waiting(state, window))
    return {kWindows, "the window opens for the wrong seats"};
  if (waits_for_seats(window.site)) state.sittings.push_back(window);
  return {};
}

Objection admit_open_window(const State& state, const Window& window) {
  if (!state.declared.empty()) return {kContinuation, "a declared action was never resolved"};
  if (state.sittings.size() > 1) return {kWindows, "an earlier window still waits for a seat"};
  if (const Objection objection = interruption_due(state, window)) return objection;
  return overdue(state, [](const Due& due) { return due.deadline == Deadline::Promptly; });
}

Objection admit_phase_end(const State& state) {
  if (!state.declared.empty()) return {kContinuation, "a declared action was never resolved"};
  if (!state.sittings.empty()) return {kWindows, "an earlier window still waits for a seat"};
  return overdue(state, [](const Due& /*due*/) { return true; });
}

void answer_sitting(State& state, const Action& action) {
  Window& sitting = state.sittings.back();
  sitting.waiting = waiting_after(sitting, action);
  if (sitting.waiting.empty()) state.sittings.pop_back();
}

bool close_if_answered(State& state, const Window& window, const Action& action) {
  if (!waiting_after(window, action).empty()) return false;
  if (const auto closed = contract_at(window).closed) closed(state, window);
  run_watchers(Watcher::When::Closes, state, window);
  return true;
}

void take_effect(State& state, const Window& window, const Action& action) {
  answer_sitting(state, action);
  if (const auto outcome = contract_for(action.verb, window.power).outcome)
    outcome(state, window, action);
}

void follow_table_step(State& state, const Window& window, const Action& action) {
  if (window.site == Site::Resolve) {
    const Step step = state.declared.pop_back();
    const auto resolve = contract_for(step.action.verb, step.window.power).resolve;
    if (resolve != nullptr) resolve(state, step.window, step.action);
    close_if_answered(state, step.window, step.action);
  } else if (window.site == Site::SpendKarama) {
    const Step step = state.declared.back();
    if (spend_karama(state, step.action)) {
      take_effect(state, step.window, step.action);
    } else {
      state.declared.pop_back();
    }
  } else if (const auto outcome = contract_at(window).outcome) {
    outcome(state, window, action);
  }
  run_watchers(Watcher::When::Closes, state, window);
}

// Whether anything beyond the waiting list may have changed.
bool follow_pass(State& state, const Window& window, const Action& action) {
  answer_sitting(state, action);
  const auto passed = contract_at(window).passed;
  if (passed != nullptr) passed(state, window, action.seat);
  return close_if_answered(state, window, action) || passed != nullptr;
}

void follow_verb(State& state, const Window& window, const Action& action) {
  if (info_of(action.verb).timing == Timing::Now) {
    take_effect(state, window, action);
    close_if_answered(state, window, action);
    return;
  }
  state.declared.push_back({window, action});
  action.karama == Card::None ? take_effect(state, window, action) : play_karama(state, action);
}

void drop_lapsed_dues(State& state) {
  for (std::size_t i = state.dues.size(); i-- > 0;) {
    const auto lapses = contract_at(state.dues[i].window).lapses;
    if (lapses != nullptr && lapses(state, state.dues[i].window)) state.dues.take(i);
  }
}

Objection decision_eligible(const State& state, const Window& window, const Action& action) {
  if (!state.table().seats(action.seat)) return {kStanding, "that faction has no seat"};
  if (!is_free(action.verb) && !window.waiting.contains(action.seat))
    return {kStanding, "the window does not wait for this seat"};
  if (action.verb == Verb::Pass) {
    const auto may_pass = contract_at(window).may_pass;
    return may_pass != nullptr ? may_pass(state, window, action.seat) : Objection{};
  }
  if (action.karama != Card::None) {
    if (const Objection objection = karama_eligible(state, action)) return objection;
  }
  const VerbContract& contract = contract_for(action.verb, window.power);
  if (contract.eligible == nullptr) return {kStanding, "no rule allows this action at this window"};
  return contract.eligible(state, window, action);
}

}  // namespace

State new_state(const Setup& setup) {
  State state;
  state.markers().setup = setup;
  for (const Faction seat : setup.seats) state.markers().seated.insert(seat);
  begin_game(state);
  return state;
}

Objection admit(State& state, const Window& window) {
  state.fired.clear();
  state.ledger.begin_step();
  if (state.sittings.empty() || !answers(window, state.sittings.back())) {
    if (const Objection objection = admit_new(state, window)) return objection;
  } else if (window.waiting != state.sittings.back().waiting) {
    return {kWindows, "the window waits for the wrong seats"};
  } else if (awaits_declaration(state, window)) {
    return {kContinuation, "an action declared at this window is not resolved yet"};
  }
  if (kind_of(window.site) == SiteKind::Open) return admit_open_window(state, window);
  return window.site == Site::EndPhase ? admit_phase_end(state) : Objection{};
}

Objection eligible(const State& state, const Window& window, const Action& action) {
  if (const char* fault = malformed(window, action)) return {kStanding, fault};
  if (waits_for_seats(window.site)) return decision_eligible(state, window, action);
  if (kind_of(window.site) == SiteKind::Procedure) return {};
  const auto possible = contract_at(window).possible;
  return possible != nullptr ? possible(state, window, action)
                             : Objection{kStanding, "no rule allows this chance step"};
}

Objection follow(State& state, const Window& window, const Action& action) {
  // Nobody can tell a pass at a silent auction from a bid.
  const bool passes_openly = action.verb == Verb::Pass and window.site != Site::SilentBid;
  if (kind_of(window.site) == SiteKind::Open and
      (not passes_openly or waiting_after(window, action).empty()))
    play_goes_on(state);
  if (action.verb == Verb::Pass) {
    if (!follow_pass(state, window, action)) return {};
  } else if (waits_for_seats(window.site)) {
    follow_verb(state, window, action);
  } else {
    follow_table_step(state, window, action);
  }
  settle(state);
  drop_lapsed_dues(state);
  return state.objection ? state.objection : state.ledger.objection();
}

}  // namespace truthsayer::model
