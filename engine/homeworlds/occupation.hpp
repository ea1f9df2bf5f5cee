// Who occupies each Homeworld.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

inline Faction occupier_of(const Table& table, World world) { return table.occupiers[world]; }
inline bool is_occupied(const Table& table, World world) {
  return table.occupiers[world] != Faction::None;
}
inline bool occupies_or_allied(const Table& table, Faction seat, World world) {
  const Faction occupier = table.occupiers[world];
  return occupier != Faction::None && (occupier == seat || table[seat].ally == occupier);
}

inline bool occupation_is_by_turn(const Table& table) {
  return table.reads(table.advanced() ? Reading::AdvancedOccupationByTurn
                                      : Reading::BasicOccupationByTurn);
}

inline bool occupation_is_while_alone(const Table& table) {
  return table.reads(table.advanced() ? Reading::AdvancedOccupationWhileAlone
                                      : Reading::BasicOccupationWhileAlone);
}

// Brings the faces and occupiers up to date after a step.
void settle_homeworlds(Game& game);
// As the alliance of Ecaz's occupier ends.
void recall_duke_from_ally(Game& game);

// Being present as a turn ends, or as one starts, can qualify a foreigner.
void occupy_at_turn_end(Game& game);
void occupy_at_turn_start(Game& game);

// Under that reading, as a turn or its Mentat Pause begins.
void oust_unless_alone(Table& table);

}  // namespace truthsayer::engine
