// What the revealed cards do to the leaders.
#pragma once

#include "model/battle/plan_rules.hpp"

namespace truthsayer::model {

extern const Clause kBattleExplosion;
extern const Clause kPoisonTooth;
extern const Clause kArtilleryStrike;
extern const Clause kStoneBurner;

inline constexpr Cards kAllShields = kShields.with(Card::ShieldSnooper);

// The fate of one side's leader. Both sides are judged from the same plans, so a leader that dies
// still strikes.
template <class D>
struct WeaponExchange {
  One<D, Card> weapon{};
  One<D, Card> defense{};
  One<D, Card> opposing_weapon{};
  One<D, Card> opposing_defense{};
  Bool<D> tooth_bites{};
  Bool<D> burner_kills{};
  Bool<D> traitor_called{};
  Bool<D> dies{};
  Bool<D> explodes{};

  void describe(auto& d) {
    d.given("weapon", weapon, kForWeaponSlot);
    d.given("defense", defense, kForDefenseSlot);
    d.given("opposing_weapon", opposing_weapon, kForWeaponSlot);
    d.given("opposing_defense", opposing_defense, kForDefenseSlot);
    d.given("tooth_bites", tooth_bites);
    d.given("burner_kills", burner_kills);
    d.given("traitor_called", traitor_called);
    d.result("dies", dies, Stake::Winner);
    d.result("explodes", explodes, Stake::Winner);
  }
  Bool<D> possible() const {
    const auto apart = [](auto one, auto other) { return one != other || one == Card::None; };
    return apart(weapon, defense) && apart(weapon, opposing_weapon) &&
           apart(weapon, opposing_defense) && apart(defense, opposing_weapon) &&
           apart(defense, opposing_defense) && apart(opposing_weapon, opposing_defense) &&
           implies(tooth_bites, either_plays(Card::PoisonTooth)) &&
           implies(burner_kills, either_plays(Card::StoneBurner));
  }

  Bool<D> either_plays(Card card) const { return weapon == card || opposing_weapon == card; }
  Bool<D> shielded() const { return in_class(defense, kAllShields); }
  Bool<D> stops_projectile() const { return shielded() || defense == Card::WeirdingWay; }
  Bool<D> stops_poison() const { return in_class(defense, kSnoopers | kSpecialDefenses); }
  Bool<D> falls_to_common(One<D, Card> card) const {
    return card == Card::Lasgun || (in_class(card, kProjectileWeapons) && !stops_projectile()) ||
           (in_class(card, kPoisonWeapons) && !stops_poison());
  }
  Bool<D> falls_to_ixian(One<D, Card> card) const {
    return (card == Card::PoisonBlade && defense != Card::ShieldSnooper) ||
           (card == Card::WeirdingWay && !stops_projectile()) ||
           (card == Card::Chemistry && !stops_poison());
  }
};
extern const Rule<WeaponExchange> kWeaponExchange;

// A leader's strength in this battle. A Cheap Hero, or nobody, has none.
template <class D>
struct LeaderStrength {
  Int<D> printed{};
  Bool<D> zoal{};
  Int<D> opposing_printed{};
  Int<D> strength{};

  void describe(auto& d) {
    d.given("printed", printed, 0, 7);
    d.given("zoal", zoal);
    d.given("opposing_printed", opposing_printed, 0, 7);
    d.result("strength", strength, Stake::Winner);
  }
  Bool<D> possible() const { return implies(zoal, printed == 0); }
};
extern const Rule<LeaderStrength> kLeaderStrength;

}  // namespace truthsayer::model
