// Reviving a leader: who may, and at what price.
#pragma once

#include "model/market/givens.hpp"

namespace truthsayer::model {

extern const Clause kReviveLeader;
extern const Clause kEarlyLeader;
extern const Clause kEcazOccupied;

// Whether a faction has lost enough leaders to start reviving them.
template <class D>
struct LeaderLosses {
  One<D, Faction> faction{};
  Int<D> serving{};  // Of its own five.
  Int<D> dead{};
  Bool<D> duke_dead{};
  Bool<D> was_reviving{};

  Bool<D> reviving{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("serving", serving, 0, 5);
    d.given("dead", dead, 0, 5);
    d.given("duke_dead", duke_dead);
    d.given("was_reviving", was_reviving);
    d.result("reviving", reviving, Stake::Forces);
  }
  Bool<D> possible() const { return serving + dead <= 5; }
};
extern const Rule<LeaderLosses> kLeaderLossesRule;

// Who may bring Duke Vidal back, by any means.
template <class D>
struct DukeRevival {
  One<D, Faction> faction{};
  Bool<D> occupied{};  // The world Ecaz.
  Bool<D> with_occupier{};
  Bool<D> is_kept{};
  Bool<D> ecaz_keeps{};
  Bool<D> occupier_keeps{};

  Bool<D> allowed{};
  Bool<D> serves{};  // He joins the reviver, and is not set aside.

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("occupied", occupied);
    d.given("with_occupier", with_occupier);
    d.reading(is_kept, Reading::RevivedDukeKept);
    d.reading(ecaz_keeps, Reading::DukeTenureKept);
    d.reading(occupier_keeps, Reading::OccupierRevivedDukeServes);
    d.result("allowed", allowed, Stake::Forces);
    d.result("serves", serves, Stake::Forces);
  }
  Bool<D> possible() const { return implies(with_occupier, occupied && faction != Faction::Ecaz); }
};
extern const Rule<DukeRevival> kDukeRevivalRule;

// One dead leader, in the seat's own `revive` window.
template <class D>
struct LeaderRevival {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Bool<D> own{};  // One of the faction's, or the Duke where it may revive him.
  Int<D> strength{};
  Bool<D> zoal{};
  Bool<D> auditor{};
  Bool<D> duke{};
  Bool<D> kwisatz{};
  Bool<D> face_down{};
  Bool<D> reviving{};  // See LeaderLosses.
  Bool<D> leader_used{};
  Int<D> serving{};  // Every living leader in the seat's service.
  Bool<D> early{};
  Bool<D> quoted{};
  Int<D> quote{};
  Bool<D> ghola{};
  Bool<D> tleilaxu_ally{};
  Bool<D> cancelled{};  // The one Tleilaxu advantage that it would use.
  Bool<D> stopped{};
  Bool<D> early_cancelled{};  // For the Tleilaxu's own leaders.
  Bool<D> lives_as_ghola{};
  Bool<D> all_have_died{};  // Each of the five, at some time.
  Bool<D> zoal_discounted{};
  Bool<D> one_death_each_opens{};
  Bool<D> gholas_for_sale{};

  Bool<D> allowed{};
  Int<D> full_price{};
  Int<D> discount{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("own", own);
    d.given("strength", strength, 0, 7);
    d.given("zoal", zoal);
    d.given("auditor", auditor);
    d.given("duke", duke);
    d.given("kwisatz", kwisatz);
    d.given("face_down", face_down);
    d.given("reviving", reviving);
    d.given("leader_used", leader_used);
    d.given("serving", serving, 0, 10);
    d.given("early", early);
    d.given("quoted", quoted);
    d.given("quote", quote, 0, kLargestSum);
    d.given("ghola", ghola);
    d.given("tleilaxu_ally", tleilaxu_ally);
    d.given("cancelled", cancelled);
    d.given("stopped", stopped);
    d.given("early_cancelled", early_cancelled);
    d.given("lives_as_ghola", lives_as_ghola);
    d.given("all_have_died", all_have_died);
    d.reading(zoal_discounted, Reading::ZoalPriceBefore);
    d.reading(one_death_each_opens, Reading::LeaderRevivalOpensAllDied);
    d.reading(gholas_for_sale, Reading::GholaBuybackAllowed);
    d.result("allowed", allowed, Stake::Forces);
    d.result("full_price", full_price, Stake::Spice);
    d.result("discount", discount, Stake::Spice);
  }
  Bool<D> possible() const {
    const Bool<D> is_tleilaxu = faction == Faction::Tleilaxu;
    return one_if(zoal) + one_if(auditor) + one_if(duke) + one_if(kwisatz) <= 1 &&
           same(zoal || kwisatz, strength == 0) && implies(auditor, strength == 2) &&
           implies(duke, strength == 6) && implies(zoal, same(own, is_tleilaxu)) &&
           implies(auditor, same(own, faction == Faction::Choam)) &&
           implies(kwisatz, own && advanced && faction == Faction::Atreides && !face_down) &&
           implies(quoted, not(zoal or auditor or duke)) && !(early && ghola) and
           implies(early_cancelled, is_tleilaxu) and
           implies(lives_as_ghola, early and advanced and not face_down) and
           implies(is_tleilaxu, !tleilaxu_ally && !stopped && !early) &&
           implies(cancelled, is_tleilaxu || tleilaxu_ally || early);
  }

  Bool<D> ordinary() const { return own && !early && !ghola; }
  Bool<D> is_open() const { return reviving or (all_have_died and one_death_each_opens); }
  Bool<D> before_its_time() const { return not(is_open() or duke) or face_down or leader_used; }
  Int<D> price() const { return full_price - discount; }
};
extern const Rule<LeaderRevival> kLeaderRevivalRule;

}  // namespace truthsayer::model
