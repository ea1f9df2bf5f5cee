// A slice of one battle's preparation. Responses nest, the innermost first; within that, every
// window that the referee admits is opened, and every candidate action that it allows is taken.
#pragma once

#include "properties/exploration/state_slice.hpp"

namespace truthsayer::properties::exploration {

class BattleSlice : public StateSlice {
 protected:
  // What the seat might try at the window, besides passing and Karama.
  virtual std::vector<Action> candidates(const State& state, const Window& window,
                                         Faction seat) const = 0;
  virtual void note_step(const State& before, const Step& step, const State& after) = 0;

  // The Atreides, with one counter, attack this army in an Advanced game with Nexus cards.
  static State battle_against(Faction defender, Forces army, int seats, const Rulings& rulings);

 private:
  void make_steps(const State& from) final;
  void try_window(const State& from, const Window& window);
  std::vector<Action> actions_at(const State& state, const Window& window) const;
};

}  // namespace truthsayer::properties::exploration
