// Keeps the count of what was judged and what was not, and files departures under their causes.
#pragma once

#include "properties/follower/findings.hpp"
#include "properties/follower/profile.hpp"

namespace truthsayer::properties {

class Minutes {
 public:
  explicit Minutes(Profile profile) : profile_(std::move(profile)) {}

  const Profile& profile() const { return profile_; }
  const Findings& findings() const { return findings_; }
  int departures_in_game() const { return departures_in_game_; }

  void begin_game(const LogHeader& header);
  void end_game();

  void recorded(const LogEntry& entry);
  void judged(const LogEntry& entry);
  void unjudged(const LogEntry& entry, std::string_view reason);
  // A legal move counts as judged only once forces, spice and hands have been compared after it.
  void placed(const LogEntry& entry);
  void compared(Members members);
  void not_compared(std::string_view reason);

  void unchecked(const std::string& feature);
  // `evidence` is null for a departure that no steps show.
  void file(Departure departure, std::shared_ptr<const Evidence> evidence);

 private:
  void count_unjudged(std::string key, int moves, int step);

  Profile profile_;
  Findings findings_;
  std::string file_;
  int departures_in_game_ = 0;
  int awaiting_ = 0;  // Moves that are placed.
  int awaiting_since_ = 0;
  Members compared_since_;
  Members compared_in_game_;
};

}  // namespace truthsayer::properties
