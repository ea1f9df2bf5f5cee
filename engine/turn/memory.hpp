// What the engine remembers about responses, receipts, the storm and the worms.
#pragma once

#include "components/table.hpp"

namespace truthsayer::engine {

struct Attempts {
  bool scoped = false;  // Within a battle, or a window in which a result stands.
  Powers put_to_karama;
  Powers put_to_betrayal;
  Powers cancelled;                                                                // By Karama.
  Per<Faction, Faction> betrayers = Per<Faction, Faction>::filled(Faction::None);  // By card.
  Powers betrayed;
  TS_RECORD(Attempts, scoped, put_to_karama, put_to_betrayal, cancelled, betrayers, betrayed)
};

// A card on its way from `played` to `spend-karama`.
struct KaramaPlay {
  Faction seat = Faction::None;
  Card card = Card::None;
  bool silenced = false;  // By Kull Wahad.
  TS_RECORD(KaramaPlay, seat, card, silenced)
};

#define TS_LIFETIMES(X) \
  X(Battle, "battle") \
  X(Phase, "phase") \
  X(Turn, "turn") \
  X(UntilEnded, "until-ended")
TS_IDS(Lifetime, TS_LIFETIMES)

// The lasting effect of a Nexus card, which outlives the card's discard.
struct Receipt {
  Power panel = Power::None;
  Faction holder = Faction::None;
  Lifetime lifetime = Lifetime::None;
  int turn = 0;
  Phase phase = Phase::None;
  TS_RECORD(Receipt, panel, holder, lifetime, turn, phase)
};

// When and where a seat spent a Nexus card. No rule reads it: it is the second witness against
// which the receipts of a loaded game are checked.
struct PanelPlay {
  Power panel = Power::None;
  int turn = 0;
  Phase phase = Phase::None;
  Place battle = Place::None;
  Factions planners;
  TS_RECORD(PanelPlay, panel, turn, phase, battle, planners)
};

struct StormMemory {
  Territories cloaked;  // By Jubba Cloak.
  Forces arrivals;      // Fremen who have just landed in the storm.
  TS_RECORD(StormMemory, cloaked, arrivals)
};

// Lasts for one Spice Blow phase.
struct BlowMemory {
  bool second_pile = false;
  bool thumped = false;
  bool called = false;        // A called worm waits for the Nexus of the first blow.
  bool doubling = false;      // Sandtrout has just voided a worm.
  bool worm_acted = false;    // In this blow.
  bool nexus_held = false;    // In this phase.
  Place fresh = Place::None;  // The blow that Harvester can double,
  int fresh_spice = 0;        // and what Harvester would add.
  Factions spared;            // From the strike under way.
  bool shield_tried = false;
  bool grounded = false;  // By the Fremen Betrayal.
  List<Territory, 16> rides;
  Per<Faction, Faction> proposals = Per<Faction, Faction>::filled(Faction::None);
  TS_RECORD(BlowMemory, second_pile, thumped, called, doubling, worm_acted, nexus_held, fresh,
            fresh_spice, spared, shield_tried, grounded, rides, proposals)
};

// What each member of Ecaz's alliance has said that Ecaz takes; -1 until it speaks.
struct Split {
  Place place = Place::None;
  int by_ecaz = -1;
  int by_ally = -1;
  TS_RECORD(Split, place, by_ecaz, by_ally)
};

// Lasts for one Spice Collection phase.
struct CollectionMemory {
  List<Split, kCountersPerFaction> splits;
  bool giedi_prime_paid = false;
  Per<Faction, int> occupation_income;
  TS_RECORD(CollectionMemory, splits, giedi_prime_paid, occupation_income)
};

struct TurnMemory {
  Attempts attempts;
  List<KaramaPlay, 8> karama_plays;  // The innermost last.
  Factions silenced;                 // By Kull Wahad, for this phase.
  Powers barred;                     // By a Karama that lasts for this phase.
  Powers forestalled;                // By a Betrayal played in advance, for this battle or phase.
  Verbs stopped;                     // Cancelled once, and so refused for this phase.
  Territories flips_stopped;         // By Karama, for this turn.
  Factions specials_used;
  List<Receipt, 16> receipts;
  Per<Faction, PanelPlay> last_plays;
  Per<Faction, Cards> discarded;  // From each hand, since the last action at an open window.
  Leaders fallen;                 // Killed before, so they lie face down when killed again.
  Factions newly_allied;          // In this turn.
  Factions atomics_victims;       // Have lost a hand slot to Moritani's Atomics.
  Techs triggered_techs;          // In this phase.
  bool duke_leaves_with_turn = false;
  Faction duke_patron = Faction::None;  // The occupier of Ecaz that he has been handed to.
  Per<World, Seats> qualified;  // Under occupation by turn: who has in this one, the latest last.
  Territory last_blow_a = Territory::None;
  Territory last_blow_b = Territory::None;
  Option redraw = Option::None;  // The policy of the Nexus draw under way.
  StormMemory storm;
  BlowMemory blow;
  CollectionMemory collection;
  TS_RECORD(TurnMemory, attempts, karama_plays, silenced, barred, forestalled, stopped,
            flips_stopped, specials_used, receipts, last_plays, discarded, fallen, newly_allied,
            atomics_victims, triggered_techs, duke_leaves_with_turn, duke_patron, qualified,
            last_blow_a, last_blow_b, redraw, storm, blow, collection)
};

}  // namespace truthsayer::engine
