// What the referee remembers about shipments, moves and entries beyond the position.
#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

enum class EntryStage : std::uint8_t {
  Intrusion,
  Ambassador,
  Redraw,
  Terror,
  MoreTerror,
  Accompany
};

// An arrival that has not had all its answers yet.
struct Entry {
  Faction entrant = Faction::None;
  Place place = Place::None;
  int forces = 0;  // A hidden No-Field counts as one.
  bool off_planet = false;
  bool by_richese_ally = false;
  std::uint8_t stages_done = 0;
  Faction envoy = Faction::None;  // The Ambassador whose effect is being chosen.
  Faction beneficiary = Faction::None;
  bool redraw = false;  // It was the fifth.
  bool lend_duke = false;
  Terror chosen = Terror::None;  // Named by Enemy of My Enemy.
  bool terror_begun = false;     // An offer has been made, or a token revealed.
  bool terror_goes_on = false;   // A token has just been revealed.
  int reveals_left = 0;
};

// One seat's `ship` window and the `move` window after it.
struct Leg {
  bool second = false;  // Opened by Guild Cunning.
  bool shipped = false;
  bool stopped = false;    // The declared shipment met the Guild's special Karama.
  bool sponsored = false;  // By another seat's Karama.
  Option passage = Option::None;
  NoField lent = NoField::None;
  int moves = 0;
  bool hajr = false;
  bool hajr_first = false;  // It was played before the shipment,
  bool ship_waits = false;  // and `ship` has yet to go on after its move.
  bool kulon = false;
  int ornithopter = 0;  // The groups that the card was played for.
  Detachment moved;     // The last group that moved, where it now stands.
  bool token_moved = false;
};

struct Blockade {
  Faction target = Faction::None;
  Territory territory = Territory::None;
  bool operator==(const Blockade&) const = default;
};

// The Shipment and Movement phase of this turn.
struct ShipmentPhase {
  Faction mover = Faction::None;
  Factions gone;     // Their turns have ended.
  Factions shipped;  // They have shipped, or their `ship` window has closed.

  bool guild_chooses = false;
  Territories joined;       // Entered by the mover during its turn.
  Territories befriended;   // Where it then took Moritani's offer of an alliance.
  Territories accompanied;  // By an advisor.
  List<Blockade, 16> blockades;
  Leg leg;
};

struct MovementMemory {
  ShipmentPhase phase;
  List<Entry, 12> entries;    // The innermost last.
  Territories escorts;        // Where an advisor has accompanied a shipment this turn.
  Territories flips_stopped;  // By Karama, for this turn.
  int ambassadors_placed = 0;
  Terrors permits;  // The tokens that lie where Moritani Cunning put them.
  Factions extortion_asked;
  bool extortion_paid = false;
};

}  // namespace truthsayer::model
