// What the referee remembers of battles and Truthtrance answers, beyond the table.
#pragma once

#include "components/table.hpp"
#include "model/battle/worth.hpp"

namespace truthsayer::model {

// A Truthtrance answer about a plan that was not sealed yet.
struct PlanPromise {
  Option question = Option::None;
  Card card = Card::None;
  Leader leader = Leader::None;
  int dial = 0;
  bool yes = false;
};

struct Combatant {
  List<Option, 2> asked;  // The elements that it has been asked for, in order.
  List<PlanPromise, 4> promises;
  bool ecaz_special = false;
  int aid = 0;  // What its plan asks of CHOAM's pledge.
  bool mix_fixed = false;
  Forces mix;  // The counters behind its dial, by the reading that fixes them in the plan.

  // Fixed as the plans are revealed. Its losses are judged by these, whatever happens in between.
  DialedArmy army;
  int ecaz_forces = 0;  // Beside the dialed army, unless Karama parted them.

  bool calls = false;  // A traitor call in its favour stands.
  bool withdraws = false;
};

// The battle under way.
struct Fight {
  Places field;   // Where the armies stand.
  Places ground;  // The whole territory, or the world.
  std::size_t next_stage = 0;
  Site awaited_site = Site::None;
  Power awaited_power = Power::None;

  Combatant attacker;
  Combatant defender;
  bool aggression_taken = false;  // By Juice of Sapho, from the earlier planner.
  bool foreseen = false;          // Prescience has been declared.
  int population = 0;             // Of the world, as the plans are revealed.
  bool tooth_bites = false;
  Option burner = Option::None;
  bool exploded = false;

  int cyborgs_lost = 0;
  int cards_to_audit = 0;
  Cards audited;
  bool dictated = false;
  Cards given_up;  // By the winner.
  Card salvaged = Card::None;
  bool plans_discarded = false;
  Leader captive = Leader::None;

  bool inspecting = false;
  bool replacing = false;
  int replacements = 0;  // The forces that a Face Dancer may still bring.
};

struct BattleMemory {
  Fight fight;
  Factions wheels;  // The planners of the latest battle; empty until one has been fought.

  // For this turn. A territory goes by its first location.
  Per<Leader, Place> fought_in = Per<Leader, Place>::filled(Place::None);
  Place kwisatz_in = Place::None;
  Per<Faction, Territories> will_ship;
  Per<Faction, Territories> will_not_ship;
  int harkonnen_draws = 0;  // Traitor cards to be replaced in Mentat Pause.
  int moritani_draws = 0;

  int atreides_losses = 0;
  Factions assassinated;
  bool assassins_forfeited = false;
  bool duke_captured = false;  // The Harkonnen hold him as a captive.
};

}  // namespace truthsayer::model
