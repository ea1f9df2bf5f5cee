// What following some games has shown. Its size does not grow with their number.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "properties/follower/lockstep.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::properties {

#define TS_DEPARTURE_KINDS(X) \
  X(Outcome, "outcome") /* Legal moves led to another position. */ \
  X(Allows, "allows")   /* The engine takes a move that the rules forbid. */ \
  X(Refuses, "refuses") /* It refuses one that they allow. */ \
  X(Omits, "omits")     /* It goes on without a decision that they call for. */
TS_IDS(DepartureKind, TS_DEPARTURE_KINDS)

// A departure, to be played again.
struct Evidence {
  Lockstep start;
  std::vector<Step> steps;  // Every one, up to the point of dispute.
  std::size_t agreed = 0;   // After so many of them, the two tables were last seen alike.
  Action disputed;          // Unless the kind is `outcome`.
  StatedPosition theirs;    // If it is.
};

struct Departure {
  DepartureKind kind = DepartureKind::Outcome;
  std::string cause;
  std::string file;
  Stamp stamp;
  std::string move;    // In a player's words.
  std::string detail;  // Their result beside the rules'.
  std::string why;     // The slip that would explain it.
  std::vector<const model::Clause*> clauses;
  Reading reading = Reading::None;  // Under this, it would be no departure.
};

struct Cause {
  std::int64_t count = 0;
  std::optional<std::string> accepted;  // The profile's reason.
  std::vector<Departure> sightings;     // The first few.
  // The sighting that lies closest to the last agreement.
  Departure example;
  std::shared_ptr<const Evidence> evidence;
};

inline constexpr std::size_t kMostSightings = 100;
// The share of the moves that must be judged, in percent.
inline constexpr int kLeastJudged = 95;

struct Findings {
  using Counts = std::map<std::string, std::int64_t>;

  std::int64_t games = 0;
  std::int64_t recorded = 0;
  std::int64_t judged = 0;
  std::int64_t attempts = 0;  // Judged, and not among the moves: they were allowed, but not played.
  Counts unjudged;            // Moves, by reason and name.
  Counts unchecked;           // Features, by the games or departures in which they came up.
  std::map<std::string, std::string> first_unjudged;  // Where each reason first came up.
  std::map<std::string, Cause> causes;

  bool has_new_cause() const;
  bool judged_enough() const { return judged > 0 && judged * 100 >= recorded * kLeastJudged; }
};

}  // namespace truthsayer::properties
