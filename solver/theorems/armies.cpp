// What armies can dial, pay and lose, with and without the two Cunnings. Strengths are in halves.
#include "model/battle/casualties.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/ledger/transfers.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kAllocation;
using model::kArmyWorth;
using model::kMostCyborgs;
using model::kTemporarySardaukar;
using Army = Of<model::ArmyInBattle>;
using Plan = Of<model::Allocation>;
using Reach = Of<model::ArmyReach>;

Plan empty_plan(const Army& army) {
  return {.normal = army.normal, .elite = army.elite, .worth = army.worth};
}

// Any dial and support, and any counters put forward to make them.
Plan any_plan(Argument& a, const Army& army) {
  Plan plan = empty_plan(army);
  plan.dial = a.number("plan.dial", 0, model::kMostHalves);
  plan.support = a.number("plan.support", 0, kCountersPerFaction);
  plan.paid_normal = a.number("plan.paid_normal", 0, kCountersPerFaction);
  plan.unpaid_normal = a.number("plan.unpaid_normal", 0, kCountersPerFaction);
  plan.paid_temporary = a.number("plan.paid_temporary", 0, kTemporarySardaukar);
  plan.unpaid_temporary = a.number("plan.unpaid_temporary", 0, kTemporarySardaukar);
  plan.paid_elite = a.number("plan.paid_elite", 0, kMostCyborgs);
  plan.unpaid_elite = a.number("plan.unpaid_elite", 0, kMostCyborgs);
  return a.run(kAllocation, "plan", plan);
}

Reach reach_of(Argument& a, const std::string& name, const Army& army) {
  return a.run(model::kArmyReach, name,
               {.normal = army.normal, .elite = army.elite, .worth = army.worth});
}

// The whole army, with spice for each counter that takes it, held to the army's reach.
Plan all_in(Argument& a, const Army& army, const Reach& reach) {
  Plan plan = empty_plan(army);
  const Term ordinary = army.normal - army.worth.temporary;
  plan.dial = reach.max_dial;
  plan.support = reach.max_support;
  plan.paid_normal = pick(army.worth.normal_free, 0, ordinary);
  plan.unpaid_normal = ordinary - plan.paid_normal;
  plan.paid_temporary = pick(army.worth.temporary_free, 0, army.worth.temporary);
  plan.unpaid_temporary = army.worth.temporary - plan.paid_temporary;
  plan.paid_elite = pick(army.worth.elite_free, 0, army.elite);
  plan.unpaid_elite = army.elite - plan.paid_elite;
  return a.run(kAllocation, "all_in", plan);
}

Formula same_normals(const Army& one, const Army& other) {
  return same(one.worth.normal_halved, other.worth.normal_halved) &&
         same(one.worth.normal_free, other.worth.normal_free);
}

Formula same_elites(const Army& one, const Army& other) {
  return same(one.worth.elite_doubled, other.worth.elite_doubled) &&
         same(one.worth.elite_free, other.worth.elite_free);
}

Formula same_temporaries(const Army& one, const Army& other) {
  return one.worth.temporary == other.worth.temporary &&
         same(one.worth.temporary_doubled, other.worth.temporary_doubled) &&
         same(one.worth.temporary_free, other.worth.temporary_free);
}

Army with(Argument& a, Army army, Formula Army::*cunning) {
  army.*cunning = true;
  return a.run(kArmyWorth, "with_cunning", army);
}

void seven_counters(Argument& a) {
  const Army army = a.any(kArmyWorth, "army");
  a.assume(army.advanced && army.faction == Faction::Emperor && army.normal == 7 &&
           army.elite == 0 && army.emperor_cunning);
  const Plan plan = any_plan(a, army);
  const Plan best = all_in(a, army, reach_of(a, "reach", army));
  const Formula fremen = army.opponent == Faction::Fremen;
  a.claim("They reach 12, unless the opponent is the Fremen or Sardaukar have been demoted.",
          !fremen && !army.demoted && !army.salusa.occupied, best.makes_dial && best.dial == 24);
  a.claim("They never make more than 12.", plan.makes_dial, plan.dial <= 24);
  a.claim("Against the Fremen they reach 7.", fremen, best.makes_dial && best.dial == 14);
  a.claim("Against the Fremen they never make more.", fremen && plan.makes_dial, plan.dial <= 14);
  a.claim("They take at most 7 spice in support.", plan.makes_dial, plan.support <= 7);
  a.can_happen("They can take all 7.", plan.makes_dial && plan.support == 7);
  a.claim("They never lose a starred counter, nor more than seven ordinary ones.", plan.makes_dial,
          plan.lost_elite == 0 && plan.lost_normal <= 7);
}

// `ask` searches the allocations in plain code, which only running it can check.
std::optional<std::string> misquoted_army() {
  const model::BattleQuery battle{Mode::Advanced, Faction::Emperor, Faction::Guild};
  const int starred = sheet_of(battle.faction).starred_counters;
  for (int normal = 0; normal + starred <= kCountersPerFaction; ++normal) {
    for (int elite = 0; elite <= starred; ++elite) {
      const Forces army{normal, elite};
      const auto quote = ask_strength(battle, army, {}, {});
      if (!quote ||
          ask_casualties(battle, army, quote->halves, quote->cost, {}) != std::vector{army})
        return std::to_string(normal) + " normal and " + std::to_string(elite) + " elite";
    }
  }
  return std::nullopt;
}

void loss_allocation(Argument& a) {
  a.enumerated("An imperial army that dials the strength which `ask` quotes for it falls whole.",
               misquoted_army);
  const Army army = a.any(kArmyWorth, "army");
  const Reach reach = reach_of(a, "reach", army);
  const Plan plan = any_plan(a, army);
  Plan fallen = plan;
  fallen.normal = plan.lost_normal;
  fallen.elite = plan.lost_elite;
  fallen.worth.temporary = plan.paid_temporary + plan.unpaid_temporary;
  a.claim("The losses of a legal plan make its dial and support with no other counter's help.",
          plan.makes_dial && plan.dial > 0, a.run(kAllocation, "fallen", fallen).makes_dial);
  const Plan idle = a.run(kAllocation, "idle", empty_plan(army));
  a.claim("Every army can dial nothing, and then loses nothing.",
          idle.makes_dial && idle.lost_normal + idle.lost_elite == 0);
  const Plan best = all_in(a, army, reach);
  a.claim("The greatest dial and support that an army shows have an allocation: all of it.",
          best.makes_dial && best.lost_normal == army.normal && best.lost_elite == army.elite);
  a.claim("No legal plan exceeds them.", plan.makes_dial,
          plan.dial <= reach.max_dial && plan.support <= reach.max_support);
  a.claim("No allocation pays for a free counter, so the referee's search skips none.",
          plan.makes_dial,
          implies(army.worth.elite_free, plan.paid_elite == 0) &&
              implies(army.worth.temporary_free, plan.paid_temporary == 0) &&
              plan.paid_normal == plan.support - plan.paid_elite - plan.paid_temporary);
}

void physical_losses(Argument& a) {
  const Army army = a.any(kArmyWorth, "army");
  const Plan plan = any_plan(a, army);
  a.assume(plan.makes_dial);
  const auto can_fall = [&](const std::string& name, Term pile, Term lost) {
    return a.run(model::kForceTransfer, name, {.source = pile, .moved = lost}).allowed;
  };
  a.claim("A temporary Sardaukar falls as the normal counter that it is.",
          plan.paid_temporary + plan.unpaid_temporary > 0 && army.elite == 0,
          plan.lost_elite == 0 && plan.lost_normal >= plan.paid_temporary + plan.unpaid_temporary);
  a.claim("Losses lie between none and the whole army, type by type.",
          plan.lost_normal >= 0 && plan.lost_normal <= army.normal && plan.lost_elite >= 0 &&
              plan.lost_elite <= army.elite);
  a.claim("The ledger can always take them to the Tanks.",
          can_fall("normal", army.normal, plan.lost_normal) &&
              can_fall("elite", army.elite, plan.lost_elite));
  const Term lost = plan.lost_normal + plan.lost_elite;
  a.claim("Each counter lost stands for between a half and 2 of the dial.",
          plan.dial >= lost && plan.dial <= 4 * lost);
}

void support(Argument& a) {
  const Army army = a.any(kArmyWorth, "army");
  const Plan plan = any_plan(a, army);
  a.assume(plan.makes_dial);
  Plan unpaid = empty_plan(army);
  unpaid.unpaid_normal = plan.paid_normal + plan.unpaid_normal;
  unpaid.unpaid_temporary = plan.paid_temporary + plan.unpaid_temporary;
  unpaid.unpaid_elite = plan.paid_elite + plan.unpaid_elite;
  const Term bought = plan.dial - a.run(kAllocation, "unpaid", unpaid).strength;
  a.claim("Each spice doubles one dialed counter, and so buys a half or 1.", plan.support > 0,
          bought >= plan.support && bought <= 2 * plan.support &&
              plan.support <= plan.lost_normal + plan.lost_elite);
  a.claim("The cost of the counters is the support that was declared.", plan.cost == plan.support);
  a.claim("Nothing is charged in the Basic game.", !army.advanced, plan.support == 0);
  a.claim("Nothing is charged to the Fremen, unless Karama has stopped that.",
          army.faction == Faction::Fremen && !army.support_cancelled, plan.support == 0);
  a.claim("The Ixians pay for Cyborgs only.", army.faction == Faction::Ixians,
          plan.support <= plan.lost_elite);
  a.claim("An ordinary Advanced army pays for each half that it dials beyond its losses.",
          army.advanced && army.faction != Faction::Emperor && army.faction != Faction::Fremen &&
              army.faction != Faction::Ixians,
          plan.dial == plan.lost_normal + plan.support);
  const auto bill = a.any(model::kSupportBill, "bill");
  a.claim("The bill is that support, waived only by a traitor call that is not answered.",
          bill.support == plan.support,
          bill.paid == pick(bill.calls && !bill.opponent_calls, 0, plan.cost) &&
              2 * bill.to_choam <= bill.paid);
}

void ixian_cunning(Argument& a) {
  const Army army = a.any(kArmyWorth, "army");
  a.assume(!army.ixian_cunning);
  const Army changed = with(a, army, &Army::ixian_cunning);
  const Reach before = reach_of(a, "before", army);
  const Reach after = reach_of(a, "after", changed);
  a.claim(
      "It raises each Suboid from a half to 1, at no cost.",
      army.faction == Faction::Ixians && army.normal > 0,
      after.max_dial == before.max_dial + army.normal && after.max_support == before.max_support);
  a.claim("It changes no starred counter, and makes none.",
          same_elites(army, changed) && same_temporaries(army, changed));
  a.claim("It changes nothing in another faction's army.", army.faction != Faction::Ixians,
          same_normals(army, changed));
}

void emperor_cunning(Argument& a) {
  const Army army = a.any(kArmyWorth, "army");
  a.assume(!army.emperor_cunning);
  const Army changed = with(a, army, &Army::emperor_cunning);
  const Formula imperial = army.advanced && army.faction == Faction::Emperor;
  a.claim("It gives five normal counters the role, or all of them if there are fewer.",
          imperial && army.normal > 0,
          army.worth.temporary == 0 && changed.worth.temporary == least(army.normal, 5));
  a.claim("It changes neither the other normal counters nor the starred ones.",
          same_normals(army, changed) && same_elites(army, changed));
  a.claim("It changes nothing in any other army, or in the Basic game.", !imperial,
          same_temporaries(army, changed));
}

// The counters of a plan that has no temporary Sardaukar, in the army that a Cunning has changed.
Plan same_counters_in(Argument& a, const Army& army, const Plan& old) {
  Plan plan = empty_plan(army);
  const Term paid = least(old.paid_normal, army.worth.temporary);
  const Term unpaid = least(old.unpaid_normal, army.worth.temporary - paid);
  plan.paid_temporary = pick(army.worth.temporary_free, 0, paid);
  plan.unpaid_temporary = paid + unpaid - plan.paid_temporary;
  plan.paid_normal = old.paid_normal - paid;
  plan.unpaid_normal = old.unpaid_normal - unpaid;
  plan.paid_elite = old.paid_elite;
  plan.unpaid_elite = old.unpaid_elite;
  const Plan weighed = a.run(kAllocation, "weighed", plan);
  plan.dial = weighed.strength;
  plan.support = weighed.cost;
  return a.run(kAllocation, "replanned", plan);
}

void commitments(Argument& a) {
  Army army = a.any(kArmyWorth, "army");
  a.assume(!army.ixian_cunning && !army.emperor_cunning);
  const auto play = a.run(model::kCunningPlay, "play",
                          {.advanced = army.advanced,
                           .faction = army.faction,
                           .normal = army.normal,
                           .elite = army.elite,
                           .sealed = a.truth("sealed"),
                           .keeps_commitments = a.truth("keeps_commitments")});
  const Plan plan = any_plan(a, army);
  army.ixian_cunning = true;
  const Plan replanned = same_counters_in(a, with(a, army, &Army::emperor_cunning), plan);
  a.claim("A Cunning is refused unless some plan then keeps every commitment, and none is sealed.",
          play.allowed, play.keeps_commitments && !play.sealed);
  a.claim("A promise to dial at least so much survives it, for no more spice.",
          play.allowed && plan.makes_dial,
          replanned.makes_dial && replanned.dial >= plan.dial && replanned.support <= plan.support);
  const auto answers = a.any(model::kBrokenAnswers, "answers");
  a.claim("If two answers to Prescience cannot both be kept, just one is asked again.",
          !answers.both_keepable, !same(answers.ask_earlier, answers.ask_later));
  a.claim("Answers that can be kept are never asked again.", answers.both_keepable,
          !answers.ask_earlier && !answers.ask_later);
}

constexpr std::string_view kAnyArmy =
    "Every army of up to 20 counters, faction and opponent; both modes; Karama, both Cunnings, "
    "Emperor Betrayal and Salusa Secundus in every state; all rulings.";

}  // namespace

std::vector<Theorem> army_theorems() {
  return {
      {"battle.seven-counters",
       "Seven ordinary counters with Emperor Cunning reach 12 and no more (7 against the Fremen), "
       "take at most 7 support, and never lose a starred counter.",
       "Every opponent, dial, support and allocation; Salusa Secundus in every state; all rulings.",
       seven_counters},
      {"battle.loss-allocation", "A legal plan always has a loss allocation.", kAnyArmy,
       loss_allocation},
      {"battle.physical-losses", "Losses are physical counters, and lie within the army.", kAnyArmy,
       physical_losses},
      {"battle.support", "The support charged is one spice for each counter that spice raised.",
       kAnyArmy, support},
      {"battle.ixian-cunning", "Ixian Cunning touches only the Ixians' Suboids.", kAnyArmy,
       ixian_cunning},
      {"battle.emperor-cunning",
       "Emperor Cunning touches only five normal counters of the Emperor.", kAnyArmy,
       emperor_cunning},
      {"battle.commitments", "Playing a Cunning keeps every commitment feasible, or is refused.",
       kAnyArmy, commitments},
  };
}

}  // namespace truthsayer::solver::proofs
