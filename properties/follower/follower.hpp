// Follows another engine's games, and has the model judge them. It knows no engine.
#pragma once

#include <memory>

#include "properties/follower/findings.hpp"
#include "properties/follower/log.hpp"
#include "properties/follower/profile.hpp"

namespace truthsayer::properties {

// Moves are judged when the next position arrives, and the rest at `end`.
class Follower final : public LogSink {
 public:
  // The chosen readings override the profile's and the game's own.
  explicit Follower(Profile profile, Set<Reading> chosen = {});
  ~Follower() override;

  void begin(const LogHeader& header) override;
  void entry(const LogEntry& entry) override;
  void position(int step, const StatedPosition& position) override;
  void end() override;

  // A departure of the last game that was found from outside.
  void file(Departure departure);

  const Findings& findings() const;
  int departures_in_game() const;  // Those not accepted, since `begin`.

 private:
  struct Thread;
  std::unique_ptr<Thread> thread_;
};

}  // namespace truthsayer::properties
