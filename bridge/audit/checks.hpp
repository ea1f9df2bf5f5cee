// The model's invariants and change rules, applied to what another engine reports.
#pragma once

#include "bridge/audit/findings.hpp"

namespace truthsayer::bridge {

// One position under audit.
struct Audit {
  const Roster& roster;
  const Snapshot& now;
  const Rulings& rulings;
  Findings& findings;
};

using Stock = std::set<std::string>;

// `starred` is how many of the faction's counters are elite.
void check_counters(const Audit& audit, Faction seat, int starred);
// Each card of the stock is in exactly one zone, and there is no other.
void check_deck(const Audit& audit, const std::string& deck, const Stock& stock);
// What needs no stock: spice, alliances, hands, Homeworld sides.
void check_position(const Audit& audit);
void check_change(const Audit& audit, const Snapshot& before);

// For the optional members of a trace. `before` is null at the first snapshot.
void check_receipts(const Audit& audit, const Snapshot* before);
void check_views(const Audit& audit);

// Whether the model has this receipt in effect at this moment.
bool is_live(const Receipt& receipt, const Snapshot& now, const Rulings& rulings);

}  // namespace truthsayer::bridge
