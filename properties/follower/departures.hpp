// Puts a departure into words, and finds its cause.
#pragma once

#include <functional>

#include "properties/follower/attempts.hpp"
#include "properties/follower/findings.hpp"

namespace truthsayer::properties {

struct OutcomeDeparture {
  Departure departure;
  std::optional<std::size_t> stride;   // The one at fault.
  std::optional<StatedPosition> rest;  // What its cause leaves unexplained.
};

// The steps lead from `start` to `ours`.
OutcomeDeparture outcome_departure(const Lockstep& start, std::span<const Step> steps,
                                   const Table& ours, const StatedPosition& theirs);
// With an objection the engine allowed the move; without one it refused it, saying `note`.
Departure legality_departure(const Hearing& hearing, std::string_view note);
// The rules wait at this window, and the engine went on.
Departure omission_departure(const Lockstep& game);

Departure deck_departure(const DeckDifference& deck);

// How a game fares at the point of dispute: 0 if there is no departure, and otherwise any number
// that changes when something about it does.
using Retrial = std::function<std::size_t(const Lockstep&)>;

// If the game, read in one other way, has no departure here, that reading becomes the cause.
void explain_by_reading(Departure& departure, const Lockstep& start, const Retrial& retrial);

}  // namespace truthsayer::properties
