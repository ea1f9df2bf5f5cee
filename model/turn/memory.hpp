// What the referee remembers about the frame of a turn, beyond what lies on the table.
#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

// The latest attempt at each power.
struct Attempts {
  Powers had_karama;  // In the current scope.
  Powers had_betrayal;
  Powers awaiting_karama;
  Powers awaiting_betrayal;
  Powers cancelled;
  Powers betrayed;
  Per<Faction, Faction> betrayers = Per<Faction, Faction>::filled(Faction::None);  // By card.
};

// A card that lies in `played`.
struct KaramaPlay {
  Faction seat = Faction::None;
  bool sent_back = false;  // By Kull Wahad.
  bool cancelled = false;
};

// How many of each have ended since the game began.
struct Clock {
  int turns = 0;
  int phases = 0;
  int battles = 0;
};

struct Grant {
  Power panel = Power::None;
  Faction holder = Faction::None;
  Clock since;
  bool ended = false;
};

// Those who have qualified as occupier of one world.
using Claimants = Seats;  // The latest last.

struct StormMemory {
  Territories cloaked;
  Forces arrivals;  // Of a reinforcement into the storm, until its losses are chosen.
};

// One worm in one territory.
struct Strike {
  Territory territory = Territory::None;
  bool shield_tried = false;
  bool ally_shielded = false;
  Faction survivor = Faction::None;  // By Fremen Secret Ally.
};

struct BlowMemory {
  std::size_t pile = 0;      // 0 for A and 1 for B.
  bool called = false;       // The worm at large came by special Karama, outside both blows.
  bool nexus_waits = false;  // For the end of the first blow, after a called worm.
  bool thumped = false;
  int worms = 0;         // That have acted in this blow.
  bool doubled = false;  // The next card replaces a worm that Sandtrout stopped.
  bool nexus_held = false;
  SpiceCard fresh = SpiceCard::None;  // The territory card that Harvester may double,
  bool fresh_doubled = false;         // and whether Sandtrout already has.
  Strike strike;
  List<Territory, 16> rides;
  Per<Faction, Faction> offers = Per<Faction, Faction>::filled(Faction::None);
};

// What Ecaz and its ally have each named as Ecaz's share of one location; -1 for nothing.
struct Split {
  Place place = Place::None;
  int by_ecaz = -1;
  int by_ally = -1;
};

struct TurnMemory {
  Attempts attempts;
  Powers cancelled_for_phase;
  Verbs cancelled_verbs;         // In this phase, other than as panels.
  Powers forestalled;            // By a Betrayal played in advance.
  Factions newly_allied;         // In this turn.
  List<KaramaPlay, 10> karamas;  // The innermost last.
  Factions silenced;             // By Kull Wahad, for this phase.
  Factions specials_used;
  Clock clock;
  List<Grant, 16> grants;
  Per<World, Claimants> claimants;
  Faction ecaz_occupier = Faction::None;  // The last one that Duke Vidal has answered to.

  Per<Faction, Cards> discarded;  // From each hand, and still within the reach of Semuta Drug.
  Factions short_handed;          // By Moritani's Atomics.
  Leaders killed_before;
  bool duke_on_loan = false;  // He leaves as the turn ends.
  Techs triggered;
  bool inflation_flipped = false;

  std::size_t setup_stage = 0;
  StormMemory storm;
  std::array<Territory, 2> last_blows{Territory::None, Territory::None};
  BlowMemory blow;
  Option redraws = Option::None;  // What is left of the policy of the Nexus draw under way.
  List<Split, 16> splits;
  Per<Faction, int> occupier_income;
  bool giedi_prime_paid = false;
};

}  // namespace truthsayer::model
