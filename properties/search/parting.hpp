// Shows that a reading is played: one game is taken step by step under it and under its ruling's
// default, each with both the engine and the referee, until the two come apart.
#pragma once

#include <atomic>

#include "properties/cases/run.hpp"

namespace truthsayer::properties {

#define TS_DIVERGENCES(X) \
  X(Legality, "legality") /* The step is legal in one game only. */ \
  X(Table, "table")       /* It leaves different positions, glimpses included. */ \
  X(Window, "window")     /* It leads to different windows. */
TS_IDS(Divergence, TS_DIVERGENCES)

struct Parting {
  Divergence kind = Divergence::None;
  Case script;  // As far as that step.
  Step step;
  std::string detail;  // What the game as written has, and then what the other has.
};

// The case is played as written, and again with `reading` and its default exchanged. Nothing if
// the two stay alike, or if either has a violation.
std::optional<Parting> parting_of(const Case& script, Reading reading);

struct PartingSearch {
  Set<Reading> wanted;
  std::uint64_t seed = 1;
  std::int64_t most_steps = 0;
  const std::atomic<bool>* interrupted = nullptr;
};

// Plays random games, and reports a short one for each wanted reading that changes any.
void find_partings(PartingSearch search, const std::function<void(Reading, const Parting&)>& found);

}  // namespace truthsayer::properties
