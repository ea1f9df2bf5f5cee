// Whether one seat may know one secret.
#pragma once

#include "model/core/knowledge.hpp"

namespace truthsayer::model {

template <class D>
struct Knowing {
  One<D, Secret> secret{};
  One<D, Faction> faction{};
  One<D, Phase> phase{};
  Bool<D> own{};
  Bool<D> allys{};
  Bool<D> opposes{};       // It plans against the owner.
  Bool<D> ally_opposes{};  // Its ally does.
  Bool<D> exposed{};
  Bool<D> revealed{};
  Bool<D> game_over{};
  One<D, Power> lot_source{};
  Bool<D> choosing_inspected{};
  Bool<D> picking_from_cache{};
  Bool<D> may_know{};

  void describe(auto& d) {
    d.given("secret", secret, Set<Secret>::all());
    d.given("faction", faction, Factions::all());
    d.given("phase", phase, Set<Phase>::all());
    d.given("own", own);
    d.given("allys", allys);
    d.given("opposes", opposes);
    d.given("ally_opposes", ally_opposes);
    d.given("exposed", exposed);
    d.given("revealed", revealed);
    d.given("game_over", game_over);
    d.given("lot_source", lot_source,
            Powers{Power::BidAuction, Power::RicheseCache, Power::RicheseBlackMarket, Power::None});
    d.given("choosing_inspected", choosing_inspected);
    d.given("picking_from_cache", picking_from_cache);
    d.result("may_know", may_know, Stake::Information);
  }
  Bool<D> possible() const {
    return one_if(own) + one_if(allys) + one_if(opposes) + one_if(ally_opposes) <= 1;
  }

  Bool<D> is(Secret kind) const { return secret == kind; }
};
extern const Rule<Knowing> kKnowing;

}  // namespace truthsayer::model
