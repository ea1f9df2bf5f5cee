// The counters that a dial can stand for, and the `casualties` and `strength` queries.
#pragma once

#include <optional>
#include <vector>

#include "components/setup.hpp"
#include "model/battle/worth.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::model {

// Whether some of the army's counters make this dial, in halves, with this support.
bool can_dial(const DialedArmy& army, int dial, int support, const Rulings& rulings);
// Whether exactly these do.
bool pays_for_dial(const DialedArmy& army, Forces lost, int dial, int support,
                   const Rulings& rulings);

// The physical losses that a legal dial and its support leave open.
struct LossSpread {
  int mixes = 0;
  int fewest = kCountersPerFaction;
  int most = 0;
  Forces plainest;  // The most normal counters, and with those the most elite.
};
LossSpread spread_of_losses(const DialedArmy& army, int dial, int support, const Rulings& rulings);

// A battle as a query describes it. An effect that belongs to another faction does nothing.
struct BattleQuery {
  Mode mode = Mode::Basic;
  Faction faction = Faction::None;
  Faction opponent = Faction::None;
  bool ixian_cunning = false;
  bool emperor_cunning = false;
  bool salusa_high = false;
  bool salusa_occupied = false;
};

// Nothing if the army is no army or could not have played its Cunning.
std::optional<DialedArmy> army_in(const BattleQuery& query, Forces forces, const Rulings& rulings,
                                  Fired* fired = nullptr);

// Every loss that pays for the dial, in halves, sorted by normal and then elite counters. Empty if
// the plan is illegal, as it is when the army is no army or could not have played its Cunning.
std::vector<Forces> ask_casualties(const BattleQuery& query, Forces army, int dial, int support,
                                   const Rulings& rulings);

struct ArmyStrength {
  int halves = 0;
  int cost = 0;
  bool operator==(const ArmyStrength&) const = default;
};

// The whole army dialed, with Emperor Cunning on the five counters where it does most. Nothing if
// the army is no army or could not have played its Cunning.
std::optional<ArmyStrength> ask_strength(const BattleQuery& query, Forces paid, Forces unpaid,
                                         const Rulings& rulings);

}  // namespace truthsayer::model
