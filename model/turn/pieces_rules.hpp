// The limits and amounts that hold in every phase.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

template <class D>
struct HandSpace {
  Int<D> printed_limit{};
  Bool<D> atomics{};        // It was Moritani or its ally when the Atomics went off.
  Bool<D> holds_tupile{};   // It or its ally is the occupier.
  Bool<D> with_moritani{};  // It is Moritani or its ally now.
  Bool<D> detonated{};
  Bool<D> current_ally_pays{};
  Int<D> limit{};

  void describe(auto& d) {
    d.given("printed_limit", printed_limit, 4, 8);
    d.given("atomics", atomics);
    d.given("holds_tupile", holds_tupile);
    d.given("with_moritani", with_moritani);
    d.given("detonated", detonated);
    d.reading(current_ally_pays, Reading::AtomicsAllyCurrent);
    d.result("hand_limit", limit, Stake::Cards);
  }
  Bool<D> possible() const { return implies(atomics, detonated); }
};
extern const Rule<HandSpace> kHandLimit;

extern const Clause kTwoFactions;

template <class D>
struct Crowd {
  Int<D> others{};          // The other factions with fighters there.
  Bool<D> ecaz_pair{};      // Ecaz and its ally are both among them.
  Bool<D> joins_partner{};  // One of the two enters where the other is.
  Int<D> counted{};
  Bool<D> full{};

  void describe(auto& d) {
    d.given("other_factions", others, 0, 5);
    d.given("ecaz_pair", ecaz_pair);
    d.given("joins_partner", joins_partner);
    d.result("counted", counted, Stake::Working);
    d.result("full", full, Stake::Forces);
  }
  Bool<D> possible() const {
    return !(ecaz_pair && joins_partner) && others >= 2 * one_if(ecaz_pair) + one_if(joins_partner);
  }
};
extern const Rule<Crowd> kStrongholdRoom;

template <class D>
struct Funding {
  Int<D> price{};
  Int<D> spice{};
  Int<D> pledge{};
  Int<D> asked{};  // Of the ally, by the payer.

  Int<D> own{};
  Int<D> aid{};

  void describe(auto& d) {
    d.given("price", price, 0, 200);
    d.given("spice", spice, 0, 200);
    d.given("pledge", pledge, 0, 200);
    d.given("asked", asked, 0, 200);
    d.result("own", own, Stake::Spice);
    d.result("aid", aid, Stake::Spice);
  }
  Bool<D> possible() const { return price <= spice + pledge; }
};
extern const Rule<Funding> kFunding;

// What a seat may part with while it has something else to pay for.
template <class D>
struct SpareSpice {
  Int<D> spice{};
  Int<D> promised{};  // Its high bid, its silent bid or the support of its sealed plan.
  Int<D> pledge{};    // Its ally's, as far as that can pay for it.
  Int<D> own_pledge{};
  Bool<D> ally_relies{};  // The ally may have a bid or a plan that counts on the pledge.
  Bool<D> dial_disclosed{};

  Int<D> spare{};

  void describe(auto& d) {
    d.given("spice", spice, 0, 200);
    d.given("promised", promised, 0, 200);
    d.given("pledge", pledge, 0, 200);
    d.given("own_pledge", own_pledge, 0, 200);
    d.given("ally_relies", ally_relies);
    d.given("dial_disclosed", dial_disclosed);

    d.result("spare", spare, Stake::Spice);
  }
  Bool<D> possible() const {
    return own_pledge <= spice and implies(dial_disclosed, promised == 0);
  }
};
extern const Rule<SpareSpice> kSpareSpice;

template <class D>
struct Discarding {
  Bool<D> poison_weapon{};
  Bool<D> chemistry_as_weapon{};  // From the weapon slot of a plan.
  WorldFacts<D> ecaz;
  Bool<D> chemistry_counts{};

  Int<D> ecaz_income{};

  void describe(auto& d) {
    d.given("poison_weapon", poison_weapon);
    d.given("chemistry_as_weapon", chemistry_as_weapon);
    ecaz.describe(d);
    d.reading(chemistry_counts, Reading::EcazChemistryPaid);
    d.result("ecaz_income", ecaz_income, Stake::Spice);
  }
  Bool<D> possible() const {
    return ecaz.possible() and not(poison_weapon and chemistry_as_weapon);
  }
};
extern const Rule<Discarding> kDiscardIncome;

template <class D>
struct TechUse {
  One<D, Tech> token{};
  One<D, Faction> faction{};
  Bool<D> triggers{};

  void describe(auto& d) {
    d.given("token", token, Techs::all());
    d.given("faction", faction, Factions::all());
    d.result("triggers", triggers, Stake::Spice);
  }
};
extern const Rule<TechUse> kTechTrigger;

template <class D>
struct TechYield {
  Int<D> triggered{};  // Of the owner's tokens, in this phase.
  Int<D> tokens{};

  Int<D> income{};

  void describe(auto& d) {
    d.given("triggered", triggered, 0, 1);
    d.given("tokens", tokens, 0, 3);

    d.result("income", income, Stake::Spice);
  }
  Bool<D> possible() const { return triggered <= tokens; }
};
extern const Rule<TechYield> kTechIncome;

// With Tech Tokens and Ecaz, as the revivals end.
template <class D>
struct AxlotlMoment {
  Bool<D> pays_early{};

  Bool<D> before_ambassadors{};

  void describe(auto& d) {
    d.reading(pays_early, Reading::AxlotlTimingBefore);
    d.result("before_ambassadors", before_ambassadors, Stake::Spice);
  }
};
extern const Rule<AxlotlMoment> kAxlotlMoment;

}  // namespace truthsayer::model
