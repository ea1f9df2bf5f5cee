// Treachery cards that are played, taken, given or discarded as free actions.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

inline void pass_card(State& state, Card card, Faction from, Faction to) {
  state.ledger.move_card(card, {CardAt::Hand, from}, {CardAt::Hand, to});
}

}  // namespace truthsayer::model
