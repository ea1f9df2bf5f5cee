// The custody of Moritani's Terror tokens.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

extern const Clause kMoritaniCunning;

// Owes one `label-terror` for each unlabelled token.
void owe_terror_labels(State& state);

// Takes a token off the board, or from before the shield, and relabels the whole supply.
void return_terror_to_supply(State& state, Terror face, TerrorAt from);

// Takes a revealed token off the board, to `Extorting` or `Removed`.
void lift_revealed_terror(State& state, Terror face, TerrorAt to);

// Owes `terror` if the entry calls for it.
void owe_terror(State& state, Entry& entry);
// Owes it again, once a token's effects are over, if the entry may set off another.
bool owe_more_terror(State& state, Entry& entry);

// Where a token lies; nowhere if it is not on the board.
Territory terror_site(const Table& table, Terror face);
Terrors terror_in(const Table& table, Territory territory);

// Judges a record of Cunning permits, each a label and a territory, by the referee's own: every one
// must be live, and every token outside the printed strongholds must have one.
Objection check_terror_permits(const State& state, const List<TerrorToken, 6>& recorded);

}  // namespace truthsayer::model
