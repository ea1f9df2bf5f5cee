// Finds the steps that lead from one position, through the recorded moves, to the next.
#pragma once

#include <climits>
#include <optional>
#include <vector>

#include "properties/follower/lockstep.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::properties {

enum class Need : std::uint8_t {
  Must,     // A move.
  Hint,     // A pass.
  Advance,  // Waits for its window.
  Maybe,    // Played only to make the position agree.
  Dropped,
};

struct Errand {
  Deed deed;
  Period period;
  Need need = Need::Must;
  bool mended = false;    // It is illegal, and the nearest legal action stands in for it.
  std::size_t entry = 0;  // Which of the caller's entries it came from.
};

struct Draw {
  Deed deed;
  Time until = INT_MAX;
};

// What the record says between two positions.
struct Stretch {
  std::vector<Errand> errands;
  std::vector<Draw> draws;
  const StatedPosition* goal = nullptr;  // Without one, the walk ends with the last move.
  bool lenient = false;                  // Even battles and storm dials may be made up.
};

// Whether the deed may be played before moves that the record has ahead of it.
bool may_overtake(const Deed& deed);

inline constexpr int kNone = -1;

struct Stride {
  Step step;
  int errand = kNone;
  int draw = kNone;
};

struct Walk {
  explicit Walk(const Lockstep& start) : end(start) {}

  Lockstep end;
  std::vector<Stride> strides;
  int unplaced = 0;  // Moves for which no window was found.
  // After how many strides the table was closest to the goal, with every move placed.
  std::optional<std::size_t> closest;
  std::size_t stays_until = 0;  // And for how long it stayed as it was then.
  int distance = INT_MAX;
  bool tied = false;  // A later table was as close.

  bool arrived() const { return unplaced == 0 && distance == 0; }
  std::optional<std::size_t> stride_of(std::size_t errand) const;
};

// Takes the first choice at every window, for at most so many steps.
Walk first_walk(const Lockstep& start, const Stretch& stretch, std::size_t most_steps = 4000);

// The first walk if it arrives; otherwise the best that a bounded search finds.
Walk best_walk(const Lockstep& start, const Stretch& stretch);

// The game after the first `count` strides.
Lockstep after(const Lockstep& start, const Walk& walk, std::size_t count);

// One step that no seat chose: a pass, a procedure, or a draw. Nothing at a window that refuses
// Pass, and at the end of the phase unless `until` lies beyond it.
std::optional<Step> take_silent_step(Lockstep& game, const Stretch& stretch, Time until);

}  // namespace truthsayer::properties
