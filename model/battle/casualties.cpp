// Searches the allocations of an army. The search only proposes; kAllocation decides.
#include "model/battle/casualties.hpp"

#include "model/battle/army_rules.hpp"
#include "model/battle/preparation_rules.hpp"

namespace truthsayer::model {
namespace {

// With the other counters chosen, the support and the dial leave one choice of ordinary ones.
bool fill_with_normal(Allocation<Plain>& trial) {
  trial.paid_normal = trial.support - trial.paid_elite - trial.paid_temporary;
  trial.unpaid_normal = 0;
  const int missing = trial.dial - trial.halves();
  if (trial.paid_normal < 0 || missing < 0) return false;
  trial.unpaid_normal = missing / trial.worth.of_normal(0, 1);
  return trial.within_army();
}

// Tries each way to take paid and unpaid counters from a group, until `found` says yes.
bool any_split(int counters, bool free, int& paid, int& unpaid, const auto& found) {
  for (paid = 0; paid <= (free ? 0 : counters); ++paid) {
    for (unpaid = 0; paid + unpaid <= counters; ++unpaid) {
      if (found()) return true;
    }
  }
  return false;
}

bool any_loss(const DialedArmy& army, int dial, int support, const Rulings& rulings,
              const auto& wanted) {
  if (dial < 0 || dial > kMostHalves || support < 0 || support > kCountersPerFaction) return false;
  const Worth<Plain>& worth = army.worth;
  Allocation<Plain> trial{.normal = army.forces.normal,
                          .elite = army.forces.elite,
                          .worth = worth,
                          .dial = dial,
                          .support = support};
  const auto with_normal = [&] {
    if (!fill_with_normal(trial)) return false;
    const Allocation<Plain> judged = kAllocation(trial, rulings);
    return judged.makes_dial && wanted(Forces{judged.lost_normal, judged.lost_elite});
  };
  return any_split(trial.elite, worth.elite_free, trial.paid_elite, trial.unpaid_elite, [&] {
    return any_split(worth.temporary, worth.temporary_free, trial.paid_temporary,
                     trial.unpaid_temporary, with_normal);
  });
}

bool is_count(Forces forces) { return forces.covers({}) && forces.total() <= kCountersPerFaction; }

}  // namespace

std::optional<DialedArmy> army_in(const BattleQuery& query, Forces forces, const Rulings& rulings,
                                  Fired* fired) {
  if (!is_count(forces)) return std::nullopt;
  const bool advanced = query.mode == Mode::Advanced;
  const CunningPlay<Plain> play{.advanced = advanced,
                                .faction = query.faction,
                                .normal = forces.normal,
                                .elite = forces.elite,
                                .keeps_commitments = true};
  if (query.emperor_cunning && query.faction == Faction::Emperor &&
      !kCunningPlay(play, rulings).allowed) {
    return std::nullopt;
  }
  const ArmyInBattle<Plain> facts{.advanced = advanced,
                                  .faction = query.faction,
                                  .opponent = query.opponent,
                                  .normal = forces.normal,
                                  .elite = forces.elite,
                                  .ixian_cunning = query.ixian_cunning,
                                  .emperor_cunning = query.emperor_cunning,
                                  .salusa = {.homeworlds = advanced,
                                             .population = query.salusa_high ? kMostSardaukar : 0,
                                             .occupied = query.salusa_occupied}};
  return DialedArmy{forces, kArmyWorth(facts, rulings, fired).worth};
}

bool can_dial(const DialedArmy& army, int dial, int support, const Rulings& rulings) {
  return any_loss(army, dial, support, rulings, [](Forces /*lost*/) { return true; });
}

bool pays_for_dial(const DialedArmy& army, Forces lost, int dial, int support,
                   const Rulings& rulings) {
  return any_loss(army, dial, support, rulings, [&](Forces option) { return option == lost; });
}

LossSpread spread_of_losses(const DialedArmy& army, int dial, int support, const Rulings& rulings) {
  List<Forces, (kCountersPerFaction + 1) * (kMostCyborgs + 1)> seen;
  LossSpread spread;
  any_loss(army, dial, support, rulings, [&](Forces option) {
    if (seen.contains(option)) return false;
    seen.push_back(option);
    const Forces so_far = spread.plainest;
    const bool plainer = spread.mixes == 0 or option.normal > so_far.normal or
                         (option.normal == so_far.normal and option.elite > so_far.elite);
    spread = {spread.mixes + 1, least(spread.fewest, option.total()),
              most(spread.most, option.total()), plainer ? option : so_far};
    return false;
  });
  return spread;
}

std::vector<Forces> ask_casualties(const BattleQuery& query, Forces army, int dial, int support,
                                   const Rulings& rulings) {
  const std::optional<DialedArmy> dialed = army_in(query, army, rulings);
  if (!dialed) return {};
  std::vector<Forces> losses;
  for (int normal = 0; normal <= army.normal; ++normal) {
    for (int elite = 0; elite <= army.elite; ++elite) {
      if (pays_for_dial(*dialed, {normal, elite}, dial, support, rulings)) {
        losses.emplace_back(normal, elite);
      }
    }
  }
  return losses;
}

std::optional<ArmyStrength> ask_strength(const BattleQuery& query, Forces paid, Forces unpaid,
                                         const Rulings& rulings) {
  if (!is_count(paid) || !is_count(unpaid)) return std::nullopt;
  const std::optional<DialedArmy> army = army_in(query, paid + unpaid, rulings);
  if (!army) return std::nullopt;
  const int temporary = army->worth.temporary;
  std::optional<ArmyStrength> best;
  for (int promoted = most(0, temporary - unpaid.normal); promoted <= least(temporary, paid.normal);
       ++promoted) {
    const Allocation<Plain> all =
        kAllocation({.normal = army->forces.normal,
                     .elite = army->forces.elite,
                     .worth = army->worth,
                     .paid_normal = paid.normal - promoted,
                     .unpaid_normal = unpaid.normal - temporary + promoted,
                     .paid_temporary = promoted,
                     .unpaid_temporary = temporary - promoted,
                     .paid_elite = paid.elite,
                     .unpaid_elite = unpaid.elite},
                    rulings);
    if (!best || all.strength > best->halves ||
        (all.strength == best->halves && all.cost < best->cost)) {
      best = {all.strength, all.cost};
    }
  }
  return best;
}

}  // namespace truthsayer::model
