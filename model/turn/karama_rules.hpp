// What may be played as Karama, and who may use a special one.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

template <class D>
struct KaramaCard {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Bool<D> real{};
  Bool<D> worthless{};
  Bool<D> silenced{};
  Bool<D> special_used{};
  Bool<D> cancelled{};  // The Bene Gesserit's use of Worthless cards, for the phase.
  Bool<D> playable{};
  Bool<D> special{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("real_karama", real);
    d.given("worthless", worthless);
    d.given("silenced", silenced);
    d.given("special_used", special_used);
    d.given("cancelled", cancelled);
    d.result("playable", playable, Stake::Cards);
    d.result("special", special, Stake::Cards);
  }
  Bool<D> possible() const { return !(real && worthless); }
};
extern const Rule<KaramaCard> kKaramaCard;

template <class D>
struct WorthlessEffect {
  One<D, Faction> faction{};
  Bool<D> printed_on_card{};
  Bool<D> cunning{};
  Bool<D> cancelled{};
  Bool<D> takes_effect{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("printed_on_card", printed_on_card);
    d.given("cunning", cunning);
    d.given("cancelled", cancelled);
    d.result("takes_effect", takes_effect, Stake::Cards);
  }
};
extern const Rule<WorthlessEffect> kWorthlessEffect;

}  // namespace truthsayer::model
