#include "properties/follower/blame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "model/core/referee.hpp"
#include "properties/follower/lockstep.hpp"
#include "properties/follower/tampering.hpp"

namespace truthsayer::properties {
namespace {

using model::Clause;
using model::State;

constexpr std::size_t kMostClauses = 4;

// How far the model with a slip is from what the engine did. 0 is the engine's very result.
using Trial = std::function<int(const Tampering&)>;

// An exception to a rule is got wrong more often than the rule, and says more.
int rarity(const Clause& clause) {
  const std::string_view family = clause.id().substr(0, clause.id().find('.'));
  if (family == "nexus") return 3;
  if (family == "homeworld" || family == "card" || family == "terror") return 2;
  return parse_id<Faction>(family) || family == "karama" ? 1 : 0;
}

void name(Blame& blame, const Clause* clause) {
  if (clause != nullptr && blame.clauses.size() < kMostClauses &&
      std::ranges::count(blame.clauses, clause) == 0)
    blame.clauses.push_back(clause);
}

struct Suspects {
  std::vector<Tampering> slips;  // All of one kind, and equally close; the likeliest first.
  int gap = 0;
};

// The slips that come closest, and closer than `to_beat`. Likelier kinds win a tie.
Suspects suspects_among(const std::vector<RuleUses>& rules, int to_beat, const Trial& trial) {
  Suspects best{.gap = to_beat};
  for (const Slip slip : kSlips) {
    for (const bool in_one_use : {false, true}) {
      Suspects round{.gap = best.gap};
      for (const RuleUses& rule : rules) {
        for (const Tampering& tampering : tamperings_of(rule, slip, in_one_use)) {
          const int gap = trial(tampering);
          if (gap < round.gap) round = {.gap = gap};
          if (gap == round.gap && gap < best.gap) round.slips.push_back(tampering);
        }
      }
      if (round.slips.empty()) continue;
      best = std::move(round);
      std::ranges::stable_sort(best.slips, std::greater{},
                               [](const Tampering& one) { return rarity(one.culprit()); });
      if (best.gap == 0) return best;
    }
  }
  return best;
}

Blame blame_of(const Suspects& suspects, std::string_view what) {
  const Tampering& first = suspects.slips.front();
  Blame blame{.topic = fmt::format("{}:{}", first.culprit().id(), first.of->rule->id())};
  for (const Tampering& slip : suspects.slips) name(blame, &slip.culprit());
  if (suspects.gap == 0) blame.why = fmt::format("{} if {}.", what, first.in_words());
  return blame;
}

// Under a wrong rule a window may no longer be called for, and its step is then left out.
void follow_regardless(State& state, Step step, bool admitted) {
  if (!admitted && model::admit(state, step.window) && waits_for_seats(step.window.site) &&
      (state.sittings.empty() || state.sittings.back().site != step.window.site))
    return;
  if (revises(state.table(), step)) {
    Table table = state.table();
    revise(table, step);
    state.ledger.adopt(table);
  }
  state.objection = {};
  model::follow(state, step.window, step.action);
}

// The state before each step, and after the last.
class History {
 public:
  History(const State& start, std::span<const Step> steps) : steps_(steps) {
    UseRecorder recorder;
    states_.reserve(steps.size() + 1);
    states_.push_back(start);
    for (; recorder.step < steps.size(); ++recorder.step) {
      states_.push_back(states_.back());
      follow_regardless(states_.back(), steps[recorder.step], recorder.step == 0);
    }
    rules_ = std::move(recorder.rules);
  }

  const std::vector<RuleUses>& rules() const { return rules_; }
  const State& before(std::size_t step) const { return states_[step]; }
  const Table& end() const { return states_.back().table(); }

  // Calls look(step, table) after each step from the first that uses the rule, while it says true.
  void replay(const Tampering& tampering, const auto& look) const {
    const Tamperer tamperer(tampering);
    State state = states_[tampering.of->first_step];
    try {
      for (std::size_t step = tampering.of->first_step; step < steps_.size(); ++step) {
        follow_regardless(state, steps_[step], step == 0);
        if (!look(step, state.table())) return;
      }
    } catch (const std::logic_error&) {
      return;  // The wrong rule leads to a game that cannot go on, so it explains nothing.
    }
  }

 private:
  std::span<const Step> steps_;
  std::vector<State> states_;
  std::vector<RuleUses> rules_;
};

// For what follows from the rest of the table after every step.
const Clause* upkeep_of(Member member) {
  switch (member) {
    case Member::Occupiers:
      return model::find_clause("homeworld.occupation");
    case Member::LowWorlds:
      return model::find_clause("homeworld.population");
    case Member::Advisors:
      return model::find_clause("bene-gesserit.advisors");
    case Member::FaceDown:
      return model::find_clause("revive.leader.face-down");
    default:
      return nullptr;
  }
}

// The step that went furthest toward the values in dispute.
std::size_t step_at_fault(const History& history, std::span<const Step> steps,
                          const StatedPosition& theirs) {
  const Members disputed = differing_members(history.end(), theirs);
  std::size_t found = steps.size() - 1;
  int best = 0;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Table& before = history.before(step).table();
    const Table& after = history.before(step + 1).table();
    const Verb verb = steps[step].action.verb;
    int rank = is_generic(verb) ? 0 : 2;
    if (!agrees(before, {after})) rank = std::max(rank, 1);
    if (!agrees(before, {after, disputed}))
      rank = distance(after, theirs) > distance(before, theirs) ? 4 : 3;
    if (rank >= best) std::tie(found, best) = std::pair{step, rank};
  }
  return found;
}

// Where no slip in a rule explains it, the fault lies in what a step does with the pieces.
Blame blame_step(const History& history, std::span<const Step> steps,
                 const StatedPosition& theirs) {
  const Member member = differing_members(history.end(), theirs).first();
  Blame blame;
  name(blame, upkeep_of(member));
  blame.topic = id_of(member);
  if (!steps.empty()) {
    blame.step = step_at_fault(history, steps, theirs);
    const State& before = history.before(blame.step);
    const bool resolves = steps[blame.step].window.site == Site::Resolve;
    const auto& [window, action] = resolves ? before.declared.back() : steps[blame.step];
    if (blame.clauses.empty()) {
      const std::string_view deed =
          is_generic(action.verb) ? id_of(window.site) : id_of(action.verb);
      blame.topic = fmt::format("{}:{}", deed, id_of(member));
    }
    if (action.power != Power::None) name(blame, model::find_clause(id_of(action.power)));
    const model::Fired& all = history.before(blame.step + 1).fired;
    std::vector<const Clause*> fired(all.begin(), all.end());
    std::ranges::stable_sort(fired, std::greater{}, [](const Clause* one) { return rarity(*one); });
    for (const Clause* clause : fired) name(blame, clause);
    if (window.power != Power::None) name(blame, model::find_clause(id_of(window.power)));
    if (blame.clauses.empty()) name(blame, opener_of(window.site));
  }
  if (blame.clauses.empty()) name(blame, model::find_clause("flow.windows"));
  return blame;
}

Suspects suspects_for_verdict(const State& state, const Step& step, bool allowed,
                              std::vector<RuleUses>& rules) {
  {
    UseRecorder recorder;
    model::eligible(state, step.window, step.action);
    rules = std::move(recorder.rules);
  }
  return suspects_among(rules, 1, [&](const Tampering& tampering) {
    const Tamperer tamperer(tampering);
    try {
      return !model::eligible(state, step.window, step.action) == allowed ? 0 : 1;
    } catch (const std::logic_error&) {
      return 1;
    }
  });
}

}  // namespace

Blame blame_outcome(const State& start, std::span<const Step> steps, const StatedPosition& theirs) {
  const History history(start, steps);
  const StatedPosition ours{history.end(), theirs.stated};
  const int gap = distance(history.end(), theirs);
  // A slip that changes just the values in dispute, though not to theirs, still points at the rule.
  const Suspects suspects = suspects_among(history.rules(), 2 * gap, [&](const Tampering& slip) {
    int found = 2 * gap;
    history.replay(slip, [&](std::size_t step, const Table& table) {
      if (step + 1 == steps.size() && !agrees(table, ours))
        found = std::max(0, 2 * distance(table, theirs) - 1);
      return true;
    });
    return found;
  });
  const Blame by_step = blame_step(history, steps, theirs);
  if (suspects.slips.empty()) return by_step;
  Blame blame = blame_of(suspects, "The rules would give this very position");
  history.replay(suspects.slips.front(), [&](std::size_t step, const Table& table) {
    blame.step = step;
    return agrees(table, {history.before(step + 1).table(), theirs.stated});
  });
  return blame;
}

Blame blame_refusal(const State& state, const Step& step) {
  std::vector<RuleUses> rules;
  const Suspects suspects = suspects_for_verdict(state, step, false, rules);
  Blame blame;
  if (!suspects.slips.empty()) blame = blame_of(suspects, "The rules would refuse it");
  if (step.action.power != Power::None) name(blame, model::find_clause(id_of(step.action.power)));
  State after = state;
  follow_regardless(after, step, true);
  for (const Clause* clause : after.fired) name(blame, clause);
  name(blame, opener_of(info_of(step.action.verb).site));
  if (blame.clauses.empty()) name(blame, model::find_clause("flow.standing"));
  blame.topic = fmt::format("{}:{}", blame.clauses.front()->id(), id_of(step.action.verb));
  return blame;
}

Blame blame_permission(const State& state, const Step& step, model::Objection objection) {
  std::vector<RuleUses> rules;
  const Suspects suspects = suspects_for_verdict(state, step, true, rules);
  Blame blame{.clauses = {objection.clause},
              .topic = fmt::format("{}:{}", objection.clause->id(), id_of(step.action.verb))};
  if (suspects.slips.empty()) return blame;
  const Blame slipped = blame_of(suspects, "The rules would allow it");
  // Only a clause that was left out is surer than the objection itself.
  if (suspects.slips.front().slip == Slip::Omission) {
    blame.clauses = slipped.clauses;
    blame.topic = fmt::format("{}:{}", blame.clauses.front()->id(), id_of(step.action.verb));
    blame.why = slipped.why;
    name(blame, objection.clause);
  }
  return blame;
}

}  // namespace truthsayer::properties
