// Who has won at the end of Mentat Pause.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

// One foreign world and one member of Ecaz's alliance.
template <class D>
struct Holding {
  Bool<D> occupier{};
  Int<D> garrison{};
  Bool<D> status_is_enough{};
  Bool<D> presence_is_enough{};
  Bool<D> held{};

  void describe(auto& d) {
    d.given("occupier", occupier);
    d.given("garrison", garrison, 0, kCountersPerFaction + 1);
    d.reading(status_is_enough, Reading::EcazVictoryHoldingOccupier);
    d.reading(presence_is_enough, Reading::EcazVictoryHoldingPresence);
    d.result("held", held, Stake::Winner);
  }
};
extern const Rule<Holding> kHolding;

// One unallied seat, or one alliance.
template <class D>
struct Conquest {
  Int<D> seats{};
  Bool<D> allied{};
  Int<D> strongholds{};
  Bool<D> tech_set{};  // One member holds all three tokens.
  Bool<D> with_ecaz{};
  Int<D> shared_strongholds{};
  Int<D> other_worlds{};  // Foreign ones that it holds, leaving out these two:
  Bool<D> holds_kaitain{};
  Bool<D> holds_salusa{};
  WorldFacts<D> ecaz;
  Bool<D> final_count{};  // The points are for the default victory.
  Bool<D> overlap_spared{};
  Int<D> points{};
  Int<D> needed{};
  Bool<D> wins{};

  void describe(auto& d) {
    d.given("seats", seats, 2, 6);
    d.given("allied", allied);
    d.given("strongholds", strongholds, 0, 6);
    d.given("tech_set", tech_set);
    d.given("with_ecaz", with_ecaz);
    d.given("shared_strongholds", shared_strongholds, 0, 6);
    d.given("other_worlds", other_worlds, 0, 4);
    d.given("holds_kaitain", holds_kaitain);
    d.given("holds_salusa", holds_salusa);
    ecaz.describe(d);
    d.given("final_count", final_count);
    d.reading(overlap_spared, Reading::AllianceTurnOverlapSpared);
    d.result("points", points, Stake::Working);
    d.result("needed", needed, Stake::Working);
    d.result("wins", wins, Stake::Winner);
  }
  Int<D> natives_displaced() const { return other_worlds + one_if(holds_kaitain || holds_salusa); }
  Bool<D> possible() const {
    return shared_strongholds <= strongholds && (allied || shared_strongholds == 0) &&
           implies(tech_set, seats >= 3) && natives_displaced() <= seats - 1 - one_if(allied) &&
           ecaz.possible();
  }
};
extern const Rule<Conquest> kConquest;

// One side that has met a condition of conquest.
template <class D>
struct DeadHeat {
  Int<D> conquerors_ahead{};  // In storm order.
  Bool<D> only_first{};
  Bool<D> wins{};

  void describe(auto& d) {
    d.given("conquerors_ahead", conquerors_ahead, 0, 2);
    d.reading(only_first, Reading::SeveralConquerorsFirst);
    d.result("wins", wins, Stake::Winner);
  }
};
extern const Rule<DeadHeat> kDeadHeat;

// One seat, when time runs out with neither the Fremen nor the Guild at the table.
template <class D>
struct FinalCount {
  Int<D> points{};
  Int<D> best_other_seat{};
  Int<D> side_points{};
  Int<D> best_side_ahead{};  // In storm order; -1 if there is none.
  Int<D> best_side_behind{};
  Bool<D> by_alliance{};
  Bool<D> wins{};

  void describe(auto& d) {
    d.given("points", points, 0, 3);
    d.given("best_other_seat", best_other_seat, 0, 3);
    d.given("side_points", side_points, 0, 3);
    d.given("best_side_ahead", best_side_ahead, -1, 3);
    d.given("best_side_behind", best_side_behind, -1, 3);
    d.reading(by_alliance, Reading::DefaultVictoryByAlliance);
    d.result("wins", wins, Stake::Winner);
  }
  Bool<D> possible() const {
    return points <= side_points &&
           best_other_seat <= most(side_points, most(best_side_ahead, best_side_behind));
  }
};
extern const Rule<FinalCount> kFinalCount;

#define TS_ENDINGS(X) \
  X(NotYet, "not-yet") \
  X(Conquest, "conquest") \
  X(Fremen, "fremen") \
  X(Guild, "guild") \
  X(MostStrongholds, "most-strongholds")
TS_IDS(Ending, TS_ENDINGS)

template <class D>
struct Finale {
  Int<D> turn{};
  Int<D> conquerors{};
  Bool<D> fremen_seated{};
  Bool<D> guild_seated{};
  Int<D> intruded_sietches{};  // Of Sietch Tabr and Habbanya Sietch.
  Bool<D> house_in_tueks{};    // The Atreides, Harkonnen or Emperor.
  Bool<D> richese_in_tueks{};
  Bool<D> ecaz_in_habbanya{};  // Beside its Fremen ally.
  Bool<D> narrow{};
  One<D, Ending> ending{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("conquerors", conquerors, 0, 6);
    d.given("fremen_seated", fremen_seated);
    d.given("guild_seated", guild_seated);
    d.given("intruded_sietches", intruded_sietches, 0, 2);
    d.given("house_in_tueks", house_in_tueks);
    d.given("richese_in_tueks", richese_in_tueks);
    d.given("ecaz_in_habbanya", ecaz_in_habbanya);
    d.reading(narrow, Reading::FremenVictoryGuestsNarrow);
    d.result("ending", ending, Stake::Winner);
  }
  Bool<D> fremen_keep_dune() const {
    return intruded_sietches == 0 && !house_in_tueks &&
           !pick_truth(narrow, ecaz_in_habbanya, richese_in_tueks);
  }
  Bool<D> out_of_time() const { return turn == kLastTurn && conquerors == 0; }
};
extern const Rule<Finale> kFinale;

template <class D>
struct Prophecy {
  Int<D> turn{};
  Int<D> predicted_turn{};
  Bool<D> predicted_seat_wins{};
  One<D, Ending> ending{};
  Bool<D> fulfilled{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("predicted_turn", predicted_turn, 0, kLastTurn);
    d.given("predicted_seat_wins", predicted_seat_wins);
    d.given("ending", ending, Set<Ending>::all());
    d.result("fulfilled", fulfilled, Stake::Winner);
  }
  Bool<D> possible() const { return implies(predicted_seat_wins, ending != Ending::NotYet); }
};
extern const Rule<Prophecy> kProphecy;

}  // namespace truthsayer::model
