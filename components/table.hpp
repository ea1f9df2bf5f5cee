// A position: where every piece lies. It is a record with no rule in it.
//
// Each zone is stored apart, so a piece can really be lost or doubled and the invariants can fail.
// A shuffled deck is a set; the order comes out in the chance steps that draw from it.
#pragma once

#include "components/board.hpp"
#include "components/homeworlds.hpp"
#include "components/markers.hpp"

namespace truthsayer {

struct Player {
  Faction ally = Faction::None;
  int spice = 0;
  int bribes = 0;  // In front of the shield.
  Cards hand;
  Leaders traitors;  // For the Tleilaxu, Face Dancers.
  Leaders leaders;   // Alive and in its service: captives, gholas and Duke Vidal too.
  Factions nexus;
  Techs techs;
  Per<Place, Forces> forces;  // The forces behind a hidden No-Field are still in reserve.
  TS_RECORD(Player, ally, spice, bribes, hand, traitors, leaders, nexus, techs, forces)
};

// A draw takes the front of `top`, else any of `deck`, else the front of `bottom`. When all three
// are empty, that same step first turns `discard` into `deck`.
struct TreacheryZones {
  List<Card, 16> top;
  Cards deck;
  List<Card, 12> bottom;
  Cards discard;    // Face up.
  Cards removed;    // Out of the game.
  Cards played;     // Played as Karama and not yet spent.
  Cards inspected;  // Drawn for the Ixians to look at.
  Cards cache;
  List<Card, 8> row;  // Ordinary lots to come, the next one in front.
  Cards lot;          // On auction now.
  TS_RECORD(TreacheryZones, top, deck, bottom, discard, removed, played, inspected, cache, row, lot)
};

// A draw or peek takes `next`, else any of `deck`. When both are empty, that same step first turns
// both piles into `deck`.
struct SpiceZones {
  SpiceCards next;  // The top card, once it has been peeked at.
  SpiceCards deck;
  SpiceCards pile_a;
  SpiceCards pile_b;
  SpiceCards aside;  // The worms of turn 1, and a waiting Sandtrout.
  TS_RECORD(SpiceZones, next, deck, pile_a, pile_b, aside)
};

// A draw takes any of `deck`; when it is empty, that same step first turns `under` into `deck`.
// Shuffling a card in also shuffles `under` in.
struct TraitorZones {
  Leaders deck;
  Leaders under;
  Leaders aside;  // Face up and out of play.
  TS_RECORD(TraitorZones, deck, under, aside)
};

struct LeaderZones {
  Leaders tanks;
  Leaders aside;  // Duke Vidal, who is in play when Ecaz or Moritani is seated.
  TS_RECORD(LeaderZones, tanks, aside)
};

// A draw from an empty deck first turns `discard` into `deck`, in the same step.
struct NexusZones {
  Factions deck;
  Factions discard;
  TS_RECORD(NexusZones, deck, discard)
};

// The label is the public name of a face-down token. Labels count up from 1 and are never reused.
struct TerrorToken {
  Terror face = Terror::None;
  Territory territory = Territory::None;
  int label = 0;
  TS_RECORD(TerrorToken, face, territory, label)
};

struct TerrorZones {
  Terrors unlabelled;  // A return puts the token and the whole supply here, until `label-terror`.
  List<TerrorToken, 6> supply;  // By label.
  List<TerrorToken, 6> board;   // By label.
  Terrors extorting;            // In front of Moritani's shield.
  Terrors removed;
  int last_label = 0;
  TS_RECORD(TerrorZones, unlabelled, supply, board, extorting, removed, last_label)
};

// All face up.
struct AmbassadorZones {
  Factions pool;
  Factions supply;
  Per<Faction, Territory> board = Per<Faction, Territory>::filled(Territory::None);
  Factions triggered;
  Factions removed;
  TS_RECORD(AmbassadorZones, pool, supply, board, triggered, removed)
};

// A token is shipped from `supply`. That shipment first returns `spent` to `supply`.
struct NoFieldZones {
  NoFields supply;
  NoFields placed;
  NoFields spent;             // Revealed, in front of the shield.
  Place place = Place::None;  // Of the placed one.
  TS_RECORD(NoFieldZones, supply, placed, spent, place)
};

struct Pieces {
  Per<Faction, Player> players;
  TreacheryZones treachery;
  SpiceZones spice_cards;
  TraitorZones traitors;
  LeaderZones leaders;
  NexusZones nexus;
  TerrorZones terror;
  AmbassadorZones ambassadors;
  NoFieldZones no_fields;
  Techs undealt_techs;

  Player& operator[](Faction faction) { return players[faction]; }
  const Player& operator[](Faction faction) const { return players[faction]; }

  TS_RECORD(Pieces, players, treachery, spice_cards, traitors, leaders, nexus, terror, ambassadors,
            no_fields, undealt_techs)
};

struct Table : Markers, Pieces {
  bool operator==(const Table&) const = default;
  void members(auto&& visit) {
    Markers::members(visit);
    Pieces::members(visit);
  }
  void members(auto&& visit) const {
    Markers::members(visit);
    Pieces::members(visit);
  }
};

// What an army can do in the current battle, as the whole table may see it: a hidden No-Field adds
// nothing, and neither does an enhancement that can still be cancelled.
struct ArmyProfile {
  int max_dial = 0;     // In halves, with all the support that it can take.
  int max_support = 0;  // The counters that can take spice.
  int temporary_elite = 0;
  TS_RECORD(ArmyProfile, max_dial, max_support, temporary_elite)
};

}  // namespace truthsayer
