// A game as its players meet it: it stands only at decisions, and draws its own cards.
#pragma once

#include "engine/core/play.hpp"
#include "engine/rooms/chance.hpp"

namespace truthsayer::rooms {

// One telling of a step. A step with secret fields has several, each for its own listeners.
struct LogEntry {
  Factions listeners;  // `None` stands for a spectator.
  Step step;
  bool operator==(const LogEntry&) const = default;
};

using Log = std::vector<LogEntry>;

std::vector<Step> steps_heard_by(const Log& log, Faction seat);

struct Session {
  engine::Game game;
  Chance chance;
  bool staged = false;  // It began at a written position, or with named draws.
  bool operator==(const Session&) const = default;
};

// A session with all that has been heard in it.
struct History {
  Session session;
  Log log;
  bool operator==(const History&) const = default;
};

// Runs the session's chance steps and procedures up to its first decision.
History begin(Session session);

// Takes a seat's action and all that follows it up to the next decision, and appends what was
// heard. If the request is refused, or the engine throws, nothing changes.
[[nodiscard]] engine::Refusal submit(Session& session, int event, const Action& action, Log& log);

}  // namespace truthsayer::rooms
