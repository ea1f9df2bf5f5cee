// The part of a position that is not a piece: dials, pointers, and what is said or shown.
#pragma once

#include "components/action.hpp"
#include "components/setup.hpp"

namespace truthsayer {

#define TS_PHASES(X) \
  X(Setup, "setup") \
  X(Storm, "storm") \
  X(SpiceBlow, "spice-blow") \
  X(Charity, "charity") \
  X(Bidding, "bidding") \
  X(Revival, "revival") \
  X(Shipment, "shipment-and-movement") \
  X(Battle, "battle") \
  X(Collection, "spice-collection") \
  X(Mentat, "mentat-pause")
TS_IDS(Phase, TS_PHASES)

inline constexpr int kLastTurn = 10;

// The last thing that a seat was shown in private. A new glimpse replaces the whole record.
struct Glimpse {
  Power power = Power::None;
  Faction about = Faction::None;  // Whose secret it was; nobody for a deck or a lot.
  SpiceCard spice_card = SpiceCard::None;
  int number = 0;
  int count = 0;
  Cards cards;
  Leaders leaders;
  TS_RECORD(Glimpse, power, about, spice_card, number, count, cards, leaders)
};

// From a lot's opening until it is sold or goes back; empty otherwise.
struct Auction {
  Power source = Power::None;    // bid.auction, richese.cache or richese.black-market.
  Option method = Option::None;  // open-auction for an ordinary lot.
  Faction high_bidder = Faction::None;
  int bid = 0;
  TS_RECORD(Auction, source, method, high_bidder, bid)
};

// The cards named in a plan stay in the hand until `discard-plans`.
struct Plan {
  Leader leader = Leader::None;
  Card hero = Card::None;
  Card weapon = Card::None;
  Card defense = Card::None;
  bool kwisatz = false;
  int dial = 0;  // In halves.
  int support = 0;
  TS_RECORD(Plan, leader, hero, weapon, defense, kwisatz, dial, support)
};

// An order given by Voice.
struct Command {
  Option kind = Option::None;
  Card card = Card::None;  // With `named-card`.
  bool forbidden = false;
  TS_RECORD(Command, kind, card, forbidden)
};

struct Side {
  Faction faction = Faction::None;  // Who makes the plan.
  Faction partner = Faction::None;  // The other member, where Ecaz and its ally are both there.
  Command voice;                    // Given to this side; set when the Voice resolves uncancelled.
  Options disclosed;                // The elements of its plan that it has answered for.
  Plan disclosure;                  // Those answers; the other elements stay empty.
  bool exposed = false;             // To the Atreides special Karama.
  bool sealed = false;
  Plan plan;
  TS_RECORD(Side, faction, partner, voice, disclosed, disclosure, exposed, sealed, plan)
};

// From `choose-battle` until `end-battle`; empty otherwise.
struct Battle {
  Place place = Place::None;  // As chosen.
  Side attacker;  // The side that chose it, even if Sapho makes the other the aggressor.
  Side defender;
  bool revealed = false;
  Faction winner = Faction::None;  // Set by `resolve-battle`.
  TS_RECORD(Battle, place, attacker, defender, revealed, winner)
};

#define TS_KWISATZ(X) \
  X(Dormant, "dormant") \
  X(Ready, "ready") \
  X(Dead, "dead")
TS_IDS(Kwisatz, TS_KWISATZ)

#define TS_INFLATION(X) \
  X(Unused, "unused") \
  X(Double, "double") \
  X(Cancel, "cancel") \
  X(Gone, "gone")
TS_IDS(Inflation, TS_INFLATION)

struct Prediction {
  Faction winner = Faction::None;
  int turn = 0;
  TS_RECORD(Prediction, winner, turn)
};

struct Markers {
  Setup setup;
  Factions seated;
  int turn = 1;
  Phase phase = Phase::Setup;
  Factions winners;

  int storm = 1;           // Its sector.
  int storm_card = 0;      // From `draw-storm` until `reveal-storm`.
  int storm_distance = 0;  // From `reveal-storm` until `move-storm`.
  bool shield_wall_down = false;
  Place hms_pointer = Place::None;
  Territory atomics = Territory::None;  // Where Moritani's Atomics went off.
  Per<Place, std::int16_t> ground_spice;
  Territories advisors;  // Where the Bene Gesserit have forces and those are advisors.

  Worlds low_worlds;  // The cards in play that lie low face up, by native population alone.
  Per<World, Faction> occupiers = Per<World, Faction>::filled(Faction::None);

  Per<Faction, int>
      pledges;  // What each lets its ally spend; trimmed to its spice after every step.
  Per<Faction, int>
      dials;  // A storm dial until `reveal-storm`; a silent bid until the last one is in.
  Per<Faction, Glimpse> glimpses;
  Leaders shown_traitors;  // Held Traitor cards that have been called, or revealed as Face Dancers.
  Leaders face_down;       // Leaders that lie face down in the Tanks.
  Prediction prediction;
  Kwisatz kwisatz = Kwisatz::Dormant;
  Inflation inflation = Inflation::Unused;
  Auction auction;
  Battle battle;

  bool advanced() const { return setup.mode == Mode::Advanced; }
  bool uses(Module module) const { return setup.modules.contains(module); }
  bool seats(Faction faction) const { return seated.contains(faction); }
  bool reads(Reading reading) const { return setup.rulings.has(reading); }

  TS_RECORD(Markers, setup, seated, turn, phase, winners, storm, storm_card, storm_distance,
            shield_wall_down, hms_pointer, atomics, ground_spice, advisors, low_worlds, occupiers,
            pledges, dials, glimpses, shown_traitors, face_down, prediction, kwisatz, inflation,
            auction, battle)
};

}  // namespace truthsayer
