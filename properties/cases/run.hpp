// A match that keeps its own case, and counts the clauses that fire.
#pragma once

#include <functional>

#include "properties/cases/case.hpp"
#include "properties/referee/twin.hpp"

namespace truthsayer::properties {

// Times fired, by Clause::index().
using Firings = std::vector<std::int64_t>;

// The times that this clause, or a finer one under it, fired.
std::int64_t times_fired(const Firings& firings, std::string_view clause);

// A clause and the finer ones under it, by Clause::index().
using Family = std::vector<std::size_t>;
Family family_of(std::string_view clause);

#define TS_SCOPES(X) \
  X(Game, "game") \
  X(Turn, "turn") \
  X(Battle, "battle") \
  X(Step, "step")
TS_IDS(Scope, TS_SCOPES)

class Run {
 public:
  explicit Run(const Setup& setup);

  const Match& match() const { return match_; }
  const Twin* twin() const { return twin_ ? &*twin_ : nullptr; }
  Anchor anchor() const;  // Of the current window.
  const Firings& firings() const { return firings_; }
  // The clause behind each probe that was refused.
  const std::vector<const model::Clause*>& refusers() const { return refusers_; }
  // Whether one of these fired in the game, turn, battle or step that the last step belonged to.
  bool fired_within(const Family& family, Scope scope) const;
  int began_at(Scope scope) const { return began_[scope]; }  // The number of its first step.
  std::size_t moves() const { return moves_.size(); }
  const Move& last_move() const { return moves_.back(); }
  // The moves that were taken. After a violation, also the checks that may have led to it.
  Case to_case() const;

  // False if the action is not legal. A check that finds nothing is not recorded.
  bool perform(Move move);
  bool play(const Action& action) { return perform({.action = action}); }
  void play_default(const Action& action);
  // Makes a violation of what the engine threw outside a step, as in listing offers or a default.
  void blame(const std::logic_error& error);

  // Called after each step that is taken, with whether it was a default.
  using Observer = std::function<void(const Match&, const Step&, bool is_default)>;
  void observe(Observer observer) { observer_ = std::move(observer); }

 private:
  // A check that found nothing, but that later play rests on.
  struct Aside {
    std::size_t moves_before = 0;
    Move move;
  };

  bool probe(const Action& action);
  void check_privacy(const Move& move);
  void fork(const Move& move);
  void replace_twin(const Twin* twin);
  void lead_twin(const Step& step);
  void count_step(const Step& step, Moment before, bool is_default);

  Match match_;
  std::optional<Twin> twin_;
  std::vector<Move> moves_;
  std::vector<Aside> asides_;
  std::vector<Anchor> answered_;  // In this phase, with their counts.
  Firings firings_;
  std::vector<const model::Clause*> refusers_;
  std::vector<int> last_fired_;  // The number of the step, for each clause.
  Per<Scope, int> began_ = Per<Scope, int>::filled(1);
  Observer observer_;
};

// Plays a case on from where the run stands. `enough` may end it early. Gives the script's moves
// that were never made.
std::vector<const Move*> replay(Run& run, const Case& script,
                                const std::function<bool(const Run&)>& enough = {});
Run replayed(const Case& script);

}  // namespace truthsayer::properties
