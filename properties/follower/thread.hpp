// The follower's own state. follower.cpp keeps the thread, and judging.cpp rules on what it meets.
#pragma once

#include "properties/follower/follower.hpp"
#include "properties/follower/minutes.hpp"
#include "properties/follower/walk.hpp"

namespace truthsayer::properties {

inline constexpr const char* kAfterDeparture = "it depends on a move that departs";
inline constexpr const char* kBesideUntranslated = "it depends on an untranslated move";

inline bool is_attempt(const LogEntry& entry) {
  return entry.kind == EntryKind::Refused || entry.kind == EntryKind::Allowed;
}

// One game, as far as it has been followed.
struct Follower::Thread {
  Thread(Profile profile, Set<Reading> readings) : minutes(std::move(profile)), chosen(readings) {}

  void begin(const LogHeader& header);
  void add(const LogEntry& entry);
  void reach(int step, const StatedPosition* position);

  void try_to_follow(int step, const StatedPosition* position);
  void follow_to(int step, const StatedPosition* position);
  Walk place_every_move();
  bool rule_on_unplaced(const Walk& walk);
  void judge_attempts(const Walk& walk, std::size_t length, bool is_last);
  void report_outcome(const Walk& walk, int step, StatedPosition theirs);
  void report_unasked(const Walk& walk, std::size_t length);
  void report_omission(const Walk& walk, int step);
  void report(Departure departure, int step, std::span<const Step> steps, const Action& disputed);
  // Why a window that is missing or left over there would prove nothing; null if it would.
  const char* doubt_at(const Lockstep& there) const;
  void anchor_here();
  void count_moves(const Walk& walk, const char* doubt);
  void carry_over(const Walk& walk, std::size_t length);
  void adopt(const StatedPosition& position);
  void lose_thread(const char* reason);
  void restart_at(const StatedPosition& position, const Memory& memory);
  StatedPosition comparable_part(const StatedPosition& position) const;

  Minutes minutes;
  Set<Reading> chosen;
  Memory first_memory;
  Set<Site> always_asked;
  std::vector<Errand> declined;  // The recorded passes at those, until their windows are met.
  int last_move_step = 0;
  std::optional<Lockstep> game;
  std::optional<Lockstep> anchor;  // Before this phase, or where a position was last adopted.
  std::vector<Step> since_anchor;
  bool records_passes = false;  // This game's log has had one at a seat's turn.
  bool untouched = true;        // Nothing has been played yet.
  int last_step = 0;            // Of the last position.

  // Since the last position, and what was carried over from before it.
  std::vector<LogEntry> entries;
  std::vector<bool> counted;
  Stretch stretch;
  std::size_t carried = 0;  // How many of the errands were carried over.

  const char* lost = nullptr;     // Why nothing can be followed until the next phase.
  const char* tainted = nullptr;  // Why the next position proves nothing if it differs.
  Factions departed;              // The seats whose illegal moves have tainted it,
  std::size_t sound_entries = 0;  // and how many entries came before the first.
  const char* shaken = nullptr;   // Why the windows of this phase may no longer be theirs.
  Time shaken_at = 0;
  // What the rules work out afresh after each step, and the engine has otherwise.
  Members in_dispute;
};

}  // namespace truthsayer::properties
