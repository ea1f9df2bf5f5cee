#include "properties/cases/shrink.hpp"

#include <rapidcheck/Seq.h>
#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Operations.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

#include <algorithm>
#include <ranges>

#include "components/dice.hpp"
#include "properties/cases/edits.hpp"

namespace truthsayer::properties {
namespace {

using Shows = std::function<bool(const Run&)>;

// A longer case is shrunk afresh in other orders, for about a second. The budget counts steps, so
// that the result is the same on every machine.
constexpr std::size_t kShortEnough = 18;
constexpr std::size_t kMostForPairs = 32;
constexpr std::int64_t kStepsForRetries = 1'400'000;

// The two cases play alike before this turn.
int first_turn_apart(const Case& one, const Case& other) {
  const auto is_draw = [](const Move& move) { return move.action.verb == Verb::Chance; };
  // A later draw keeps its card from the earlier default ones.
  if (one.setup != other.setup || !std::ranges::equal(one.moves | std::views::filter(is_draw),
                                                      other.moves | std::views::filter(is_draw)))
    return 1;
  const auto [left, right] = std::ranges::mismatch(one.moves, other.moves);
  return std::min(left == one.moves.end() ? one.until.turn : left->at.turn,
                  right == other.moves.end() ? other.until.turn : right->at.turn);
}

// A case, and where its pass over the edits has got to.
struct Candidate {
  Case script;
  std::size_t next_edit = 0;
};

class Shrinker {
 public:
  explicit Shrinker(const Shows& shows) : shows_(shows) {}

  // Attempt 0 takes the edits in their own order, and always runs to its end.
  Case local_minimum(const Case& script, std::uint64_t attempt) {
    attempt_ = attempt;
    best_ = script;
    turn_starts_.clear();
    for (std::size_t before = 0; before != size();) {
      before = size();
      for (const auto pass : {drop_turns, drop_openings, drop_kinds, simplify_setup})
        apply(pass(best_));
      for (std::size_t length = std::max<std::size_t>(1, best_.moves.size() / 4); length > 0;
           length /= 2) {
        apply(drop_chunks(best_, length));
      }
      apply(cut_detours(best_));
      apply(simplify_moves(best_));
      const std::size_t moves = best_.moves.size();
      if (before == size() && moves > kShortEnough && moves <= kMostForPairs && may_retry())
        apply(drop_pairs(best_));
    }
    return best_;
  }

  bool may_retry() const { return steps_ < kStepsForRetries; }

 private:
  std::size_t size() const {
    return best_.moves.size() + best_.setup.seats.size() +
           static_cast<std::size_t>(best_.until.turn);
  }

  // RapidCheck descends to a local minimum; each step down resumes after the edit that made it.
  void apply(Edits edits) {
    Dice dice(mix(attempt_, edits.size()));
    for (std::size_t left = attempt_ == 0 ? 0 : edits.size(); left > 1; --left)
      std::swap(edits[left - 1], edits[dice.index(left)]);
    const auto smaller = [&](const Candidate& from) {
      return rc::seq::map(rc::seq::range(from.next_edit, edits.size()),
                          [&edits, this](std::size_t index) {
                            Candidate candidate{best_, index + 1};
                            edits[index](candidate.script);
                            return candidate;
                          });
    };
    const auto tree = rc::shrinkable::shrinkRecur(Candidate{best_}, smaller);
    rc::shrinkable::findLocalMin(
        tree, [&](const Candidate& candidate) { return improves(candidate.script); });
  }

  void play(Run& run, const Case& script, const Shows& enough) {
    steps_ -= run.match().steps();
    replay(run, script, enough);
    steps_ += run.match().steps();
  }

  // The turns that a case shares with the best one are not played again.
  Run played(const Case& script) {
    const auto turn = static_cast<std::size_t>(first_turn_apart(script, best_));
    if (turn > 1 && turn_starts_.empty()) turn_starts_.emplace_back(best_.setup);
    while (turn > 1 && turn_starts_.size() < turn) {
      Run run = turn_starts_.back();
      const int ending = static_cast<int>(turn_starts_.size());
      play(run, best_,
           [&](const Run& now) { return now.match().table().turn > ending || shows_(now); });
      turn_starts_.push_back(std::move(run));
    }
    Run run = turn > 1 ? turn_starts_[turn - 1] : Run(script.setup);
    play(run, script, shows_);
    return run;
  }

  bool improves(const Case& script) {
    if (script == best_ || (attempt_ > 0 && !may_retry())) return false;
    const Run run = played(script);
    if (!shows_(run)) return false;
    // Moves that were skipped drop out here. That frees their cards for the default draws, so the
    // shorter case is another game, and has to show the same.
    const Case taken = run.to_case();
    const bool holds = taken.moves.size() == script.moves.size() || shows_(played(taken));
    const Case& next = holds ? taken : script;
    if (next == best_) return false;
    const auto shared = static_cast<std::size_t>(first_turn_apart(next, best_));
    while (turn_starts_.size() > (shared > 1 ? shared : 0)) turn_starts_.pop_back();
    best_ = next;
    return true;
  }

  const Shows& shows_;
  Case best_;
  std::vector<Run> turn_starts_;  // Of the best case, from turn 1.
  std::uint64_t attempt_ = 0;
  std::int64_t steps_ = 0;
};

// A draw that is never reached still keeps its card from the default draws, and a case can come to
// lean on that. This is the same game with the draws at such sites written out instead.
Case with_draws_spelt_out(const Case& script, const Shows& shows) {
  Set<Site> drawn_at;
  for (const Move& move : script.moves) {
    if (move.action.verb == Verb::Chance) drawn_at.insert(move.at.site);
  }
  Case spelt{script.setup, {}, script.until};
  Run run(script.setup);
  run.observe([&](const Match& match, const Step& step, bool is_default) {
    const Window& at = step.window;
    if (!is_default) spelt.moves.push_back(run.last_move());
    if (is_default && drawn_at.contains(at.site)) {
      spelt.moves.push_back(
          {.at = {match.table().turn, match.table().phase, at.site, at.subject, at.power},
           .action = step.action});
    }
  });
  replay(run, script, shows);
  if (run.moves() == script.moves.size() || run.moves() == 0) return script;
  // A move that fails is recorded, though it is no step.
  if (std::ranges::count(spelt.moves, run.last_move()) == 0) spelt.moves.push_back(run.last_move());
  Run again(spelt.setup);
  replay(again, spelt, shows);
  return shows(again) ? spelt : script;
}

}  // namespace

Case shrink(const Case& original, const Shows& shows) {
  Shrinker shrinker(shows);
  Case best = shrinker.local_minimum(original, 0);
  std::uint64_t attempt = 0;
  const auto retry = [&](const Case& from) {
    const Case found = shrinker.local_minimum(from, ++attempt);
    if (found.moves.size() < best.moves.size()) best = found;
  };
  if (const Case spelt = with_draws_spelt_out(best, shows); spelt != best) retry(spelt);
  while (best.moves.size() > kShortEnough && shrinker.may_retry()) retry(original);
  return best;
}

Case shrink(const Case& original, const Violation& violation) {
  return shrink(original, [&](const Run& run) {
    return run.match().violation() && run.match().violation()->is_like(violation);
  });
}

}  // namespace truthsayer::properties
