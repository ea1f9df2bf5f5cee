// Puts a departure into words, and finds its cause.
#pragma once

#include <functional>

#include "properties/follower/attempts.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::properties {

struct OutcomeDeparture {
  Departure departure;
  std::size_t stride = 0;  // The one at fault.
};

// The steps lead from `start` to `ours`.
OutcomeDeparture outcome_departure(const Lockstep& start, std::span<const Step> steps,
                                   const Table& ours, const StatedPosition& theirs);
// With an objection the engine allowed the move; without one it refused it, saying `note`.
Departure legality_departure(const Hearing& hearing, std::string_view note);
// The rules wait at this window, and the engine went on.
Departure omission_departure(const Lockstep& game);

Departure deck_departure(const DeckDifference& deck);

// If the game, read in one other way, has no departure here, that reading becomes the cause.
void explain_by_reading(Departure& departure, const Lockstep& start,
                        const std::function<bool(const Lockstep&)>& holds);

}  // namespace truthsayer::properties
