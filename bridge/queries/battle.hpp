// The army that a battle query describes.
#pragma once

#include "formats/json.hpp"
#include "model/battle/casualties.hpp"

namespace truthsayer::bridge {

#define TS_EFFECTS(X) \
  X(IxianCunning, "ixian-cunning") \
  X(EmperorCunning, "emperor-cunning") \
  X(SalusaHigh, "salusa-high") \
  X(SalusaOccupied, "salusa-occupied")
TS_IDS(Effect, TS_EFFECTS)

model::BattleQuery battle_from(const Field& query);
// The members "mode", "faction", "opponent" and "effects".
Json to_json(const model::BattleQuery& battle);

}  // namespace truthsayer::bridge
