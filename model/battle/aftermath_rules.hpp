// What may follow a battle, once its losses are taken.
#pragma once

#include "model/battle/permission.hpp"
#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

extern const Clause kBattleWinner;
extern const Clause kAuditor;
extern const Clause kCapture;
extern const Clause kSubstitution;
extern const Clause kCaladanHigh;
extern const Clause kAssassinate;
extern const Clause kFaceDancerReveal;
extern const Clause kTleilaxOccupied;

// Whether a winner could keep a card that it played.
template <class D>
struct CardKeeping {
  One<D, Card> card{};
  Bool<D> tooth_bites{};
  Bool<D> by_traitor{};
  Bool<D> always_spent{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("card", card, Cards::all());
    d.given("tooth_bites", tooth_bites);
    d.given("by_traitor", by_traitor);
    d.reading(always_spent, Reading::TraitorSingleUseDiscarded);
    d.result("allowed", allowed, Stake::Cards);
  }
  Bool<D> possible() const { return !(tooth_bites && by_traitor); }
};
extern const Rule<CardKeeping> kCardKeeping;

// Whether Karama may answer when Moritani's ally keeps a card.
template <class D>
struct SalvageAnswer {
  Bool<D> immune{};

  Bool<D> cancellable{};

  void describe(auto& d) {
    d.reading(immune, Reading::MoritaniAllyKaramaImmune);
    d.result("cancellable", cancellable, Stake::Cards);
  }
};
extern const Rule<SalvageAnswer> kSalvageAnswer;

// The cards that the Auditor shows CHOAM, which is also the price of showing none.
template <class D>
struct AuditSize {
  Bool<D> dies{};
  Int<D> unplayed{};
  Bool<D> cancelled{};
  Int<D> cards{};

  void describe(auto& d) {
    d.given("dies", dies);
    d.given("unplayed", unplayed, 0, 9);
    d.given("cancelled", cancelled);
    d.result("cards", cards, Stake::Information);
  }
};
extern const Rule<AuditSize> kAuditSize;

// The Auditor has led a battle.
template <class D>
struct AuditorsPart {
  Bool<D> betrayed{};  // He was called as a traitor.
  Bool<D> traitor_is_silent{};

  Bool<D> audits{};

  void describe(auto& d) {
    d.given("betrayed", betrayed);
    d.reading(traitor_is_silent, Reading::BetrayedAuditorSilent);
    d.result("audits", audits, Stake::Information);
  }
};
extern const Rule<AuditorsPart> kAuditorsPart;

// One captive of the Harkonnen, as one of their five dies or else as a battle ends.
template <class D>
struct Captivity {
  Bool<D> led{};
  Bool<D> won_by_traitor{};
  Bool<D> captor_leaderless{};
  Bool<D> at_death{};
  Bool<D> mid_battle{};
  Bool<D> traitor_keeps{};
  Bool<D> leaderless_keeps{};

  Bool<D> goes_home{};

  void describe(auto& d) {
    d.given("led", led);
    d.given("won_by_traitor", won_by_traitor);
    d.given("captor_leaderless", captor_leaderless);
    d.given("at_death", at_death);
    d.given("mid_battle", mid_battle);
    d.reading(traitor_keeps, Reading::CaptiveAfterTraitorStays);
    d.reading(leaderless_keeps, Reading::LeaderlessCaptorKeeps);
    d.result("goes_home", goes_home, Stake::Cards);
  }
  Bool<D> possible() const {
    return implies(mid_battle, at_death) and implies(led, not at_death) and
           implies(won_by_traitor, led);
  }
};
extern const Rule<Captivity> kCaptivity;

template <class D>
struct LeaderCapture {
  Bool<D> advanced{};
  One<D, Faction> winner{};
  Int<D> capturable{};
  Bool<D> cancelled{};
  Bool<D> allowed{};
  Int<D> execution_reward{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("winner", winner, Factions::all());
    d.given("capturable", capturable, 0, 10);
    d.given("cancelled", cancelled);
    d.result("allowed", allowed, Stake::Cards);
    d.result("execution_reward", execution_reward, Stake::Spice);
  }
};
extern const Rule<LeaderCapture> kLeaderCapture;

template <class D>
struct SuboidExchange {
  Int<D> cyborgs_lost{};
  Int<D> suboids{};  // That survive in the territory.
  Bool<D> cancelled{};
  Int<D> limit{};

  void describe(auto& d) {
    d.given("cyborgs_lost", cyborgs_lost, 0, 7);
    d.given("suboids", suboids, 0, 13);
    d.given("cancelled", cancelled);
    d.result("limit", limit, Stake::Forces);
  }
};
extern const Rule<SuboidExchange> kSuboidExchange;

// The reserves that an Atreides victory may bring to the battle.
template <class D>
struct CaladanRelief {
  WorldFacts<D> caladan;
  Int<D> survivors{};
  Bool<D> on_caladan{};
  Int<D> forces{};

  void describe(auto& d) {
    caladan.describe(d);
    d.given("survivors", survivors, 0, kCountersPerFaction);
    d.given("on_caladan", on_caladan);
    d.result("forces", forces, Stake::Forces);
  }
  Bool<D> possible() const {
    return caladan.possible() &&
           pick_truth(on_caladan, caladan.homeworlds && survivors == caladan.population,
                      survivors + caladan.population <= kCountersPerFaction);
  }
};
extern const Rule<CaladanRelief> kCaladanRelief;

// Moritani has lost a battle.
template <class D>
struct AssassinsChance {
  Bool<D> advanced{};
  Bool<D> traitor_called{};
  Bool<D> opposing_leader_lives{};
  Bool<D> faction_hit_before{};
  Bool<D> called_before{};  // Moritani has called a traitor in this game.
  Int<D> printed{};         // Of the victim.
  Bool<D> zoal{};
  Bool<D> victim_lives{};
  Bool<D> forfeit_is_brief{};
  Bool<D> allowed{};
  Int<D> reward{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("traitor_called", traitor_called);
    d.given("opposing_leader_lives", opposing_leader_lives);
    d.given("faction_hit_before", faction_hit_before);
    d.given("called_before", called_before);
    d.given("printed", printed, 0, 7);
    d.given("zoal", zoal);
    d.given("victim_lives", victim_lives);
    d.reading(forfeit_is_brief, Reading::AssassinationForfeitBattle);
    d.result("allowed", allowed, Stake::Cards);
    d.result("reward", reward, Stake::Spice);
  }
  Bool<D> possible() const { return implies(zoal, printed == 0); }

  Bool<D> earned() const {
    return advanced && !traitor_called && opposing_leader_lives && !faction_hit_before &&
           (!called_before || forfeit_is_brief);
  }
};
extern const Rule<AssassinsChance> kAssassinsChance;

// Whether the winner's leader may turn out to be a Face Dancer.
template <class D>
struct DancerChance {
  One<D, Faction> winner{};
  Bool<D> led{};
  Bool<D> on_world{};
  Bool<D> native{};    // The world is Tleilax.
  Bool<D> occupied{};  // Tleilax is.
  Bool<D> winner_sides_with_occupier{};
  Bool<D> betrayed{};
  Bool<D> with_partner{};  // Ecaz and its ally won together.
  Bool<D> reaches_both{};

  Bool<D> allowed{};
  Bool<D> partner_leaves{};

  void describe(auto& d) {
    d.given("winner", winner, Factions::all());
    d.given("led", led);
    d.given("on_world", on_world);
    d.given("native", native);
    d.given("occupied", occupied);
    d.given("winner_sides_with_occupier", winner_sides_with_occupier);
    d.given("betrayed", betrayed);
    d.given("with_partner", with_partner);
    d.reading(reaches_both, Reading::DancerAndPartnerBoth);
    d.result("allowed", allowed, Stake::Forces);
    d.result("partner_leaves", partner_leaves, Stake::Forces);
  }
  Bool<D> possible() const {
    return implies(native, on_world) && implies(winner_sides_with_occupier, occupied);
  }
};
extern const Rule<DancerChance> kDancerChance;

// Whether Duke Vidal is set aside as a battle ends.
template <class D>
struct DukeAfterBattle {
  Bool<D> led{};
  Bool<D> by_cunning{};  // Ecaz took him with its Nexus card.
  Bool<D> serves_ecaz{};
  Bool<D> serves_moritani{};
  Bool<D> on_loan{};  // Until the turn ends.
  Bool<D> captive_won_by_traitor{};
  Bool<D> cunning_lasts_turn{};
  Bool<D> ecaz_keeps{};
  Bool<D> moritani_keeps_turn{};
  Bool<D> traitor_keeps{};
  Bool<D> leaves{};

  void describe(auto& d) {
    d.given("led", led);
    d.given("by_cunning", by_cunning);
    d.given("serves_ecaz", serves_ecaz);
    d.given("serves_moritani", serves_moritani);
    d.given("on_loan", on_loan);
    d.given("captive_won_by_traitor", captive_won_by_traitor);
    d.reading(cunning_lasts_turn, Reading::EcazCunningDukeTurnEnd);
    d.reading(ecaz_keeps, Reading::DukeTenureKept);
    d.reading(moritani_keeps_turn, Reading::MoritaniDukeTenureTurn);
    d.reading(traitor_keeps, Reading::CaptiveAfterTraitorStays);
    d.result("leaves", leaves, Stake::Cards);
  }
  Bool<D> possible() const {
    return implies(by_cunning, serves_ecaz and on_loan) and
           one_if(serves_ecaz) + one_if(serves_moritani) + one_if(captive_won_by_traitor) <= 1;
  }
};
extern const Rule<DukeAfterBattle> kDukeAfterBattle;

}  // namespace truthsayer::model
