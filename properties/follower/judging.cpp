// What becomes of the moves that a walk cannot place, of attempts, and of a position that differs.
#include <algorithm>

#include "components/dice.hpp"
#include "properties/follower/choices.hpp"
#include "properties/follower/departures.hpp"
#include "properties/follower/thread.hpp"

namespace truthsayer::properties {
namespace {

// Under another reading a walk may have more windows to pass.
constexpr std::size_t kLeeway = 30;

std::vector<Step> steps_of(const Walk& walk, std::size_t count) {
  std::vector<Step> steps;
  steps.reserve(count);
  for (std::size_t i = 0; i < count; ++i) steps.push_back(walk.strides[i].step);
  return steps;
}

// A number for how a walk fell short; never 0.
std::size_t fingerprint(const Walk& walk) {
  const std::size_t snagged = walk.end.snag() != nullptr ? 1 : 0;
  return mix(2 * static_cast<std::size_t>(walk.unplaced) + snagged,
             static_cast<std::size_t>(walk.distance)) |
         1U;
}

struct Delay {
  std::size_t errand = 0;
  std::size_t stride = 0;  // The pass that the record does not have.
};

// A last free action for which the walk let a seat's turn go by was taken when the rules forbid it.
std::optional<Delay> delay_in(const Walk& walk, const Stretch& stretch) {
  std::optional<std::size_t> skipped;
  std::optional<Delay> delay;
  for (std::size_t at = 0; at < walk.strides.size(); ++at) {
    const Stride& stride = walk.strides[at];
    if (stride.errand == kNone) {
      const Deed silence{stride.step.action, stride.step.window};
      if (!skipped && silence.action.verb == Verb::Pass && !may_overtake(silence)) skipped = at;
      continue;
    }
    const auto index = static_cast<std::size_t>(stride.errand);
    if (stretch.errands[index].need != Need::Must) continue;
    if (!is_free(stride.step.action.verb)) {
      delay.reset();
      skipped.reset();
    } else if (skipped && !delay) {
      delay = {index, *skipped};
    }
  }
  return delay;
}

// Their occupier or their advisors have been reported, and the rules go on with their own.
bool follows_from(Members in_dispute, const Departure& departure) {
  return std::ranges::any_of(departure.clauses, [&](const model::Clause* clause) {
    const std::string_view id = clause->id();
    const bool about_occupier =
        (id.starts_with("homeworld.") && id.find(".occup") != std::string_view::npos) ||
        id == "homeworld.income" || id == "turn.phases";
    return (in_dispute.contains(Member::Occupiers) && about_occupier) ||
           (in_dispute.contains(Member::Advisors) && id.starts_with("bene-gesserit.advisors"));
  });
}

}  // namespace

const char* Follower::Thread::doubt_at(const Lockstep& there) const {
  if (tainted != nullptr) return tainted;
  return there.time() == shaken_at ? shaken : nullptr;
}

void Follower::Thread::report(Departure departure, int step, std::span<const Step> steps,
                              const Action& disputed) {
  if (follows_from(in_dispute, departure))
    return minutes.unchecked("a departure that may follow from one that still stands");
  departure.stamp.step = step;
  Evidence evidence{*anchor, since_anchor, since_anchor.size(), disputed};
  evidence.steps.insert(evidence.steps.end(), steps.begin(), steps.end());
  if (stretch.goal != nullptr) evidence.theirs = *stretch.goal;
  minutes.file(std::move(departure), std::make_shared<const Evidence>(std::move(evidence)));
}

// Where an engine records every pass, silence means that it never opened the window.
void Follower::Thread::report_unasked(const Walk& walk, std::size_t length) {
  std::erase_if(declined, [&](const Errand& pass) { return pass.period.until < game->time(); });
  for (std::size_t i = 0; i < length; ++i) {
    const Stride& stride = walk.strides[i];
    const Window& window = stride.step.window;
    const auto answers = [&](const Errand& errand) {
      return errand.deed.action.seat == stride.step.action.seat && belongs_at(errand.deed, window);
    };
    if (stride.step.action.verb == Verb::Pass && always_asked.contains(window.site)) {
      // A position may agree before the window of a pass is met, and the walk then drops that pass.
      if (const auto pass = std::ranges::find_if(declined, answers); pass != declined.end()) {
        declined.erase(pass);
        continue;
      }
    }
    if (stride.errand != kNone) {
      const Errand& errand = stretch.errands[static_cast<std::size_t>(stride.errand)];
      if (errand.need == Need::Must) last_move_step = entries[errand.entry].stamp.step;
      continue;
    }
    if (!always_asked.contains(window.site) || stride.step.action.verb != Verb::Pass) continue;
    if (std::ranges::any_of(stretch.errands, answers)) continue;
    const Lockstep at = after(*game, walk, i);
    if (doubt_at(at) != nullptr || !has_choice(at, stride.step.action.seat)) continue;
    report(omission_departure(at), last_move_step, steps_of(walk, i), {});
  }
}

void Follower::Thread::report_omission(const Walk& walk, int step) {
  Departure departure = omission_departure(walk.end);
  explain_by_reading(departure, *game, [&](const Lockstep& other) {
    const Walk again = first_walk(other, stretch);
    return again.arrived() ? 0 : fingerprint(again);
  });
  report(departure, step, steps_of(walk, walk.strides.size()), {});
}

// Rules on the first move that the walk could not place, and takes it out of the way.
bool Follower::Thread::rule_on_unplaced(const Walk& walk) {
  std::size_t index = 0;
  std::size_t from = 0;
  for (;; ++index) {
    const Errand& errand = stretch.errands[index];
    const std::optional<std::size_t> stride = walk.stride_of(index);
    if (errand.need == Need::Must && !stride) break;
    if (stride && errand.need == Need::Must) from = *stride + 1;
  }
  Errand& errand = stretch.errands[index];
  if (errand.mended) {
    errand.need = Need::Dropped;
    return true;
  }
  const LogEntry& entry = entries[errand.entry];
  Hearing hearing = why_unplaced(*game, walk, from, errand);
  // The rules may ask for it before the moves that the engine put first.
  if (from > 0 && !belongs_at(errand.deed, hearing.game.window()) && may_overtake(errand.deed)) {
    Hearing earlier = why_unplaced(*game, walk, 0, errand);
    const auto answered_it = [&](const Stride& stride) {
      return stride.errand != kNone && stride.step.window.site == earlier.game.window().site &&
             stride.step.action.seat == errand.deed.action.seat &&
             stride.step.action.verb != Verb::Pass;
    };
    if (belongs_at(errand.deed, earlier.game.window()) &&
        std::ranges::none_of(walk.strides, answered_it)) {
      hearing = std::move(earlier);
      from = 0;
    }
  }
  const bool has_window = belongs_at(errand.deed, hearing.game.window());
  if (!has_window && walk.end.snag() != nullptr) return false;

  const char* doubt = entry.kind == EntryKind::Untranslated ? kBesideUntranslated : tainted;
  // In Revival, one seat's illegal move does not make another's illegal.
  const bool apart = has_window && !departed.empty() &&
                     !departed.contains(errand.deed.action.seat) &&
                     hearing.game.table().phase == Phase::Revival;
  if (doubt == kAfterDeparture && apart) doubt = nullptr;
  if (doubt == nullptr && !has_window) doubt = doubt_at(hearing.game);
  if (doubt == nullptr && has_window && !completions(hearing.game, errand.deed, 1).empty())
    doubt = "it is legal, but no order of the moves was found";
  if (counted[errand.entry]) {
    // Another of its deeds has been ruled on.
  } else if (doubt != nullptr) {
    minutes.unjudged(entry, doubt);
  } else {
    const bool waits = !has_window && waits_for_seats(walk.end.window().site) &&
                       walk.end.window().site != info_of(errand.deed.action.verb).site &&
                       !errand.period.contains(walk.end.time());
    Departure departure =
        waits ? omission_departure(walk.end) : legality_departure(hearing, entry.note);
    explain_by_reading(departure, *game, [&](const Lockstep& other) {
      const Walk again = first_walk(other, stretch, walk.strides.size() + kLeeway);
      return again.stride_of(index) ? 0 : fingerprint(again);
    });
    std::vector<Step> steps = steps_of(walk, waits ? walk.strides.size() : from);
    if (!waits) steps.insert(steps.end(), hearing.way.begin(), hearing.way.end());
    report(departure, entry.stamp.step, steps, hearing.action);
    waits ? minutes.unjudged(entry, kAfterDeparture) : minutes.judged(entry);
    if (tainted == nullptr) sound_entries = errand.entry;
    tainted = kAfterDeparture;
    departed.insert(errand.deed.action.seat);
  }
  counted[errand.entry] = true;
  if (tainted == nullptr) tainted = doubt;
  errand.mended = true;
  if (!has_window) errand.need = Need::Dropped;
  return true;
}

Walk Follower::Thread::place_every_move() {
  for (;;) {
    stretch.lenient = tainted != nullptr;
    Walk walk = best_walk(*game, stretch);
    if (walk.unplaced > 0) {
      if (!rule_on_unplaced(walk)) return walk;
      continue;
    }
    const std::optional<Delay> delay =
        walk.arrived() || !records_passes ? std::nullopt : delay_in(walk, stretch);
    if (!delay) return walk;
    walk.strides.resize(delay->stride);
    if (!rule_on_unplaced(walk)) return best_walk(*game, stretch);
    stretch.errands[delay->errand].need = Need::Dropped;
  }
}

void Follower::Thread::judge_attempts(const Walk& walk, std::size_t length, bool is_last) {
  std::optional<Lockstep> at;
  std::size_t taken = 0;
  std::size_t from = 0;
  std::size_t next = 0;  // The first errand of a later entry.
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const LogEntry& entry = entries[index];
    if (!is_attempt(entry)) continue;
    for (; next < stretch.errands.size() && stretch.errands[next].entry < index; ++next) {
      if (stretch.errands[next].need == Need::Advance) continue;
      if (const auto stride = walk.stride_of(next); stride && *stride < length)
        from = std::max(from, *stride + 1);
    }
    const bool trails = next == stretch.errands.size();
    if (trails && !is_last) return;
    counted[index] = true;
    if (tainted != nullptr && index >= sound_entries) {
      minutes.unjudged(entry, tainted);
      continue;
    }
    if (!at) at = *game;
    for (; taken < from; ++taken) at->take(walk.strides[taken].step.action);
    const auto later = std::span(stretch.errands).subspan(next);
    const auto in_a_window = std::ranges::find_if(later, [](const Errand& errand) {
      return errand.need <= Need::Hint && !is_free(errand.deed.action.verb);
    });
    const Deed* following = in_a_window == later.end() ? nullptr : &in_a_window->deed;
    AttemptRuling ruling = judge_attempt(*at, stretch, entry, following);
    // The move that is played next may first open the window, and is then judged for them all.
    const Action& tried = entry.deeds.back().action;
    const auto is_alike = [&](const Errand& errand) {
      return errand.deed.action.verb == tried.verb && errand.deed.action.seat == tried.seat;
    };
    if (ruling.hearing && !belongs_at(entry.deeds.back(), ruling.hearing->game.window()) &&
        std::ranges::any_of(later, is_alike))
      ruling = {AttemptVerdict::Unplaced};
    const bool doubtful = ruling.hearing && shaken != nullptr && at->time() == shaken_at &&
                          !belongs_at(entry.deeds.back(), ruling.hearing->game.window());
    if (ruling.verdict == AttemptVerdict::Unplaced || doubtful) {
      minutes.unjudged(entry, doubtful ? shaken : "the record does not say at which window");
      continue;
    }
    minutes.judged(entry);
    if (!ruling.hearing) continue;
    Departure departure = legality_departure(*ruling.hearing, entry.note);
    explain_by_reading(departure, *at, [&](const Lockstep& other) {
      const AttemptRuling again = judge_attempt(other, stretch, entry, following);
      const char* reason = again.hearing ? again.hearing->objection.reason : nullptr;
      return again.verdict == AttemptVerdict::Agreed
                 ? 0
                 : std::hash<const char*>{}(reason) + static_cast<std::size_t>(again.verdict);
    });
    std::vector<Step> steps = steps_of(walk, from);
    steps.insert(steps.end(), ruling.hearing->way.begin(), ruling.hearing->way.end());
    report(departure, entry.stamp.step, steps, ruling.hearing->action);
  }
}

void Follower::Thread::report_outcome(const Walk& walk, int step, StatedPosition theirs) {
  const Table& ours = walk.end.table();
  // The engine may have gone wrong in a later step that, by the rules, changes nothing.
  constexpr std::size_t kMostIdleSteps = 40;
  const std::vector<Step> steps =
      steps_of(walk, std::min(walk.stays_until, *walk.closest + kMostIdleSteps));
  // Once they differ on who has won, their game has gone on where ours has not, or the reverse.
  if (differing_members(ours, theirs).contains(Member::Winners)) theirs.stated = {Member::Winners};
  auto [departure, stride, rest] = outcome_departure(*game, steps, ours, theirs);
  explain_by_reading(departure, *game, [&](const Lockstep& other) {
    const Walk again = first_walk(other, stretch, steps.size() + kLeeway);
    return again.arrived() ? 0 : fingerprint(again);
  });
  bool has_moves = false;
  std::optional<int> moved_at;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (walk.strides[i].errand == kNone) continue;
    const Errand& errand = stretch.errands[static_cast<std::size_t>(walk.strides[i].errand)];
    has_moves = has_moves || errand.need == Need::Must;
    if (!stride || i <= *stride) moved_at = entries[errand.entry].stamp.step;
  }
  const int at = has_moves ? moved_at.value_or(last_step) : step;
  const std::size_t shown = std::max(*walk.closest, stride ? *stride + 1 : 0);
  report(departure, at, std::span(steps).first(shown), {});
  // One cause, which may be an accepted one, must not hide another.
  if (rest && departure.reading == Reading::None && distance(ours, *rest) < distance(ours, theirs))
    report_outcome(walk, step, *rest);
}

}  // namespace truthsayer::properties
