// What the engine remembers about battles and promises, beyond the table.
#pragma once

#include "components/table.hpp"
#include "engine/battle/army.hpp"

namespace truthsayer::engine {

// A Truthtrance answer about a plan that is not yet sealed.
struct Promise {
  Option question = Option::None;
  Card card = Card::None;
  Leader leader = Leader::None;
  int dial = 0;
  bool yes = false;
  TS_RECORD(Promise, question, card, leader, dial, yes)
};

using Promises = List<Promise, 4>;

struct SideMemory {
  Promises promises;
  Option asked = Option::None;  // The element that `disclose` waits for.
  List<Option, 2> answered;     // In the order first asked.
  bool ecaz_special = false;
  int aid = 0;  // Named with the plan. This and the mix are the only secrets here.
  Forces mix;   // The dialed counters, where they are fixed before the reveal.

  // Fixed by the reveal, so that later changes on a Homeworld cannot alter the casualties.
  Army army;
  int ecaz_forces = 0;  // Beside the dialed army, under Ecaz's advantage.

  bool called_traitor = false;  // A call for this side stands.
  bool tooth_used = false;
  Option burner = Option::None;
  bool leader_killed = false;
  Cards keeps;  // The played cards that `discard-plans` leaves in its hand.
  TS_RECORD(SideMemory, promises, asked, answered, ecaz_special, aid, mix, army, ecaz_forces,
            called_traitor, tooth_used, burner, leader_killed, keeps)
};

// From `choose-battle` until `end-battle`.
struct FightMemory {
  SideMemory attacker;
  SideMemory defender;
  bool sapho = false;  // The later planner in the phase's order is the aggressor.
  bool prescience_used = false;
  int native_bonus = 0;  // Fixed by the reveal.
  bool resolved = false;
  bool audit_begun = false;
  bool audit_paid = false;
  bool dictated = false;
  bool cards_put_away = false;
  Leader captive = Leader::None;
  int cyborgs_lost = 0;
  int dancer_room = 0;  // How many forces a Face Dancer may still bring in.
  TS_RECORD(FightMemory, attacker, defender, sapho, prescience_used, native_bonus, resolved,
            audit_begun, audit_paid, dictated, cards_put_away, captive, cyborgs_lost, dancer_room)
};

struct BattleMemory {
  FightMemory fight;
  Factions wheels;  // The planners of the latest battle; nobody before the first.

  // In this Battle phase. A territory is named by its first location.
  Per<Leader, Place> fought_in = Per<Leader, Place>::filled(Place::None);
  Place kwisatz_in = Place::None;

  int atreides_losses = 0;
  Factions assassinated;
  bool assassination_forfeited = false;
  int harkonnen_replacements = 0;  // Traitor cards owed in this turn's Mentat Pause.
  int moritani_replacements = 0;

  // This turn's Truthtrance answers about shipments.
  Per<Faction, Territory> will_ship = Per<Faction, Territory>::filled(Territory::None);
  Per<Faction, Territories> will_not_ship;
  bool duke_captured = false;  // The Harkonnen hold him as a captive.
  TS_RECORD(BattleMemory, duke_captured, fight, wheels, fought_in, kwisatz_in, atreides_losses,
            assassinated, assassination_forfeited, harkonnen_replacements, moritani_replacements,
            will_ship, will_not_ship)
};

}  // namespace truthsayer::engine
