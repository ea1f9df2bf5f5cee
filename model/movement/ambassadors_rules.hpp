// What an Ambassador costs, when it can be triggered, and the numbers of its effect.
#pragma once

#include "components/tokens.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::model {

template <class D>
struct Embassy {
  Int<D> placed{};  // Earlier in this turn.
  Int<D> price{};

  void describe(auto& d) {
    d.given("placed", placed, 0, 5);
    d.result("price", price, Stake::Spice);
  }
};
extern const Rule<Embassy> kEmbassy;

// A stronghold where Ecaz would place an Ambassador.
template <class D>
struct Posting {
  Bool<D> taken{};  // By another Ambassador.
  Bool<D> storm{};
  Bool<D> hms{};
  Bool<D> hms_excluded{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("taken", taken);
    d.given("storm", storm);
    d.given("hms", hms);
    d.reading(hms_excluded, Reading::AmbassadorInHmsExcluded);
    d.result("allowed", allowed, Stake::Forces);
  }
};
extern const Rule<Posting> kPosting;

template <class D>
struct Audience {
  One<D, Faction> faction{};  // The entrant.
  One<D, Faction> ambassador{};
  Bool<D> ecaz_ally{};
  Bool<D> advisors{};
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("ambassador", ambassador, kAmbassadors);
    d.given("ecaz_ally", ecaz_ally);
    d.given("advisors", advisors);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    return implies(advisors, faction == Faction::BeneGesserit) &&
           implies(ecaz_ally, faction != Faction::Ecaz);
  }
};
extern const Rule<Audience> kAudience;

template <class D>
struct EnvoyTerms {
  One<D, Faction> ambassador{};
  Int<D> cards{};  // Sold to the CHOAM Ambassador.
  Int<D> income{};
  Int<D> price{};
  Int<D> forces{};  // The most that land or revive.

  void describe(auto& d) {
    d.given("ambassador", ambassador, kAmbassadors);
    d.given("cards", cards, 0, 9);
    d.result("income", income, Stake::Spice);
    d.result("price", price, Stake::Spice);
    d.result("forces", forces, Stake::Forces);
  }
};
extern const Rule<EnvoyTerms> kEnvoyTerms;

// Whether Ecaz's own Ambassador reaches Duke Vidal, whoever has him.
template <class D>
struct DukeSummons {
  Bool<D> alive{};
  Bool<D> captive{};
  Bool<D> occupied{};  // Ecaz's world.

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("alive", alive);
    d.given("captive", captive);
    d.given("occupied", occupied);
    d.result("allowed", allowed, Stake::Cards);
  }
  Bool<D> possible() const { return implies(captive, alive); }
};
extern const Rule<DukeSummons> kDukeSummons;

}  // namespace truthsayer::model
