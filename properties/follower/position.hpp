// What another engine says of where the pieces lie. It may be unable to say everything.
#pragma once

#include <string>
#include <vector>

#include "components/table.hpp"

namespace truthsayer::properties {

// The parts of a table that are compared, each as a whole. docs/game-logs.md says what is in each.
#define TS_MEMBERS(X) \
  X(Winners, "winners") \
  X(Forces, "forces") \
  X(Leaders, "leaders") \
  X(Allies, "allies") \
  X(Occupiers, "occupiers") \
  X(Hands, "hands") \
  X(Traitors, "traitors") \
  X(Nexus, "nexus") \
  X(Terror, "terror") \
  X(Ambassadors, "ambassadors") \
  X(NoFields, "no-fields") \
  X(Techs, "techs") \
  X(Spice, "spice") \
  X(Bribes, "bribes") \
  X(GroundSpice, "ground-spice") \
  X(Storm, "storm") \
  X(ShieldWall, "shield-wall") \
  X(Hms, "hms") \
  X(Atomics, "atomics") \
  X(Advisors, "advisors") \
  X(LowWorlds, "low-worlds") \
  X(Kwisatz, "kwisatz") \
  X(Inflation, "inflation") \
  X(Prediction, "prediction") \
  X(FaceDown, "face-down") \
  X(ShownTraitors, "shown-traitors") \
  X(Discard, "discard") \
  X(Removed, "removed") \
  X(Cache, "cache") \
  X(Lots, "lots") \
  X(Deck, "deck") \
  X(SpicePiles, "spice-piles") \
  X(NexusDiscard, "nexus-discard") \
  X(Bid, "bid")
TS_IDS(Member, TS_MEMBERS)
using Members = Set<Member>;

// `table.turn` and `table.phase` are the other engine's clock; a phase of `None` is any phase.
// The set-up, the seats, and whatever belongs to no member are ignored.
struct StatedPosition {
  Table table;
  Members stated = Members::all();
  Cards unplaced_cards;  // Wherever these lie, it is no difference.
  Factions unplaced_nexus;
  Window at;  // Where the game stands, as far as it is set.
};

// One value on which two positions differ.
struct Discrepancy {
  Member member = Member::None;
  Faction seat = Faction::None;  // Whose it is, if anybody's.
  std::string what;              // "Fremen forces in Carthag"
  std::string theirs;
  std::string ours;
};

bool agrees(const Table& ours, const StatedPosition& theirs);
Members differing_members(const Table& ours, const StatedPosition& theirs);
// How many single values differ: a purse, a stack of counters, a card.
int distance(const Table& ours, const StatedPosition& theirs);
std::vector<Discrepancy> discrepancies(const Table& ours, const StatedPosition& theirs);

// Our table with the stated members made theirs. A piece that they place leaves the zones that they
// do not state, and one that is then nowhere goes back to its deck.
Table adopted(Table ours, const StatedPosition& theirs);

}  // namespace truthsayer::properties
