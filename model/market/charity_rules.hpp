// How much charity a claim brings, who pays it, and what CHOAM collects first.
#pragma once

#include "model/market/givens.hpp"

namespace truthsayer::model {

extern const Clause kCharityClaim;
extern const Clause kChoamCharity;
extern const Clause kChoamInflation;
extern const Clause kHomeworldLowBonus;

template <class D>
struct CharityClaim {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Int<D> spice{};
  Bool<D> cancelled{};  // The Bene Gesserit's advantage.
  Bool<D> choam_seated{};
  Bool<D> choam_cancelled{};
  One<D, Inflation> inflation{};
  WorldFacts<D> home;
  Bool<D> bonus_inflates{};

  Int<D> charity{};
  Int<D> from_choam{};  // The part of `charity` that CHOAM pays; the bank pays the rest.
  Int<D> bonus{};       // On top of it, from the bank.

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("spice", spice, 0, kLargestSum);
    d.given("cancelled", cancelled);
    d.given("choam_seated", choam_seated);
    d.given("choam_cancelled", choam_cancelled);
    d.given("inflation", inflation, Set<Inflation>::all());
    home.describe(d);
    d.reading(bonus_inflates, Reading::InflatedLowBonusDoubled);
    d.result("charity", charity, Stake::Spice);
    d.result("from_choam", from_choam, Stake::Spice);
    d.result("bonus", bonus, Stake::Spice);
  }
  Bool<D> possible() const {
    return home.possible() && implies(cancelled, advanced && faction == Faction::BeneGesserit) &&
           implies(faction == Faction::Choam || choam_cancelled || inflation != Inflation::Unused,
                   choam_seated);
  }
};
extern const Rule<CharityClaim> kCharityRule;

template <class D>
struct ChoamIncome {
  Int<D> seats{};
  Bool<D> cancelled{};
  One<D, Inflation> inflation{};
  WorldFacts<D> tupile;
  Bool<D> earns_bonus{};
  Bool<D> bonus_inflates{};

  Int<D> income{};

  void describe(auto& d) {
    d.given("seats", seats, static_cast<int>(kFewestSeats), static_cast<int>(kMostSeats));
    d.given("cancelled", cancelled);
    d.given("inflation", inflation, Set<Inflation>::all());
    tupile.describe(d);
    d.reading(earns_bonus, Reading::ChoamLowIncomeYes);
    d.reading(bonus_inflates, Reading::InflatedLowBonusDoubled);
    d.result("income", income, Stake::Spice);
  }
  Bool<D> possible() const { return tupile.possible(); }
};
extern const Rule<ChoamIncome> kChoamIncomeRule;

}  // namespace truthsayer::model
