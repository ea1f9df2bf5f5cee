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
Suspects suspects_among(const std::vector<RuleUses>& rules, std::span<const Slip> slips,
                        int to_beat, const Trial& trial) {
  Suspects best{.gap = to_beat};
  for (const Slip slip : slips) {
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

constexpr Members kAmounts{Member::Forces, Member::Spice, Member::Bribes, Member::GroundSpice};
constexpr Members kUpkept{Member::Occupiers, Member::LowWorlds};

// A slip about who holds a world could explain many a payment, but nobody has seen it differ.
bool keeps(Members members, const Table& table, const Table& as_it_was) {
  return (!members.contains(Member::Occupiers) || table.occupiers == as_it_was.occupiers) &&
         (!members.contains(Member::LowWorlds) || table.low_worlds == as_it_was.low_worlds);
}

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

// The last step that wrote a value in dispute, and best one that led away from theirs.
std::optional<std::size_t> writer_of_dispute(const History& history, std::size_t steps,
                                             const StatedPosition& theirs) {
  const std::vector<Discrepancy> disputed = discrepancies(history.end(), theirs);
  const auto is_disputed = [&](const Discrepancy& change) {
    return std::ranges::count(disputed, change.what, &Discrepancy::what) > 0;
  };
  std::optional<std::size_t> found;
  bool found_astray = false;
  for (std::size_t step = 0; step < steps; ++step) {
    const Table& before = history.before(step).table();
    const Table& after = history.before(step + 1).table();
    if (std::ranges::none_of(discrepancies(before, {after}), is_disputed)) continue;
    const bool astray = distance(after, theirs) > distance(before, theirs);
    if (astray || !found_astray) found = step;
    found_astray = found_astray || astray;
  }
  return found;
}

// Where the engine did something that no step of ours does, only a lone kind of move can be named.
std::optional<std::size_t> lone_move(const History& history, std::span<const Step> steps) {
  if (steps.size() == 1) return 0;
  std::optional<std::size_t> found;
  Verbs verbs;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Verb verb = steps[step].action.verb;
    const bool resolves_it = found && steps[step].window.site == Site::Resolve &&
                             verbs.contains(history.before(step).declared.back().action.verb);
    if (resolves_it) found = step;
    if (is_generic(verb) || verb == Verb::Pledge) continue;
    verbs.insert(verb);
    found = step;
  }
  return verbs.size() == 1 ? found : std::nullopt;
}

void name_clauses_of(Blame& blame, const Step& step, const model::Fired& all) {
  if (step.action.power != Power::None) name(blame, model::find_clause(id_of(step.action.power)));
  std::vector<const Clause*> fired(all.begin(), all.end());
  std::ranges::stable_sort(fired, std::greater{}, [](const Clause* one) { return rarity(*one); });
  for (const Clause* clause : fired) name(blame, clause);
  if (step.window.power != Power::None) name(blame, model::find_clause(id_of(step.window.power)));
  if (blame.clauses.empty()) name(blame, opener_of(step.window.site));
}

// Where no slip in a rule explains it, the fault lies in what a step does with the pieces.
Blame blame_step(const History& history, std::span<const Step> steps,
                 const StatedPosition& theirs) {
  const Member member = differing_members(history.end(), theirs).first();
  Blame blame{.topic = fmt::format("{}:{}", id_of(history.end().phase), id_of(member)),
              .step = writer_of_dispute(history, steps.size(), theirs)};
  if (!blame.step) blame.step = lone_move(history, steps);
  name(blame, upkeep_of(member));
  if (blame.step) {
    const bool resolves = steps[*blame.step].window.site == Site::Resolve;
    const Step& step = resolves ? history.before(*blame.step).declared.back() : steps[*blame.step];
    const Verb verb = step.action.verb;
    blame.topic = fmt::format("{}:{}", is_generic(verb) ? id_of(step.window.site) : id_of(verb),
                              id_of(member));
    name_clauses_of(blame, step, history.before(*blame.step + 1).fired);
  }
  if (upkeep_of(member) != nullptr) blame.topic = id_of(member);
  if (blame.clauses.empty()) name(blame, model::find_clause("turn.phases"));
  return blame;
}

// Their position, with our values wherever the slip makes a difference.
StatedPosition apart_from(const Table& slipped, const Table& ours, StatedPosition theirs) {
  theirs.stated -= differing_members(ours, {slipped}) - Members{Member::Forces, Member::Spice};
  for (const Faction seat : ours.seated) {
    if (slipped[seat].spice != ours[seat].spice) theirs.table[seat].spice = ours[seat].spice;
    if (slipped[seat].forces != ours[seat].forces) theirs.table[seat].forces = ours[seat].forces;
  }
  return theirs;
}

Suspects suspects_for_verdict(const State& state, const Step& step, bool allowed,
                              std::vector<RuleUses>& rules) {
  {
    UseRecorder recorder;
    model::eligible(state, step.window, step.action);
    rules = std::move(recorder.rules);
  }
  // Nearly any other slip turns a verdict round, and so does the loss of a rule's first provision.
  return suspects_among(rules, std::span(kSlips, 1), 1, [&](const Tampering& tampering) {
    if (!allowed && tampering.index == 0) return 1;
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
  const Members disputed = differing_members(history.end(), theirs);
  // A slip that changes just the amounts in dispute, though not to theirs, still points at the
  // rule.
  const int to_beat = kAmounts.includes(disputed) ? 2 * gap : 2 * gap - 1;
  const Members settled = disputed.meets(kUpkept.with(Member::Forces)) ? Members{} : kUpkept;
  const auto trial = [&](const Tampering& slip) {
    int found = 2 * gap;
    history.replay(slip, [&](std::size_t step, const Table& table) {
      if (!keeps(settled, table, history.before(step + 1).table())) return false;
      if (step + 1 == steps.size() && !agrees(table, ours))
        found = std::max(0, 2 * distance(table, theirs) - 1);
      return true;
    });
    return found;
  };
  Suspects suspects =
      gap == 0 ? Suspects{} : suspects_among(history.rules(), kSlips, to_beat, trial);
  // Who wins is a yes or no, which many slips turn round. An exception one fact away says most.
  for (const Slip slip : {Slip::WrongFact, Slip::WrongValue}) {
    if (!disputed.contains(Member::Winners) || suspects.slips.empty()) break;
    const Suspects other = suspects_among(history.rules(), {&slip, 1}, suspects.gap + 1, trial);
    if (!other.slips.empty() &&
        rarity(other.slips.front().culprit()) > rarity(suspects.slips.front().culprit()))
      suspects = other;
  }
  if (suspects.slips.empty()) return blame_step(history, steps, theirs);
  Blame blame = blame_of(suspects, "The rules would give this very position");
  history.replay(suspects.slips.front(), [&](std::size_t step, const Table& table) {
    if (!blame.step && !agrees(table, {history.before(step + 1).table(), theirs.stated}))
      blame.step = step;
    if (step + 1 == steps.size() && suspects.gap > 0)
      blame.rest = apart_from(table, history.end(), theirs);
    return true;
  });
  if (blame.rest && agrees(history.end(), *blame.rest)) blame.rest.reset();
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
  name(blame, opener_of(info_of(step.action.verb).site));
  for (const Clause* clause : after.fired) name(blame, clause);
  if (blame.clauses.empty()) name(blame, model::find_clause("flow.standing"));
  blame.topic = fmt::format("{}:{}", blame.clauses.front()->id(), id_of(step.action.verb));
  return blame;
}

Blame blame_permission(const State& state, const Step& step, model::Objection objection) {
  std::vector<RuleUses> rules;
  const Suspects suspects = suspects_for_verdict(state, step, true, rules);
  Blame blame;
  if (!suspects.slips.empty()) blame = blame_of(suspects, "The rules would allow it");
  name(blame, objection.clause);
  blame.topic = fmt::format("{}:{}", blame.clauses.front()->id(), id_of(step.action.verb));
  return blame;
}

}  // namespace truthsayer::properties
