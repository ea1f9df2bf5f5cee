// Privacy at one moment, for a seat or a spectator. twin.hpp carries it on through time.
#pragma once

#include "engine/core/view.hpp"
#include "model/turn/rightful_view.hpp"
#include "properties/referee/match.hpp"

namespace truthsayer::properties {

// In words; nothing if there is none.
using Leak = std::optional<std::string>;

// Between two games that the viewer may not tell apart.
Leak leak_between(const engine::View& one, const engine::View& other);
Leak leak_in_reply(const engine::Game& one, const engine::Game& other, const Action& action);

// Holds the game against the model, and against two more in which the viewer's unknowns are dealt
// afresh. `shuffle` selects those.
class Look {
 public:
  Look(const Match& match, Faction viewer, int shuffle);

  // The view is exactly what the rules show, and is the same in every deal.
  Leak at_view();
  // The log entry is exactly what the rules let the viewer hear, and if the action is the viewer's
  // own, then the reply is the same in every deal. It need not be legal.
  Leak at_action(const Action& action) const;
  // Those that have shown the viewer something.
  const model::Fired& clauses() const { return clauses_; }

 private:
  const Match& match_;
  Faction viewer_;
  engine::Game redealt_;
  engine::Game scrambled_;
  model::Fired clauses_;
};

void report(Match& match, const Leak& leak, Faction viewer, const Step& step);

}  // namespace truthsayer::properties
