// Four ways for a program to play a seat, each from that seat's view alone.
#pragma once

#include <functional>

#include "engine/core/view.hpp"

namespace truthsayer::seats {

#define TS_POLICIES(X) \
  X(Easy, "easy") \
  X(Medium, "medium") \
  X(Hard, "hard") \
  X(Brutal, "brutal")
TS_IDS(Policy, TS_POLICIES)

// Whether the engine would take one of the seat's own actions. Like a refusal, the answer depends
// on nothing that the seat may not know.
using IsLegal = std::function<bool(const Action&)>;

// A legal action whenever the window waits for the seat; otherwise a free action, or nothing. The
// same view and seed always give the same choice.
std::optional<Action> choose(Policy policy, const engine::View& view, const IsLegal& is_legal,
                             std::uint64_t seed);

// Shows the policy the seat's view of this game, and nothing else of it.
std::optional<Action> choose(Policy policy, const engine::Game& game, Faction seat,
                             std::uint64_t seed);

}  // namespace truthsayer::seats
