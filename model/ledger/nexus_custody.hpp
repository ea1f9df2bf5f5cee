// The ledger's steps for Nexus cards and alliances. They take bare pieces so that the explorer can
// run them millions of times; rules reach them through the Ledger, which alone holds their pieces.
#pragma once

#include "components/table.hpp"
#include "model/core/clause.hpp"

namespace truthsayer::model {

// Rebuilds an empty deck first.
Objection draw_nexus(Pieces& pieces, const Rulings& rulings, Faction seat, Faction card);
// Whatever the seat holds.
Objection discard_nexus(Pieces& pieces, const Rulings& rulings, Faction seat);
// Both forfeit their Nexus cards.
Objection form_alliance(Pieces& pieces, const Rulings& rulings, Faction one, Faction other);
void leave_alliance(Pieces& pieces, Faction seat);

}  // namespace truthsayer::model
