// One game, played by the engine with the model as referee.
#pragma once

#include <stdexcept>

#include "components/position.hpp"
#include "engine/core/play.hpp"
#include "model/core/referee.hpp"
#include "properties/referee/violation.hpp"

namespace truthsayer::properties {

// No real game comes near this many steps.
inline constexpr int kMostSteps = 50000;

// What engine and model say of an action; `Disputed` if they differ.
enum class Opinion : std::uint8_t { Legal, Illegal, Disputed };

// After the first violation, nothing more is played.
class Match {
 public:
  explicit Match(const Setup& setup);
  explicit Match(const Position& position);

  const engine::Game& game() const { return game_; }
  const model::State& referee() const { return referee_; }
  const model::Inventory& inventory() const { return inventory_; }
  const Table& table() const { return game_.table; }
  const Window& window() const { return engine::window_of(game_); }
  int steps() const { return steps_; }
  const model::Fired& fired() const { return fired_; }  // In the last step.
  const std::optional<Violation>& violation() const { return violation_; }
  bool running() const { return !violation_ && !engine::is_over(game_); }

  // Takes the step if both sides allow it, and checks all that follows. False if it was not taken.
  bool play(const Action& action);
  // Plays the engine's default, which must be legal.
  void play_default(const Action& action);
  // Without taking the step: both sides judge it alike, it is on offer if it is legal, and it
  // changes nothing if it is not. True if it is legal.
  bool probe(const Action& action);
  // Only the first of those, which is quick, and with no record. `why` gets the model's objection.
  Opinion opinion_of(const Action& action, model::Objection* why = nullptr) const;
  // Goes on from what should be the same game, as after a save.
  void go_on_from(const engine::Game& game) { game_ = game; }

  // For checks made from outside.
  void fail(Invariant invariant, std::string_view clause, Faction seat, std::string detail,
            const Step& step);
  // Runs a check, and makes a violation of any exception that the engine or the model throws.
  void guard(const Step& step, const auto& check) {
    try {
      check();
    } catch (const std::logic_error& error) {
      fail(Invariant::NeverStuck, "flow.windows", step.action.seat,
           std::string("internal error: ") + error.what(), step);
    }
  }

 private:
  bool agree(engine::Refusal refusal, model::Objection objection, const Step& step);
  void judge(const Step& step);
  void check_position(const Step& step);
  void check_next_window(const Step& step);
  void check_receipts(const Step& step);
  void check_permits(const Step& step);

  // Each begins with its table, and the two are compared at every step, a cache line at a time.
  alignas(64) engine::Game game_;
  alignas(64) model::State referee_;
  model::Inventory inventory_;
  model::Fired fired_;
  int steps_ = 0;
  std::optional<Violation> violation_;
};

}  // namespace truthsayer::properties
