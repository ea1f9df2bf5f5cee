// Reviving forces: the free rate, the limit, the price, and what a Homeworld adds.
#pragma once

#include "model/market/givens.hpp"

namespace truthsayer::model {

extern const Clause kReviveForces;
extern const Clause kReviveElite;
extern const Clause kRecruits;
extern const Clause kGhola;
extern const Clause kLaLaLa;
extern const Clause kEmperorAlly;
extern const Clause kEmperorSpecial;
extern const Clause kFremenRevival;
extern const Clause kFremenAllyRevival;
extern const Clause kTleilaxuRevival;
extern const Clause kTleilaxuPrice;
extern const Clause kTleilaxuLimit;
extern const Clause kTleilaxuAlly;
extern const Clause kTleilaxuSpecial;
extern const Clause kSalusaLow;
extern const Clause kSouthernHemisphereHigh;
extern const Clause kTleilaxHigh;
extern const Clause kFremenPanelRevival;
extern const Clause kTleilaxuSecretAlly;

// No faction has more counters than this, so it stands for no limit at all.
inline constexpr int kNoLimit = kCountersPerFaction;
inline constexpr int kMostElite = 7;

inline int printed_free_rate(Faction faction) { return sheet_of(faction).free_revivals; }
inline Term printed_free_rate(Term faction) {
  Term rate = 0;
  for (const Faction each : Factions::all()) {
    rate = pick(faction == each, Term(sheet_of(each).free_revivals), rate);
  }
  return rate;
}

template <class D>
struct RevivalTurns {
  Bool<D> any_order{};

  Bool<D> in_order{};

  void describe(auto& d) {
    d.reading(any_order, Reading::RevivalOrderAny);
    d.result("in_order", in_order, Stake::Information);
  }
};
extern const Rule<RevivalTurns> kRevivalTurnsRule;

// How many forces a faction may revive free in one turn, as far as its limit lets it.
template <class D>
struct FreeRevival {
  One<D, Faction> faction{};
  WorldFacts<D> home;
  Int<D> population_at_start{};
  Bool<D> fremen_ally{};  // The Fremen have raised the rate.
  Bool<D> fremen_panel{};
  Bool<D> recruits{};
  Bool<D> la_la_la{};
  Bool<D> judged_at_start{};
  Bool<D> panel_doubled{};

  Int<D> rate{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    home.describe(d);
    d.given("population_at_start", population_at_start, 0, kCountersPerFaction);
    d.given("fremen_ally", fremen_ally);
    d.given("fremen_panel", fremen_panel);
    d.given("recruits", recruits);
    d.given("la_la_la", la_la_la);
    d.reading(judged_at_start, Reading::FreeRevivalRatePhaseStart);
    d.reading(panel_doubled, Reading::FremenAllyRecruitsDoubled);
    d.result("rate", rate, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && population_at_start <= home.population &&
           !(fremen_ally && fremen_panel) &&
           implies(fremen_ally || fremen_panel, faction != Faction::Fremen) &&
           implies(la_la_la, faction != Faction::Choam);
  }

  Bool<D> raised() const { return fremen_ally || fremen_panel; }
  Bool<D> low_bonus() const {
    const Int<D> counted = pick(judged_at_start, population_at_start, home.population);
    return with_population(home, counted).low_bonus(native_world(faction));
  }
};
extern const Rule<FreeRevival> kFreeRevivalRule;

template <class D>
struct RevivalLimit {
  One<D, Faction> faction{};
  Int<D> free_rate{};
  Bool<D> raised{};  // By the Tleilaxu.
  Bool<D> tleilaxu_panel{};
  Bool<D> recruits{};
  Bool<D> cancelled{};  // CHOAM's advantage, or the Tleilaxu's.
  Bool<D> stopped{};
  Bool<D> recruits_bind_all{};
  Bool<D> panel_shares_limit{};
  Bool<D> caps_free_rate{};

  Int<D> limit{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("free_rate", free_rate, 0, 7);
    d.given("raised", raised);
    d.given("tleilaxu_panel", tleilaxu_panel);
    d.given("recruits", recruits);
    d.given("cancelled", cancelled);
    d.given("stopped", stopped);
    d.reading(recruits_bind_all, Reading::RecruitsAndNoLimitSeven);
    d.reading(panel_shares_limit, Reading::TleilaxuAllyRevivalShared);
    d.reading(caps_free_rate, Reading::FreeRateAboveLimitCapped);
    d.result("limit", limit, Stake::Forces);
  }
  Bool<D> possible() const {
    return (recruits || free_rate <= 4) &&
           implies(cancelled, faction == Faction::Choam or faction == Faction::Tleilaxu) &&
           implies(raised || stopped || tleilaxu_panel, faction != Faction::Tleilaxu) &&
           !(tleilaxu_panel && (raised || stopped));
  }
};
extern const Rule<RevivalLimit> kRevivalLimitRule;

// One group of a faction's own revival. As many as possible are free.
template <class D>
struct RevivalPrice {
  One<D, Faction> faction{};
  Int<D> normal{};
  Int<D> elite{};
  Int<D> free_elite{};  // The seat's choice.
  Int<D> free_left{};   // Of its rate.
  Bool<D> tleilaxu_seated{};
  Bool<D> tleilaxu_ally{};
  Bool<D> cancelled{};  // The faction's own advantage: CHOAM's or the Tleilaxu's.
  Bool<D> ally_cancelled{};
  WorldFacts<D> salusa;
  Bool<D> fremen_may_pay{};

  Int<D> free{};
  Int<D> price{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostElite);
    d.given("free_elite", free_elite, 0, kMostElite);
    d.given("free_left", free_left, 0, 7);
    d.given("tleilaxu_seated", tleilaxu_seated);
    d.given("tleilaxu_ally", tleilaxu_ally);
    d.given("cancelled", cancelled);
    d.given("ally_cancelled", ally_cancelled);
    salusa.describe(d);
    d.reading(fremen_may_pay, Reading::FremenPaidRevivalAllowed);
    d.result("free", free, Stake::Forces);
    d.result("price", price, Stake::Spice);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    const Bool<D> is_tleilaxu = faction == Faction::Tleilaxu;
    const Bool<D> has_elite =
        faction == Faction::Emperor || faction == Faction::Fremen || faction == Faction::Ixians;
    return salusa.possible() && normal + elite <= kCountersPerFaction && free_elite <= elite &&
           implies(elite > 0, has_elite) &&
           implies(is_tleilaxu || tleilaxu_ally, tleilaxu_seated) &&
           !(is_tleilaxu && tleilaxu_ally) && implies(ally_cancelled, tleilaxu_ally) &&
           implies(cancelled, is_tleilaxu || faction == Faction::Choam);
  }

  Int<D> paid() const { return normal + elite - free; }
  Bool<D> no_free_sardaukar() const {
    return faction == Faction::Emperor && salusa.low_penalty(World::SalusaSecundus);
  }
};
extern const Rule<RevivalPrice> kRevivalPriceRule;

template <class D>
struct EliteRevival {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Int<D> elite{};
  Int<D> earlier{};  // In this turn.

  Bool<D> barred{};

  void describe(auto& d) {
    d.given("faction", faction, Factions{Faction::Emperor, Faction::Fremen, Faction::Ixians});
    d.given("advanced", advanced);
    d.given("elite", elite, 0, kMostElite);
    d.given("earlier", earlier, 0, kMostElite);
    d.result("barred", barred, Stake::Forces);
  }
};
extern const Rule<EliteRevival> kEliteRevivalRule;

// What the Tleilaxu earn by one revival, with the Tleilaxu seated.
template <class D>
struct TleilaxuIncome {
  One<D, Faction> faction{};  // Who revives, or pays.
  Int<D> price{};
  Int<D> free{};
  Int<D> free_earlier{};
  Bool<D> ghola_card{};
  Bool<D> cancelled{};
  WorldFacts<D> tleilax;  // As Revival began.
  Bool<D> others_only{};

  Int<D> payment{};
  Int<D> free_fee{};
  Int<D> ghola_fee{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("price", price, 0, kLargestSum);
    d.given("free", free, 0, 7);
    d.given("free_earlier", free_earlier, 0, 7);
    d.given("ghola_card", ghola_card);
    d.given("cancelled", cancelled);
    tleilax.describe(d, "population_at_start", "occupied_at_start");
    d.reading(others_only, Reading::TleilaxuOwnFeeUnpaid);
    d.result("payment", payment, Stake::Spice);
    d.result("free_fee", free_fee, Stake::Spice);
    d.result("ghola_fee", ghola_fee, Stake::Spice);
  }
  Bool<D> possible() const {
    return tleilax.possible() and implies(ghola_card, price == 0 && free == 0 && !cancelled);
  }

  Int<D> total() const { return payment + free_fee + ghola_fee; }
};
extern const Rule<TleilaxuIncome> kTleilaxuIncomeRule;

// What the high face of its world adds to one group of a faction's revived forces.
template <class D>
struct RevivalBenefit {
  One<D, Faction> faction{};
  WorldFacts<D> home;  // Before the group.
  Int<D> normal{};
  Int<D> elite{};
  Int<D> free{};
  Int<D> paid_elite{};
  Int<D> normal_in_tanks{};  // After it.
  Bool<D> in_battle{};       // Or during a bid, or between two battles.
  Bool<D> counts_arrivals{};
  Bool<D> once_a_group{};

  Int<D> arrivals_counted{};
  Int<D> suboids{};
  Int<D> elite_to_place{};
  Int<D> free_to_place{};

  void describe(auto& d) {
    d.given("faction", faction, Factions{Faction::Fremen, Faction::Ixians, Faction::Tleilaxu});
    home.describe(d);
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostElite);
    d.given("free", free, 0, 7);
    d.given("paid_elite", paid_elite, 0, kMostElite);
    d.given("normal_in_tanks", normal_in_tanks, 0, kCountersPerFaction);
    d.given("in_battle", in_battle);
    d.reading(counts_arrivals, Reading::RevivalThresholdAfter);
    d.reading(once_a_group, Reading::IxBonusSuboidsOnce);
    d.result("arrivals_counted", arrivals_counted, Stake::Working);
    d.result("suboids", suboids, Stake::Forces);
    d.result("elite_to_place", elite_to_place, Stake::Forces);
    d.result("free_to_place", free_to_place, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && paid_elite <= elite && implies(in_battle, free + paid_elite == 0) &&
           free + paid_elite <= normal + elite &&
           implies(faction == Faction::Tleilaxu, elite == 0) &&
           home.population + normal + elite + normal_in_tanks <= kCountersPerFaction;
  }

  Int<D> rewarded_cyborgs() const { return pick(once_a_group, least(paid_elite, 1), paid_elite); }
  Bool<D> high_on(World world) const {
    return faction == native_of(world) &&
           with_population(home, home.population + arrivals_counted).high_effect(world);
  }
};
extern const Rule<RevivalBenefit> kRevivalBenefitRule;

// The Emperor pays for a group of its ally's.
template <class D>
struct SponsoredRevival {
  One<D, Faction> faction{};  // The ally.
  Int<D> normal{};
  Int<D> elite{};
  Int<D> earlier{};
  Bool<D> cancelled{};
  Bool<D> stopped{};
  Bool<D> tleilaxu_terms{};

  Bool<D> allowed{};
  Int<D> price{};
  Bool<D> to_bank{};  // Even with the Tleilaxu seated.

  void describe(auto& d) {
    d.given("faction", faction, Factions::all().without(Faction::Emperor));
    d.given("normal", normal, 0, kCountersPerFaction);
    d.given("elite", elite, 0, kMostElite);
    d.given("earlier", earlier, 0, 3);
    d.given("cancelled", cancelled);
    d.given("stopped", stopped);
    d.reading(tleilaxu_terms, Reading::EmperorPaysTleilaxuBank);
    d.result("allowed", allowed, Stake::Forces);
    d.result("price", price, Stake::Spice);
    d.result("to_bank", to_bank, Stake::Spice);
  }
  Bool<D> possible() const {
    return implies(elite > 0, faction == Faction::Fremen || faction == Faction::Ixians) &&
           implies(stopped, faction != Faction::Tleilaxu);
  }
};
extern const Rule<SponsoredRevival> kSponsoredRevivalRule;

// The Ghola card, or else the Emperor's special Karama.
template <class D>
struct GrantedRevival {
  Bool<D> ghola_card{};

  Int<D> most_forces{};

  void describe(auto& d) {
    d.given("ghola_card", ghola_card);
    d.result("most_forces", most_forces, Stake::Forces);
  }
};
extern const Rule<GrantedRevival> kGrantedRevivalRule;

// A Sardaukar that a card, a special Karama or an Ambassador would revive for nothing.
template <class D>
struct GrantedSardaukar {
  WorldFacts<D> salusa;
  Bool<D> bars_every_grant{};

  Bool<D> barred{};

  void describe(auto& d) {
    salusa.describe(d);
    d.reading(bars_every_grant, Reading::SalusaFreeSardaukarAny);
    d.result("barred", barred, Stake::Forces);
  }
  Bool<D> possible() const { return salusa.possible(); }
};
extern const Rule<GrantedSardaukar> kGrantedSardaukarRule;

// The Secret Ally panels of the Emperor and the Tleilaxu.
template <class D>
struct PanelRevival {
  One<D, Power> panel{};
  Int<D> forces{};
  Int<D> limit_left{};  // With the panel in play.
  Bool<D> recruits{};
  Bool<D> with_leader{};
  Bool<D> face_down{};
  Bool<D> leader_used{};
  Bool<D> up_to_three{};
  Bool<D> doubled{};
  Bool<D> additional{};

  Bool<D> allowed{};
  Int<D> price{};
  Bool<D> uses_allowances{};  // The limit, and the turn's leader revival.

  void describe(auto& d) {
    d.given("panel", panel, Powers{Power::EmperorSecretAlly, Power::TleilaxuSecretAlly});
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("limit_left", limit_left, 0, kNoLimit);
    d.given("recruits", recruits);
    d.given("with_leader", with_leader);
    d.given("face_down", face_down);
    d.given("leader_used", leader_used);
    d.reading(up_to_three, Reading::EmperorAllyCountUpToThree);
    d.reading(doubled, Reading::EmperorAllyRecruitsDoubled);
    d.reading(additional, Reading::TleilaxuAllyRevivalAdditional);
    d.result("allowed", allowed, Stake::Forces);
    d.result("price", price, Stake::Spice);
    d.result("uses_allowances", uses_allowances, Stake::Forces);
  }
  Bool<D> possible() const { return implies(face_down, with_leader); }

  Bool<D> revives(int count) const {
    return !with_leader && (forces == count || (up_to_three && forces > 0 && forces < count));
  }
};
extern const Rule<PanelRevival> kPanelRevivalRule;

}  // namespace truthsayer::model
