// Finds a short legal game, from set-up, in which given clauses fire.
#pragma once

#include <atomic>

#include "properties/cases/run.hpp"
#include "properties/generation/strategy.hpp"

namespace truthsayer::properties {

struct ReachRequest {
  std::vector<std::string> clauses;      // All must fire,
  Scope within = Scope::Game;            // in one of these.
  std::vector<std::string> hints;        // More clause ids to steer toward, which need not fire.
  std::function<bool(const Run&)> also;  // If given, it must hold after the same step.
  // If given, it sees every step of the search, and ends it with nothing by returning true.
  std::function<bool(const Run&)> abandon;
  GameFilter filter;
  std::uint64_t seed = 1;
  std::int64_t most_steps = 20'000'000;  // The budget; in steps, so that results repeat.
  const std::atomic<bool>* interrupted = nullptr;
};

// Whether one roster can seat all that the clauses need.
bool can_share_a_game(const std::vector<std::string>& clauses);

// The game is shrunk. Nothing if the budget runs out first.
std::optional<Case> reach(const ReachRequest& request);

}  // namespace truthsayer::properties
