// Which windows answer an attempt at a power.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct Answering {
  Bool<D> open_to_karama{};
  Bool<D> open_to_betrayal{};
  Bool<D> in_scope{};
  Bool<D> had_karama{};
  Bool<D> had_betrayal{};
  Bool<D> cancelled{};
  Bool<D> fare{};               // The attempt is the Guild's income from a shipment.
  Int<D> other_holders{};       // Of any Nexus card: which card is never asked.
  Bool<D> cancelled_earlier{};  // By Karama, at an earlier use in this phase.
  Bool<D> panel{};
  Bool<D> lot_peek{};  // The attempt is the Atreides' look at a lot.
  Bool<D> forestalled{};
  Bool<D> lasts_the_phase{};
  Bool<D> hides_all_lots{};
  Bool<D> karama_window{};
  Bool<D> betrayal_window{};
  Bool<D> still_cancelled{};
  Bool<D> betrayed{};

  void describe(auto& d) {
    d.given("open_to_karama", open_to_karama);
    d.given("open_to_betrayal", open_to_betrayal);
    d.given("in_scope", in_scope);
    d.given("had_karama", had_karama);
    d.given("had_betrayal", had_betrayal);
    d.given("cancelled", cancelled);
    d.given("fare", fare);
    d.given("other_holders", other_holders, 0, 5);
    d.given("cancelled_earlier", cancelled_earlier);
    d.given("panel", panel);
    d.given("lot_peek", lot_peek);
    d.given("forestalled", forestalled);
    d.reading(lasts_the_phase, Reading::KaramaDurationPhase);
    d.reading(hides_all_lots, Reading::HiddenLotsAll);
    d.result("karama_window", karama_window, Stake::Cards);
    d.result("betrayal_window", betrayal_window, Stake::Information);
    d.result("still_cancelled", still_cancelled, Stake::Cards);
    d.result("betrayed", betrayed, Stake::Cards);
  }
  Bool<D> possible() const {
    return one_if(panel) + one_if(lot_peek) + one_if(fare) + one_if(forestalled) <= 1 and
           implies(forestalled, open_to_betrayal) and
           implies(panel or lot_peek, not open_to_betrayal);
  }
};
extern const Rule<Answering> kAnswerWindows;

// Whether a seat may declare again what Karama has cancelled in this phase.
template <class D>
struct SecondTry {
  Bool<D> cancelled_before{};
  Bool<D> gift{};  // Of the Emperor's.

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("cancelled_before", cancelled_before);
    d.given("gift", gift);
    d.result("allowed", allowed, Stake::Cards);
  }
};
extern const Rule<SecondTry> kSecondTry;

// Whether the Betrayal window of an attempt waits for one seat.
template <class D>
struct Acknowledging {
  Bool<D> attempts{};  // The attempt is its own.
  One<D, Faction> card{};
  Bool<D> awaited{};

  void describe(auto& d) {
    d.given("attempts", attempts);
    d.given("card", card, Factions::all().with(Faction::None));
    d.result("awaited", awaited, Stake::Information);
  }
};
extern const Rule<Acknowledging> kBetrayalWaiting;

}  // namespace truthsayer::model
