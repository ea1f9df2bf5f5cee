// Judges a game on its engine's own map, wherever that is seen to differ from the printed one.
#pragma once

#include <variant>

#include "properties/follower/follower.hpp"

namespace truthsayer::properties {

// A profile lists the ways in which an engine's map may differ, and a game shows which of them it
// has: one that takes a departure away, and brings none before it. Each is reported once a game. So
// a version whose map is mended raises no alarm. It holds one game at a time.
class BoardJudge final : public LogSink {
 public:
  BoardJudge(Follower& follower, Profile profile, Set<Reading> chosen)
      : follower_(follower), profile_(std::move(profile)), chosen_(chosen) {}

  void begin(const LogHeader& header) override;
  void entry(const LogEntry& entry) override { log_.emplace_back(entry); }
  void position(int step, const StatedPosition& position) override {
    log_.emplace_back(std::pair(step, std::make_shared<const StatedPosition>(position)));
  }
  void end() override;

 private:
  using Differences = std::vector<const BoardDifference*>;
  void play(Follower& follower, const Differences& differences) const;
  std::map<int, Departure> departures_on(const Differences& differences) const;

  Follower& follower_;
  Profile profile_;
  Set<Reading> chosen_;
  LogHeader header_;
  std::vector<std::variant<LogEntry, std::pair<int, std::shared_ptr<const StatedPosition>>>> log_;
};

}  // namespace truthsayer::properties
