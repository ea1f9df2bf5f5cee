// The amounts and permissions of what seats do between the steps of a phase.
#pragma once

#include "components/markers.hpp"
#include "model/market/givens.hpp"

namespace truthsayer::model {

extern const Clause kBribes;
extern const Clause kAmal;
extern const Clause kNullentropy;
extern const Clause kRicheseSpecial;
extern const Clause kHarkonnenSpecial;
extern const Clause kChoamSell;
extern const Clause kChoamSpecial;
extern const Clause kKaitainHigh;
extern const Clause kTupileHigh;
extern const Clause kTupileLow;
extern const Clause kChoamBetrayal;
extern const Clause kHarkonnenCunning;
extern const Clause kHarkonnenSecretAlly;
extern const Clause kEcazSecretAlly;

template <class D>
struct Bribe {
  One<D, Phase> phase{};
  Bool<D> to_ally{};
  One<D, Inflation> inflation{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("phase", phase, Set<Phase>::all().without(Phase::Setup));
    d.given("to_ally", to_ally);
    d.given("inflation", inflation, Set<Inflation>::all());
    d.result("allowed", allowed, Stake::Spice);
  }
};
extern const Rule<Bribe> kBribeRule;

template <class D>
struct AmalLoss {
  Int<D> spice{};

  Int<D> loss{};

  void describe(auto& d) {
    d.given("spice", spice, 0, kLargestSum);
    d.result("loss", loss, Stake::Spice);
  }
};
extern const Rule<AmalLoss> kAmalRule;

// Taking a chosen card: from the discards with Nullentropy Box, or else from the Richese cache.
template <class D>
struct CardFee {
  Bool<D> by_box{};

  Int<D> price{};

  void describe(auto& d) {
    d.given("by_box", by_box);
    d.result("price", price, Stake::Spice);
  }
};
extern const Rule<CardFee> kCardFeeRule;

template <class D>
struct PaidDiscard {
  WorldFacts<D> kaitain;

  Bool<D> allowed{};
  Int<D> price{};

  void describe(auto& d) {
    kaitain.describe(d);
    d.result("allowed", allowed, Stake::Cards);
    d.result("price", price, Stake::Spice);
  }
  Bool<D> possible() const { return kaitain.possible(); }
};
extern const Rule<PaidDiscard> kPaidDiscardRule;

// Harkonnen's special Karama.
template <class D>
struct HandRaid {
  Int<D> hand{};  // The victim's.

  Int<D> most_cards{};

  void describe(auto& d) {
    d.given("hand", hand, 0, kMostCardsInHand);
    d.result("most_cards", most_cards, Stake::Cards);
  }
};
extern const Rule<HandRaid> kHandRaidRule;

// CHOAM discards cards for spice.
template <class D>
struct CardSale {
  Int<D> worthless{};
  Int<D> surplus{};  // Those of which it keeps a copy.
  Int<D> others{};
  Bool<D> special{};
  Bool<D> cancelled{};
  WorldFacts<D> tupile;

  Bool<D> allowed{};
  Int<D> proceeds{};

  void describe(auto& d) {
    d.given("worthless", worthless, 0, 6);
    d.given("surplus", surplus, 0, 5);
    d.given("others", others, 0, 6);
    d.given("special", special);
    d.given("cancelled", cancelled);
    tupile.describe(d);
    d.result("allowed", allowed, Stake::Cards);
    d.result("proceeds", proceeds, Stake::Spice);
  }
  Bool<D> possible() const {
    return tupile.possible() && cards() > 0 && cards() <= 6 && !(special && cancelled);
  }

  Int<D> cards() const { return worthless + surplus + others; }
};
extern const Rule<CardSale> kCardSaleRule;

template <class D>
struct TupileQuestion {
  WorldFacts<D> tupile;
  Bool<D> in_contact{};  // Either has forces on a world of the other.
  Bool<D> asked_before{};

  Bool<D> allowed{};

  void describe(auto& d) {
    tupile.describe(d);
    d.given("in_contact", in_contact);
    d.given("asked_before", asked_before);
    d.result("allowed", allowed, Stake::Information);
  }
  Bool<D> possible() const { return tupile.possible(); }
};
extern const Rule<TupileQuestion> kTupileQuestionRule;

template <class D>
struct ForcedDiscard {
  Int<D> hand{};  // CHOAM's.
  Bool<D> may_be_wasted{};

  Bool<D> allowed{};
  Int<D> discards{};

  void describe(auto& d) {
    d.given("hand", hand, 0, 6);
    d.reading(may_be_wasted, Reading::ChoamBetrayalEmptyHandWasted);
    d.result("allowed", allowed, Stake::Cards);
    d.result("discards", discards, Stake::Cards);
  }
};
extern const Rule<ForcedDiscard> kForcedDiscardRule;

template <class D>
struct TraitorDraw {
  One<D, Power> panel{};
  One<D, Phase> phase{};

  Int<D> cards{};  // None if the panel cannot be played now.

  void describe(auto& d) {
    d.given("panel", panel, Powers{Power::HarkonnenCunning, Power::HarkonnenSecretAlly});
    d.given("phase", phase, Set<Phase>::all().without(Phase::Setup));
    d.result("cards", cards, Stake::Cards);
  }
};
extern const Rule<TraitorDraw> kTraitorDrawRule;

// Ecaz Secret Ally. The counts are of the asked seat's Traitor cards.
template <class D>
struct TraitorQuestion {
  One<D, Faction> faction{};  // Who is asked.
  Int<D> own_leaders{};       // Those that name a leader of the asker's faction,
  Int<D> led_leaders{};       // and one that it now controls, its own dead included.
  Bool<D> about_controlled{};
  Bool<D> aloud{};

  Bool<D> yes{};
  Bool<D> all_hear{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all().without(Faction::Ecaz));
    d.given("own_leaders", own_leaders, 0, 4);
    d.given("led_leaders", led_leaders, 0, 4);
    d.reading(about_controlled, Reading::EcazAllyLeadersControlled);
    d.reading(aloud, Reading::EcazAllyAudiencePublic);
    d.result("yes", yes, Stake::Information);
    d.result("all_hear", all_hear, Stake::Information);
  }
  Bool<D> possible() const {
    return implies(own_leaders > 1 || led_leaders > 1,
                   faction == Faction::Harkonnen || faction == Faction::Tleilaxu);
  }
};
extern const Rule<TraitorQuestion> kTraitorQuestionRule;

}  // namespace truthsayer::model
