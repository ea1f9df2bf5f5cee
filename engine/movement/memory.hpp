// What the engine remembers about shipments, moves, entries and Terror tokens.
#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

// An arrival whose consequences are still being played out.
struct Entry {
  Faction entrant = Faction::None;
  Place place = Place::None;
  int forces = 0;                      // As the table sees them: a hidden No-Field is one.
  Faction ambassador = Faction::None;  // The one whose effect is being resolved,
  Faction favoured = Faction::None;    // and who gets that effect.
  bool offers_duke = false;            // With the alliance that Ecaz proposes.
  int terror = 0;  // The label of the token that Moritani last revealed, or named for an alliance.
  TS_RECORD(Entry, entrant, place, forces, ambassador, favoured, offers_duke, terror)
};

// One `move` window.
struct Moves {
  int left = 0;
  int made = 0;
  bool hajr = false;
  bool kulon = false;
  int ornithopter = 0;  // The number of groups that the card was played for.
  // Where the first group went, and what it was: the Ornithopter's second must be another.
  Place first_place = Place::None;
  Forces first_forces;
  bool first_no_field = false;
  TS_RECORD(Moves, left, made, hajr, kulon, ornithopter, first_place, first_forces, first_no_field)
};

// One seat's shipment and moves, from `begin-turn` until `end-turn`.
struct SeatTurn {
  Faction seat = Faction::None;
  bool shipment_over = false;     // It has shipped, been stopped, or let its `ship` window close.
  bool second = false;            // The extra shipment of Guild Cunning has begun.
  Option passage = Option::None;  // The price that high Junction offers it.
  NoField lent = NoField::None;
  bool sponsored = false;  // Another seat has spent a Karama on its shipment.
  Territories entered;
  Moves moves;
  TS_RECORD(SeatTurn, seat, shipment_over, second, passage, lent, sponsored, entered, moves)
};

// Lets one labelled Terror token lie where Moritani Cunning put it, until it leaves.
struct TerrorPermit {
  int label = 0;
  Territory territory = Territory::None;
  TS_RECORD(TerrorPermit, label, territory)
};

// Lasts until the last seat's turn in one Shipment and Movement phase has ended.
struct ShipmentRound {
  Factions finished;
  bool guild_chooses = false;        // The Guild takes its turn when it likes.
  Per<Faction, Territories> barred;  // By Baliset.
  Territories accompanied;           // The advisors there came with a shipment and cannot flip.
  Territories followed_into;         // By an advisor with a shipment, wherever it is now.
  TS_RECORD(ShipmentRound, finished, guild_chooses, barred, accompanied, followed_into)
};

struct MovementMemory {
  ShipmentRound round;
  int last_round = 0;  // The latest game turn in which every seat has had its turn.
  SeatTurn current;
  List<Entry, 12> entries;     // The innermost last.
  int ambassadors_placed = 0;  // In the open `place-ambassador` window.
  int placing = 0;             // The label of the Terror token in a declared placement.
  bool extortion_paid = false;
  List<TerrorPermit, 6> permits;
  TS_RECORD(MovementMemory, round, last_round, current, entries, ambassadors_placed, placing,
            extortion_paid, permits)
};

}  // namespace truthsayer::engine
