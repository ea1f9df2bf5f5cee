// Plays a real, refereed game from set-up for a test. Chance is an action, so nothing is staged:
// a test names the cards that it needs, and everything else takes its default.
#pragma once

#include <gtest/gtest.h>

#include "engine/core/view.hpp"
#include "properties/cases/run.hpp"

namespace truthsayer {

// A window to wait for. Fields left empty match anything.
struct Stop {
  Site site = Site::None;
  Faction subject = Faction::None;
  Power power = Power::None;
  Phase phase = Phase::None;
  int turn = 0;
};

// A violation, a refused action or a window that never comes throws, and so fails the test.
class Scenario {
 public:
  explicit Scenario(const Setup& setup) : run_(setup) {}

  const Table& table() const { return run_.match().table(); }
  const Player& operator[](Faction seat) const { return table()[seat]; }
  const Window& window() const { return run_.match().window(); }
  const engine::Game& game() const { return run_.match().game(); }
  const model::State& referee() const { return run_.match().referee(); }
  engine::View view(Faction seat) const { return engine::view_of(game(), seat); }
  std::int64_t fired(std::string_view clause) const;

  // Takes defaults until the game stands at such a window, which may be the current one.
  Scenario& until(const Stop& stop);
  // The same, but gives up when the current phase ends.
  bool opens_this_phase(const Stop& stop);
  Scenario& take_default();
  // Takes defaults until the next open window or the end of the game: all responses pass.
  Scenario& settle();

  // Takes the action here. Every seat's privacy and a save round trip are checked around it.
  Scenario& play(const Action& action);
  // Waits for the verb's own window to await the action's seat, then plays it.
  Scenario& next(const Action& action);
  // Waits for a chance step and decides it. The verb may be left out.
  Scenario& deal(const Stop& stop, Action outcome);
  // Whether engine and model both allow the action here. Nothing changes.
  bool allows(const Action& action);

  // Shorthand for what many tests need first. Call them in the order of play.
  Scenario& deal_card(Faction seat, Card card);  // Its starting card.
  Scenario& ally(Faction one, Faction other);    // Draws a worm at the next blow after turn 1.
  Scenario& draw_nexus(Faction seat, Faction card);
  Scenario& buy(Faction seat, Card card,
                int price = 1);  // The first lot of the next Bidding phase.
  Scenario& ship(Faction seat, Forces forces, Place to);  // From its reserves or its first world.

  // From now on the Atreides' look at the Spice deck shows a worm, so that `ally` can draw one.
  Scenario& foresee_worms();

 private:
  bool stands_at(const Stop& stop) const;
  void require_no_violation() const;

  properties::Run run_;
  bool foresees_worms_ = false;
};

}  // namespace truthsayer
