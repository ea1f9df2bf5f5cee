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
  Bool<D> house_in_tueks{};    // The Atreides, Harkonnen, Emperor or Richese.
  One<D, Ending> ending{};

  void describe(auto& d) {
    d.given("turn", turn, 1, kLastTurn);
    d.given("conquerors", conquerors, 0, 6);
    d.given("fremen_seated", fremen_seated);
    d.given("guild_seated", guild_seated);
    d.given("intruded_sietches", intruded_sietches, 0, 2);
    d.given("house_in_tueks", house_in_tueks);
    d.result("ending", ending, Stake::Winner);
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
