// Our engine beside the model. The engine proposes the windows and what may be done in them; the
// model alone says what is legal and what follows.
#pragma once

#include "components/position.hpp"
#include "engine/core/play.hpp"
#include "model/core/referee.hpp"

namespace truthsayer::properties {

inline constexpr const char* kUnplayable = "the position cannot be played on";

// A turn and a phase as one number that grows through the game.
using Time = int;
inline constexpr Time kTurnLength = 16;
constexpr Time time_of(int turn, Phase phase) {
  return phase == Phase::Setup ? 0 : turn * kTurnLength + static_cast<int>(index_of(phase));
}

// When something may have happened.
struct Period {
  Time from = 0;
  Time until = time_of(kLastTurn, Phase::Mentat);

  static Period of(int turn, Phase phase);  // A turn of 0 and a phase of `None` are unknown.
  bool contains(Time time) const { return from <= time && time <= until; }
};

// Whether the window has each value that is set in the pattern.
bool matches(const Window& pattern, const Window& window);

// A hidden card that was guessed is exchanged for the one that this step turns over. `reveal-storm`
// carries that card in `amount`, which is taken off again.
bool revises(const Table& table, const Step& step);
void revise(Table& table, Step& step);

// The table as a phase begins, with nothing on it that lasts for less.
Table at_rest(Table table);

// The first clause that can call for a window of this site, if it waits for seats.
const model::Clause* opener_of(Site site);

class Lockstep {
 public:
  explicit Lockstep(const Setup& setup);
  explicit Lockstep(const Position& position);

  const engine::Game& game() const { return game_; }
  const model::State& referee() const { return referee_; }
  const Table& table() const { return referee_.table(); }
  const Window& window() const { return engine::window_of(game_); }
  Time time() const { return time_of(table().turn, table().phase); }
  Time next_time() const;  // After the coming `begin-phase`.
  // The clause that calls for the current window, where that is known.
  const model::Clause* owed_by() const;
  // No declaration, battle or auction is under way.
  bool calm() const;

  bool running() const { return snag_ == nullptr && window().site != Site::None; }
  const char* snag() const { return snag_; }  // Why the two cannot go on together.

  model::Objection objection_to(const Action& action) const;
  // Takes a step that the model allows.
  void take(const Action& action);

  void adopt(const Table& table);
  void read_as(Reading reading);

  // Whether the hidden storm card and top Spice card were made up by the follower.
  bool storm_guessed = false;
  bool spice_guessed = false;

 private:
  void admit();
  void set_table(const Table& table);

  engine::Game game_;
  model::State referee_;
  const model::Clause* owed_by_ = nullptr;
  const char* snag_ = nullptr;
};

}  // namespace truthsayer::properties
