// Actions that are almost legal. They do not come from the engine's offers, so they can also show a
// legal action that the engine fails to offer.
#pragma once

#include "components/dice.hpp"
#include "components/table.hpp"

namespace truthsayer::properties {

// The latest action of each verb that was accepted, in this game or an earlier one.
class Echoes {
 public:
  void remember(const Action& action) { latest_[action.verb] = action; }
  const Action& latest(Verb verb) const { return latest_[verb]; }

  // An earlier action, or one that is made up, tried here with some seat's own pieces.
  Action recall(const Table& table, const Window& window, Dice& dice) const;
  // The same for one verb and one seat.
  Action adapt(Verb verb, Faction seat, const Table& table, Dice& dice) const;
  // The free actions that were last taken with a card that this seat now holds, and one other that
  // this seat has taken.
  Verbs within_reach(const Table& table, Faction seat, Dice& dice) const;

 private:
  Per<Verb, Action> latest_;
};

Places places_held(const Table& table, Faction seat);

// The same action with one field changed.
Action mutate(Action action, const Table& table, Dice& dice);

// Any other card, token or number in place of a chance outcome.
Action mutate_chance(Action outcome, Dice& dice);

}  // namespace truthsayer::properties
