// Moves that were refused, or only put to the other engine's validation.
#pragma once

#include "properties/follower/walk.hpp"

namespace truthsayer::properties {

// What the model says of a move at one window.
struct Hearing {
  Lockstep game;
  std::vector<Step> way;  // The silent steps that led there.
  Action action;
  model::Objection objection;
};

enum class AttemptVerdict : std::uint8_t { Agreed, Departs, Unplaced };

struct AttemptRuling {
  AttemptVerdict verdict = AttemptVerdict::Agreed;
  std::optional<Hearing> hearing;  // For a departure.
};

// `next` is the deed that the other engine played next, if that is known.
AttemptRuling judge_attempt(const Lockstep& start, const Stretch& stretch, const LogEntry& attempt,
                            const Deed* next);

// Why a move found no window along this walk, from the stride `from` on.
Hearing why_unplaced(const Lockstep& start, const Walk& walk, std::size_t from,
                     const Errand& errand);

}  // namespace truthsayer::properties
