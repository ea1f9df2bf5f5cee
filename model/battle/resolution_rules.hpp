// Who wins a battle, and what is paid and lost. Totals are in halves.
#pragma once

#include "model/battle/army_rules.hpp"

namespace truthsayer::model {

extern const Clause kBattleTotal;
extern const Clause kBattleTraitor;
extern const Clause kTwoTraitors;
extern const Clause kBattleLoser;
extern const Clause kSaphoAggressor;
extern const Clause kHarkonnenTraitors;
extern const Clause kNativeCalls;
extern const Clause kChoamSupport;

// The world that a battle is fought on. On Arrakis `home.homeworlds` is false.
template <class D>
struct BattleWorld {
  One<D, World> world{};
  WorldFacts<D> home;
  Bool<D> native{};  // The faction in question is.
  Bool<D> by_example{};

  void describe(auto& d) {
    d.given("world", world, Worlds::all());
    home.describe(d);
    d.given("native", native);
    d.reading(by_example, Reading::CaladanBonusExample);
  }
  Bool<D> possible() const { return home.possible() && implies(native, home.homeworlds); }
  Int<D> bonus() const { return home.battle_bonus(world, by_example); }
};

template <class D>
struct SideTotal {
  Int<D> dial{};
  Int<D> leader{};  // Strengths, as kLeaderStrength gives them.
  Int<D> opposing_leader{};
  Bool<D> dies{};
  Bool<D> kwisatz{};
  Bool<D> reinforcements{};
  Bool<D> ecaz_special{};
  Int<D> share{};  // Of Ecaz.
  Bool<D> artillery{};
  Bool<D> stone_burner{};
  Int<D> undialed{};
  BattleWorld<D> on;
  Bool<D> artillery_silences_kwisatz{};

  Int<D> total{};

  void describe(auto& d) {
    d.given("dial", dial, 0, kMostHalves);
    d.given("leader", leader, 0, 7);
    d.given("opposing_leader", opposing_leader, 0, 7);
    d.given("dies", dies);
    d.given("kwisatz", kwisatz);
    d.given("reinforcements", reinforcements);
    d.given("ecaz_special", ecaz_special);
    d.given("share", share, 0, kCountersPerFaction / 2);
    d.given("artillery", artillery);
    d.given("stone_burner", stone_burner);
    d.given("undialed", undialed, 0, 2 * kCountersPerFaction);
    on.describe(d);
    d.reading(artillery_silences_kwisatz, Reading::ArtilleryKwisatzSilenced);
    d.result("total", total, Stake::Winner);
  }
  Int<D> leaders_gap() const { return most(leader - opposing_leader, opposing_leader - leader); }
  Bool<D> possible() const {
    return on.possible() && implies(on.home.homeworlds, share == 0) &&
           implies(ecaz_special, !kwisatz && !reinforcements && !(artillery && stone_burner));
  }
};
extern const Rule<SideTotal> kSideTotal;

template <class D>
struct BattleResult {
  Int<D> attacker_total{};
  Int<D> defender_total{};
  Bool<D> defender_earlier{};  // Of the two planners, in the order of the phase.
  Bool<D> sapho{};             // The later planner has become the aggressor.
  Bool<D> explodes{};
  Bool<D> attacker_calls{};
  Bool<D> defender_calls{};
  Bool<D> attacker_wins{};
  Bool<D> defender_wins{};

  void describe(auto& d) {
    d.given("attacker_total", attacker_total, 0, 2 * kMostHalves);
    d.given("defender_total", defender_total, 0, 2 * kMostHalves);
    d.given("defender_earlier", defender_earlier);
    d.given("sapho", sapho);
    d.given("explodes", explodes);
    d.given("attacker_calls", attacker_calls);
    d.given("defender_calls", defender_calls);
    d.result("attacker_wins", attacker_wins, Stake::Winner);
    d.result("defender_wins", defender_wins, Stake::Winner);
  }
  Bool<D> possible() const { return !(explodes && (attacker_calls || defender_calls)); }
};
extern const Rule<BattleResult> kBattleResult;

// What the bank pays a winner.
template <class D>
struct BattleBounty {
  Int<D> leader{};
  Int<D> opposing_leader{};
  Bool<D> dies{};
  Bool<D> opposing_dies{};
  Bool<D> artillery{};
  Bool<D> by_traitor{};
  Int<D> bounty{};

  void describe(auto& d) {
    d.given("leader", leader, 0, 7);
    d.given("opposing_leader", opposing_leader, 0, 7);
    d.given("dies", dies);
    d.given("opposing_dies", opposing_dies);
    d.given("artillery", artillery);
    d.given("by_traitor", by_traitor);
    d.result("bounty", bounty, Stake::Spice);
  }
  Bool<D> possible() const { return implies(by_traitor, !dies && opposing_dies); }
};
extern const Rule<BattleBounty> kBattleBounty;

// What one planner pays for its support, and how much of that the bank hands to CHOAM.
template <class D>
struct SupportBill {
  One<D, Faction> faction{};
  Int<D> support{};
  Int<D> aid{};  // The part of it that comes out of CHOAM's pledge.
  Bool<D> calls{};
  Bool<D> opponent_calls{};
  Bool<D> choam_seated{};
  Bool<D> cancelled{};
  Int<D> paid{};
  Int<D> to_choam{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("support", support, 0, kCountersPerFaction);
    d.given("aid", aid, 0, kCountersPerFaction);
    d.given("calls", calls);
    d.given("opponent_calls", opponent_calls);
    d.given("choam_seated", choam_seated);
    d.given("cancelled", cancelled);
    d.result("paid", paid, Stake::Spice);
    d.result("to_choam", to_choam, Stake::Spice);
  }
  Bool<D> possible() const {
    return aid <= support and implies(faction == Faction::Choam, aid == 0) and
           implies(faction == Faction::Choam or cancelled or aid > 0, choam_seated);
  }
};
extern const Rule<SupportBill> kSupportBill;

// The counters that a side has kept out of its dial, which decide a battle under Stone Burner.
template <class D>
struct Undialed {
  Int<D> forces{};  // Of the dialed army.
  Int<D> fewest{};  // That make the dial.
  Int<D> largest{};
  Int<D> ecaz_forces{};
  Int<D> share{};
  Bool<D> counts_largest{};

  Int<D> undialed{};

  void describe(auto& d) {
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("fewest", fewest, 0, kCountersPerFaction);
    d.given("largest", largest, 0, kCountersPerFaction);
    d.given("ecaz_forces", ecaz_forces, 0, kCountersPerFaction);
    d.given("share", share, 0, kCountersPerFaction / 2);
    d.reading(counts_largest, Reading::StoneBurnerCountMost);
    d.result("undialed", undialed, Stake::Winner);
  }
  Bool<D> possible() const {
    return fewest <= largest && largest <= forces && share <= half_up(ecaz_forces);
  }
};
extern const Rule<Undialed> kUndialed;

// Whether a side that played Harass and Withdraw sends its undialed forces home.
template <class D>
struct Withdrawal {
  Bool<D> opponent_calls{};
  Bool<D> explodes{};
  Bool<D> dials_ally{};  // Ecaz plans, with its ally's forces on the wheel.
  Bool<D> too_late{};
  Bool<D> withdraws{};
  Bool<D> beyond_share{};  // What leaves is Ecaz's army, less its fixed share.

  void describe(auto& d) {
    d.given("opponent_calls", opponent_calls);
    d.given("explodes", explodes);
    d.given("dials_ally", dials_ally);
    d.reading(too_late, Reading::WithdrawalFromExplosionTooLate);
    d.result("withdraws", withdraws, Stake::Forces);
    d.result("beyond_share", beyond_share, Stake::Forces);
  }
  Bool<D> possible() const { return not(explodes and opponent_calls); }
};
extern const Rule<Withdrawal> kWithdrawal;

// Whether a beaten faction loses its forces at one location of the territory.
template <class D>
struct Defeat {
  Bool<D> in_battle{};  // The storm neither covers it nor cuts it off.
  Bool<D> storm_spares{};

  Bool<D> falls{};

  void describe(auto& d) {
    d.given("in_battle", in_battle);
    d.reading(storm_spares, Reading::DefeatBeyondStormSpared);
    d.result("falls", falls, Stake::Forces);
  }
};
extern const Rule<Defeat> kDefeat;

// The counters that one faction loses to an explosion.
template <class D>
struct ExplosionToll {
  Int<D> forces{};
  BattleWorld<D> on;
  Int<D> lost{};

  void describe(auto& d) {
    d.given("forces", forces, 0, kCountersPerFaction);
    on.describe(d);
    d.result("lost", lost, Stake::Forces);
  }
  Bool<D> possible() const { return on.possible(); }
};
extern const Rule<ExplosionToll> kExplosionToll;

// Whether a seat that holds the card of the opposing leader may call it.
template <class D>
struct TraitorCall {
  One<D, Faction> faction{};
  Bool<D> plans{};
  Bool<D> ally_plans{};
  Bool<D> on_world{};
  Bool<D> native{};
  Bool<D> kwisatz{};  // With the opposing leader.
  Bool<D> cancelled{};
  Bool<D> betrayed{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("plans", plans);
    d.given("ally_plans", ally_plans);
    d.given("on_world", on_world);
    d.given("native", native);
    d.given("kwisatz", kwisatz);
    d.given("cancelled", cancelled);
    d.given("betrayed", betrayed);
    d.result("allowed", allowed, Stake::Winner);
  }
  Bool<D> possible() const {
    return !(plans && ally_plans) && implies(native, on_world && !ally_plans) &&
           implies(cancelled || betrayed, faction == Faction::Harkonnen) &&
           implies(cancelled, ally_plans && !betrayed);
  }
};
extern const Rule<TraitorCall> kTraitorCall;

}  // namespace truthsayer::model
