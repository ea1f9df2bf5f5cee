// How a faction becomes the occupier of a Homeworld, and stops being it.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

#define TS_MOMENTS(X) \
  X(Step, "step") \
  X(TurnStart, "turn-start") \
  X(TurnEnd, "turn-end") \
  X(PauseStart, "pause-start")
TS_IDS(Moment, TS_MOMENTS)

// One foreign faction and one world, at one moment.
template <class D>
struct Foothold {
  Bool<D> advanced{};
  One<D, Moment> moment{};
  Int<D> garrison{};
  Int<D> natives{};  // Counters of any kind.
  Int<D> rivals{};   // Other foreign factions there.
  Bool<D> turned_high{};
  Bool<D> was_qualified{};
  Bool<D> advanced_by_turn{};
  Bool<D> basic_by_turn{};
  Bool<D> basic_until_gone{};
  Bool<D> advanced_while_alone{};
  Bool<D> basic_while_alone{};
  Bool<D> departed_loses{};
  Bool<D> qualifies_now{};
  Bool<D> qualified{};

  void describe(auto& d) {
    d.given("advanced", advanced);
    d.given("moment", moment, Set<Moment>::all());
    d.given("garrison", garrison, 0, kCountersPerFaction + 1);
    d.given("natives", natives, 0, kCountersPerFaction);
    d.given("rivals", rivals, 0, 4);
    d.given("turned_high", turned_high);
    d.given("was_qualified", was_qualified);
    d.reading(advanced_by_turn, Reading::AdvancedOccupationByTurn);
    d.reading(basic_by_turn, Reading::BasicOccupationByTurn);
    d.reading(basic_until_gone, Reading::BasicOccupationUntilGone);
    d.reading(advanced_while_alone, Reading::AdvancedOccupationWhileAlone);
    d.reading(basic_while_alone, Reading::BasicOccupationWhileAlone);
    d.reading(departed_loses, Reading::DepartedOccupierLoses);
    d.result("qualifies_now", qualifies_now, Stake::Working);
    d.result("qualified", qualified, Stake::Spice);
  }
  Bool<D> possible() const { return implies(turned_high, natives >= 2); }

  Bool<D> by_turn() const { return pick_truth(advanced, advanced_by_turn, basic_by_turn); }
  Bool<D> sole_foreigner() const {
    return !advanced && !basic_by_turn and not basic_until_gone and not basic_while_alone;
  }
  Bool<D> while_alone() const {
    return pick_truth(advanced, advanced_while_alone, basic_while_alone);
  }
  Bool<D> another_alone() const { return garrison == 0 and rivals + one_if(natives > 0) == 1; }
};
extern const Rule<Foothold> kFoothold;

template <class D>
struct Rivalry {
  Int<D> claimants{};
  One<D, Faction> sitting{};  // Nobody unless it is still a claimant.
  One<D, Faction> first{};    // In storm order.
  One<D, Faction> latest{};
  Bool<D> latest_wins{};
  Bool<D> nobody_wins{};
  One<D, Faction> occupier{};

  void describe(auto& d) {
    d.given("claimants", claimants, 1, 5);
    d.given("sitting", sitting, Factions::all().with(Faction::None));
    d.given("first", first, Factions::all());
    d.given("latest", latest, Factions::all());
    d.reading(latest_wins, Reading::RivalOccupiersLatest);
    d.reading(nobody_wins, Reading::RivalOccupiersNobody);
    d.result("occupier", occupier, Stake::Spice);
  }
  Bool<D> possible() const {
    return implies(claimants == 1,
                   first == latest && (sitting == first || sitting == Faction::None));
  }
};
extern const Rule<Rivalry> kRivalry;

template <class D>
struct Homecoming {
  Bool<D> occupied{};
  Bool<D> barred{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("occupied", occupied);
    d.reading(barred, Reading::ReturnToOccupiedBarred);
    d.result("allowed", allowed, Stake::Forces);
  }
};
extern const Rule<Homecoming> kHomecoming;

// The ally of Ecaz's occupier has Duke Vidal as their alliance ends.
template <class D>
struct DukeParting {
  Bool<D> captive{};

  Bool<D> ally_keeps{};

  Bool<D> returns{};

  void describe(auto& d) {
    d.given("captive", captive);

    d.reading(ally_keeps, Reading::DukeFormerAllyKeeps);
    d.result("returns", returns, Stake::Cards);
  }
};
extern const Rule<DukeParting> kDukeParting;

}  // namespace truthsayer::model
