// Feedback within one block of games: aim at clauses that have not fired, and go back to the states
// in which a rare clause, or a rare pair of clauses, has just fired, or in which a new refusal or
// a new opportunity was met.
#pragma once

#include "properties/generation/random_play.hpp"

namespace truthsayer::properties {

// Two clauses that fired in one step, by Clause::index(), the lower first.
using ClausePair = std::pair<std::size_t, std::size_t>;

struct Start {
  Run run;
  Strategy strategy;
  bool resumed = false;
};

// The rest of a battle or phase, to be played again with other dice. That costs a small part of a
// game, and most of the choices that meet a rare clause lie close to it.
struct Retake {
  Start start;
  int times = 0;
};

class Guide {
 public:
  Guide(GameFilter filter, Family aims, const Firings& refusals);

  Start next_game(std::uint64_t seed);
  // Call it after every step.
  void note(const Run& run, const Strategy& strategy, News news);
  // One of those that the steps so far have earned.
  std::optional<Retake> next_retake();
  std::vector<ClausePair> pairs() const;

 private:
  struct RareState {
    Run run;
    Strategy strategy;
    std::size_t feature = 0;
    int visits = 0;
  };

  Focus choose_focus(Dice& dice) const;
  int times_fired(std::size_t clause) const { return times_[clause * clauses_ + clause]; }
  int commonness(const RareState& state) const { return times_[state.feature] + state.visits; }
  void keep(const Run& run, const Strategy& strategy, std::size_t feature);
  void order_retakes(const Run& run, const Strategy& strategy);

  GameFilter filter_;
  Family aims_;
  const Firings& refusals_;
  std::size_t clauses_;
  std::vector<int> times_;  // A square: clauses on the diagonal, pairs above it.
  std::vector<RareState> rare_;
  std::optional<Run> battle_start_;
  std::vector<Retake> retakes_;
  int games_ = 0;
};

}  // namespace truthsayer::properties
