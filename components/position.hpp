// A game between two phases: the table, and what the players remember of the play that led there.
// It is a record with no rule in it. Engine and model each start from it by their own code.
#pragma once

#include "components/table.hpp"

namespace truthsayer {

// The panels whose receipt still matters in a later phase of the turn.
inline constexpr Powers kTurnReceipts{Power::IxiansCunning, Power::EcazCunning};

// Gholas, captives and Cunning's Terror tokens need no entry: the table shows them.
struct Memory {
  // For the game.
  int kwisatz_losses = 0;        // Atreides forces lost in battle.
  Leaders killed_before;         // They lie face down when they are killed again.
  Factions leader_revival_open;  // They lost every leader, and some still lie in the Tanks.
  Factions specials_used;        // The special Karama.
  Factions atomics_victims;      // They hold one card fewer.
  Factions wheels;               // The planners of the latest battle, who dial the storm.
  Factions assassinated;         // Those of whose leaders Moritani has assassinated one.
  bool assassination_forfeited = false;
  Factions questioned;  // Through Tupile.
  bool inflation_turned = false;
  Territory last_blow_a = Territory::None;  // Where the next worm of each pile comes up.
  Territory last_blow_b = Territory::None;
  Per<World, Seats> claimants;          // Who has qualified as occupier, the latest last.
  Faction duke_patron = Faction::None;  // The occupier of Ecaz that Duke Vidal has answered to.
  bool duke_captive = false;

  // For this turn.
  bool duke_on_loan = false;
  Per<Faction, Power> receipts = Per<Faction, Power>::filled(Power::None);  // By holder.
  Per<Faction, int> traitors_owed;  // Cards to be drawn in the Mentat Pause.
  Factions newly_allied;
  Territories flips_stopped;  // By Karama: the advisors there stay advisors.
  Factions elite_revived;
  bool swap_used = false;
  Per<Faction, Territories> will_ship;  // Truthtrance answers.
  Per<Faction, Territories> will_not_ship;

  TS_RECORD(Memory, kwisatz_losses, killed_before, leader_revival_open, specials_used,
            atomics_victims, wheels, assassinated, assassination_forfeited, questioned,
            inflation_turned, last_blow_a, last_blow_b, claimants, duke_patron, duke_captive,
            duke_on_loan, receipts, traitors_owed, newly_allied, flips_stopped, elite_revived,
            swap_used, will_ship, will_not_ship)
};

// Chance first labels the Terror tokens that have no label, and draws a storm card that is missing.
struct Position {
  Table table;  // Its turn and phase are those that are about to begin.
  Memory memory;
  bool ambassadors_undrawn = false;  // Chance has yet to draw Ecaz's first supply.

  bool operator==(const Position&) const = default;
  void members(auto&& visit) {
    table.members(visit);
    visit("memory", memory);
  }
  void members(auto&& visit) const {
    table.members(visit);
    visit("memory", memory);
  }
};

}  // namespace truthsayer
