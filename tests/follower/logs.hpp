// Logs held in memory, so that a test can spoil them before the follower sees them.
#pragma once

#include <functional>
#include <variant>

#include "properties/follower/follower.hpp"

namespace truthsayer::properties {

struct Checkpoint {
  int step = 0;
  StatedPosition position;
};
using Line = std::variant<LogEntry, Checkpoint>;

struct Log {
  LogHeader header;
  std::vector<Line> lines;
};

Log random_log(std::uint64_t seed);
void feed(const Log& log, LogSink& sink);
Findings findings_of(const Log& log, const Profile& profile = {});
std::string told(const Findings& findings);

// The first random game with a line for which this holds, cut off after the next position.
using Wanted = std::function<bool(const Log& log, std::size_t line)>;
struct Scene {
  Log log;
  std::size_t line = 0;

  LogEntry& entry() { return std::get<LogEntry>(log.lines[line]); }
  Action& action() { return entry().deeds.front().action; }
  Table& table_after() { return std::get<Checkpoint>(log.lines.back()).position.table; }
};
Scene scene_where(const Wanted& wanted);
const Action* played_at(const Log& log, std::size_t line);
const Table& table_before(const Log& log, std::size_t line);

}  // namespace truthsayer::properties
