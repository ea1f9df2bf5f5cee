// Answers the queries about armies: casualties, strength and the most that one can dial.
#include "bridge/queries/battle.hpp"

#include <nlohmann/json.hpp>

#include "bridge/queries/answers.hpp"
#include "formats/codec.hpp"
#include "model/battle/army_rules.hpp"

namespace truthsayer::bridge {
namespace {

// A plan beyond the army is merely illegal, so these bounds are far above any real one.
constexpr int kLargestDial = 2'000'000;
constexpr int kLargestSupport = 1'000'000;

// In the order of `Effect`.
constexpr std::array kEffectFlags{
    &model::BattleQuery::ixian_cunning, &model::BattleQuery::emperor_cunning,
    &model::BattleQuery::salusa_high, &model::BattleQuery::salusa_occupied};

model::DialedArmy army_from(const Asking& asking, const model::BattleQuery& battle, Forces forces) {
  require_owned(asking.query, battle.faction, forces.normal, forces.elite);
  if (const auto army = army_in(battle, forces, asking.rulings, asking.fired)) return *army;
  asking["effects"].fail(
      forces.elite > 0 ? "emperor-cunning needs an army with no Sardaukar"
                       : "emperor-cunning needs five counters, or one under short-sardaukar=all");
}

model::ArmyReach<model::Plain> reach_of(const Asking& asking) {
  const auto army = army_from(asking, battle_from(asking.query), counters_in(asking.query));
  return model::kArmyReach(
      {.normal = army.forces.normal, .elite = army.forces.elite, .worth = army.worth},
      asking.rulings);
}

}  // namespace

model::BattleQuery battle_from(const Field& query) {
  model::BattleQuery battle{.mode = query["mode"].id<Mode>("mode"),
                            .faction = query["faction"].id<Faction>("faction"),
                            .opponent = query["opponent"].id<Faction>("faction")};
  if (battle.faction == battle.opponent) query["opponent"].fail("a faction cannot fight itself");
  const auto effects = query.find("effects");
  if (!effects) {
    // A misspelt key must not pass for an army with no effects.
    query.allow_only({"ask", "mode", "faction", "opponent", "effects", "normal", "elite", "dial",
                      "support", "paid", "unpaid"});
    return battle;
  }
  for (const Field& field : effects->items()) {
    const auto effect = field.id<Effect>("effect");
    if (effect != Effect::IxianCunning && battle.mode != Mode::Advanced)
      field.fail(std::string(id_of(effect)) + " exists only in the Advanced game");
    battle.*kEffectFlags.at(index_of(effect)) = true;
  }
  return battle;
}

Json to_json(const model::BattleQuery& battle) {
  Json effects = Json::array();
  for (const Effect effect : Set<Effect>::all()) {
    if (battle.*kEffectFlags.at(index_of(effect))) effects.push_back(id_of(effect));
  }
  return {{"mode", id_of(battle.mode)},
          {"faction", id_of(battle.faction)},
          {"opponent", id_of(battle.opponent)},
          {"effects", effects}};
}

Json answer_casualties(const Asking& asking) {
  const model::BattleQuery battle = battle_from(asking.query);
  const Forces forces = army_from(asking, battle, counters_in(asking.query)).forces;
  const int dial = asking["dial"].halves(0, kLargestDial);
  const int support = asking["support"].integer(0, kLargestSupport);
  Json losses = Json::array();
  for (const Forces loss : ask_casualties(battle, forces, dial, support, asking.rulings))
    losses.push_back(truthsayer::to_json(loss));
  return {{"losses", losses}};
}

Json answer_strength(const Asking& asking) {
  const model::BattleQuery battle = battle_from(asking.query);
  const Forces paid = forces_from(asking["paid"]);
  const Forces unpaid = forces_from(asking["unpaid"]);
  army_from(asking, battle, paid + unpaid);
  const model::ArmyStrength strength = ask_strength(battle, paid, unpaid, asking.rulings).value();
  return {{"strength", halves_to_json(strength.halves)}, {"cost", strength.cost}};
}

Json answer_max_dial(const Asking& asking) {
  return {{"dial", halves_to_json(reach_of(asking).max_dial)}};
}

Json answer_max_support(const Asking& asking) {
  return {{"support", reach_of(asking).max_support}};
}

}  // namespace truthsayer::bridge
