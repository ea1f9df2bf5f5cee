#include "bridge/conform/boundaries.hpp"

#include "model/battle/preparation_rules.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "solver/core/query.hpp"
#include "solver/core/unknowns.hpp"

namespace truthsayer::bridge {
namespace {

using model::Formula;
using model::NodeId;
using model::Plain;
using model::Symbolic;
using model::Term;

// Unknowns for one run of a rule, with its premises assumed under these rulings.
std::vector<NodeId> assume_run(solver::Query& query, const model::AnyRule& rule,
                               std::string_view prefix, const Rulings& rulings) {
  Set<Reading> pinned;
  for (const Ruling ruling : Set<Ruling>::all()) pinned.insert(rulings[ruling]);
  std::vector<NodeId> values = solver::unknowns_of(rule, prefix);
  query.assume(solver::premises_of(rule, values, pinned));
  return values;
}

template <class Situation>
Situation named(const std::vector<NodeId>& values) {
  return model::situation_of<Situation>(std::span<const NodeId>(values));
}

// The armies that a query can describe: no Karama, no Betrayal, and only the faction's own effects.
Formula is_askable(const model::ArmyInBattle<Symbolic>& army, const Rulings& rulings) {
  const Formula plays_cunning =
      model::kCunningPlay(
          model::CunningPlay<Symbolic>{.advanced = army.advanced,
                                       .faction = army.faction,
                                       .normal = army.normal,
                                       .elite = army.elite,
                                       .keeps_commitments = true,
                                       .short_army_plays = rulings.has(Reading::ShortSardaukarAll)})
          .allowed;
  return !army.cancelled && !army.support_cancelled && !army.demoted &&
         army.normal + army.elite > 0 &&
         implies(army.emperor_cunning, army.imperial() && plays_cunning) &&
         implies(army.ixian_cunning, army.faction == Faction::Ixians) &&
         implies(army.salusa.homeworlds, army.imperial());
}

Formula is_whole(const model::ArmyInBattle<Symbolic>& army) {
  Formula whole = false;
  for (const Faction faction : Factions::all()) {
    const int starred = sheet_of(faction).starred_counters;
    whole = whole || (army.faction == faction && army.normal == kCountersPerFaction - starred &&
                      (army.elite == starred || army.emperor_cunning));
  }
  return whole;
}

Formula differ(const model::AnyRule& rule, const std::vector<NodeId>& before,
               const std::vector<NodeId>& after) {
  const std::vector<model::Variable> variables = rule.variables();
  Formula changed = false;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (before[i] == after[i]) continue;
    changed =
        changed || (variables[i].boolean ? !same(Formula::at(before[i]), Formula::at(after[i]))
                                         : Term::at(before[i]) != Term::at(after[i]));
  }
  return changed;
}

ArmyCase army_in(const std::vector<int>& values) {
  const auto army = model::situation_of<model::ArmyInBattle<Plain>>(std::span<const int>(values));
  return {{.mode = army.advanced ? Mode::Advanced : Mode::Basic,
           .faction = army.faction,
           .opponent = army.opponent,
           .ixian_cunning = army.ixian_cunning,
           .emperor_cunning = army.emperor_cunning,
           .salusa_high = army.salusa.high(World::SalusaSecundus),
           .salusa_occupied = army.salusa.occupied},
          {army.normal, army.elite}};
}

}  // namespace

std::vector<ArmyCase> boundary_armies(const Rulings& rulings) {
  const model::AnyRule& rule = model::kArmyWorth;
  solver::Query query;
  const std::vector<NodeId> start = assume_run(query, rule, "army", rulings);
  const auto army = named<model::ArmyInBattle<Symbolic>>(start);
  query.assume(is_askable(army, rulings));
  std::vector<ArmyCase> armies;
  std::vector<NodeId> values = start;
  for (std::size_t provision = 0; provision < rule.size(); ++provision) {
    const std::vector<NodeId> before = values;
    rule.apply(provision, values);
    const Formula fires = differ(rule, before, values);
    for (const Formula goal : {fires, fires && is_whole(army)}) {
      if (const auto witness = query.smallest(goal)) armies.push_back(army_in(witness->at(start)));
    }
  }
  return armies;
}

std::vector<Natives> boundary_natives(const Rulings& rulings) {
  solver::Query query;
  const auto run = [&](const std::string& prefix) {
    const auto census = model::kCensus(named<model::Census<Symbolic>>(
        assume_run(query, model::kCensus, prefix + "-census", rulings)));
    const auto facing = model::kFacing(named<model::Facing<Symbolic>>(
        assume_run(query, model::kFacing, prefix + "-facing", rulings)));
    query.assume(facing.world == census.world && facing.card.population == census.population &&
                 !census.no_field_placed);
    return std::pair(census, facing.high);
  };
  const auto [fewer, fewer_high] = run("fewer");
  const auto [more, more_high] = run("more");
  query.assume(
      fewer.world == more.world && fewer.normal <= more.normal && fewer.elite <= more.elite &&
      fewer.normal + fewer.elite + 1 == more.normal + more.elite && !same(fewer_high, more_high));
  std::vector<Natives> natives;
  for (const World world : Worlds::all()) {
    const auto witness = query.smallest(fewer.world == world);
    if (!witness) continue;
    for (const auto& census : {fewer, more})
      natives.push_back({world, {(*witness)[census.normal], (*witness)[census.elite]}});
  }
  return natives;
}

}  // namespace truthsayer::bridge
