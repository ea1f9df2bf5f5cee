// Reads the facts of an army from the table, for the rules that give its worth.
#include "model/battle/army.hpp"

#include "model/battle/army_rules.hpp"
#include "model/core/knowledge.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kOpposingArmy{
    "emperor.sardaukar.fremen.beside-ecaz", Status::Provisional, Source::FactionSheet,
    "Where the Fremen stand with Ecaz, Sardaukar face Fremen only if the Fremen are dialed."};

// The part of the cost of Reinforcements that stands in the battle.
Forces reinforcements_from_field(const State& state, Faction seat) {
  const Table& table = state.table();
  Forces from_field;
  int owed = kReinforcementsCost;
  for (const bool elite : {false, true}) {
    for (const Place place : reserve_places(table, seat)) {
      const Forces there = table[seat].forces[place];
      const int taken = least(owed, elite ? there.elite : there.normal);
      owed -= taken;
      if (place == table.battle.place) from_field += elite ? Forces{0, taken} : Forces{taken, 0};
    }
  }
  return from_field;
}

Forces dialed_forces(const State& state, const Side& side, ArmyOutlook outlook) {
  const Table& table = state.table();
  const Faction owner = dialed_faction(state, side);
  const Places field = state.battle.fight.field;
  Forces forces = forces_among(table, owner, field);
  if (outlook.no_field && side.faction == Faction::Richese && no_field_among(table, field)) {
    forces += {behind_no_field(state, side), 0};
  }
  if (outlook.reinforcements && battle_native(table) == owner) {
    forces -= reinforcements_from_field(state, owner);
  }
  return forces;
}

ArmyInBattle<Plain> army_facts(const State& state, const Side& side, ArmyOutlook outlook) {
  const Table& table = state.table();
  const Faction owner = dialed_faction(state, side);
  const Forces forces = dialed_forces(state, side, outlook);
  const Power elite_power = elite_power_of(owner);
  ArmyInBattle<Plain> facts{
      .advanced = table.advanced(),
      .faction = owner,
      .opponent = dialed_faction(state, side_against(table, side.faction)),
      .normal = forces.normal,
      .elite = forces.elite,
      .cancelled = elite_power != Power::None && cancelled(state, elite_power),
      .support_cancelled = cancelled(state, Power::FremenBattleSupport),
      .demoted = active(state, Power::EmperorBetrayal),
      .ixian_cunning = outlook.cunning || active(state, Power::IxiansCunning),
      .emperor_cunning = outlook.cunning || active(state, Power::EmperorCunning)};
  if (owner == Faction::Emperor) facts.salusa = facts_of(table, World::SalusaSecundus);
  return facts;
}

}  // namespace

Power elite_power_of(Faction faction) {
  switch (faction) {
    case Faction::Emperor:
      return Power::EmperorSardaukar;
    case Faction::Fremen:
      return Power::FremenBattleFedaykin;
    case Faction::Ixians:
      return Power::IxiansCyborgsStrength;
    default:
      return Power::None;
  }
}

bool has_strong_elite(const State& state, const Side& side) {
  const ArmyInBattle<Plain> army = army_facts(state, side, {});
  return army.elite > 0 and (army.advanced or army.faction == Faction::Ixians);
}

Faction dialed_faction(const State& state, const Side& side) {
  const bool leads_ally = side.faction == Faction::Ecaz && side.partner != Faction::None;
  return leads_ally && !cancelled(state, Power::EcazOccupyBattle) ? side.partner : side.faction;
}

int behind_no_field(const State& state, const Side& side) {
  const Table& table = state.table();
  if (!stands_on(side, Faction::Richese) || !no_field_among(table, state.battle.fight.ground)) {
    return 0;
  }
  return least(number_on(table.no_fields.placed.first()),
               reserves_of(table, Faction::Richese).total());
}

DialedArmy army_of(const State& state, const Side& side, ArmyOutlook outlook) {
  const ArmyInBattle<Plain> army = state.ask(kArmyWorth, army_facts(state, side, outlook));
  return {{army.normal, army.elite}, army.worth};
}

void commit_army(State& state, const Side& side) {
  const ArmyOutlook outlook{.reinforcements = in_plan(side.plan, Card::Reinforcements)};
  const ArmyInBattle<Plain> army = state.enact(kArmyWorth, army_facts(state, side, outlook));
  Combatant& own = combatant(state, side.faction);
  own.army = {{army.normal, army.elite}, army.worth};
  const Side& enemy = side_against(state.table(), side.faction);
  if (army.imperial() && army.elite + army.worth.temporary > 0 && enemy.partner != Faction::None &&
      stands_on(enemy, Faction::Fremen))
    state.fire(kOpposingArmy);
  if (side.partner != Faction::None and not cancelled(state, Power::EcazOccupyBattle)) {
    own.ecaz_forces = forces_among(state.table(), Faction::Ecaz, state.battle.fight.field).total();
  }
}

ArmyProfile public_profile(const State& state, const Side& side) {
  if (side.faction == Faction::None) return {};
  const DialedArmy army = army_of(state, side);
  const ArmyReach<Plain> reach = state.ask(
      kArmyReach, {.normal = army.forces.normal, .elite = army.forces.elite, .worth = army.worth});
  return {reach.max_dial, reach.max_support, army.worth.temporary};
}

}  // namespace truthsayer::model
