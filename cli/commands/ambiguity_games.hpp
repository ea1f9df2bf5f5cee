// Legal games, from set-up, that get to the situation of a finding.
#pragma once

#include <chrono>

#include "properties/cases/fixture.hpp"
#include "solver/ambiguity/finding.hpp"

namespace truthsayer::commands {

// Whether the fixture replays as it expects, and the referee meets facts in it on which the
// finding's readings disagree. Facts that the referee only consults, and does not enact, count when
// one of the finding's clauses has fired in that turn.
bool gets_to(const properties::Fixture& fixture, const solver::Finding& finding,
             const Rulings& in_force);

struct GameBudget {
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  std::int64_t steps = std::numeric_limits<std::int64_t>::max();
  std::uint64_t seed = 1;
};

// Steers toward each finding in turn and watches for all of them at once. Each game is shrunk.
using GameFound = std::function<void(const solver::Finding&, const properties::Fixture&)>;
void find_games(std::vector<const solver::Finding*> findings, const Rulings& in_force,
                const GameBudget& budget, const GameFound& found);

}  // namespace truthsayer::commands
