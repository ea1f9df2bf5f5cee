#include "engine/battle/arms.hpp"

namespace truthsayer::engine {
namespace {

constexpr Cards kTrueShields = kShields.with(Card::ShieldSnooper);
constexpr Cards kProjectileDefenses = kTrueShields.with(Card::WeirdingWay);
constexpr Cards kPoisonDefenses = kSnoopers | kSpecialDefenses;
constexpr Cards kSingleUse =
    kCheapHeroes | kRicheseCards | kEcazCards | Cards{Card::ArtilleryStrike};

bool pierces(Card weapon, Card defense) {
  if (weapon == Card::PoisonBlade) return defense != Card::ShieldSnooper;
  if (weapon == Card::WeirdingWay || kProjectileWeapons.contains(weapon)) {
    return !kProjectileDefenses.contains(defense);
  }
  if (weapon == Card::Chemistry || kPoisonWeapons.contains(weapon)) {
    return !kPoisonDefenses.contains(defense);
  }
  return weapon == Card::Lasgun;
}

// A mirrored weapon that strikes both leaders adds nothing to the original.
bool dies(const Arms& own, const Arms& foe) {
  const Cards weapons{own.weapon, foe.weapon};
  return pierces(foe.weapon == Card::MirrorWeapon ? own.weapon : foe.weapon, own.defense) ||
         ((own.tooth_used || foe.tooth_used) && own.defense != Card::Chemistry) ||
         (weapons.contains(Card::ArtilleryStrike) && !kTrueShields.contains(own.defense)) ||
         own.burner == Option::Kill || foe.burner == Option::Kill;
}

}  // namespace

bool fit_slots(Card weapon, Card defense) {
  if (weapon == defense) return weapon == Card::None;
  const bool armed = kWeapons.contains(weapon) || weapon == Card::Chemistry;
  const bool guarded = kDefenses.contains(defense) || defense == Card::WeirdingWay;
  if (weapon == Card::Chemistry && !guarded) return false;
  if (defense == Card::WeirdingWay && !armed) return false;
  constexpr Cards kIdle = kSlotFillers.with(Card::None);
  return (armed || kIdle.contains(weapon)) && (guarded || kIdle.contains(defense));
}

int strength_against(Leader leader, Leader opposing) {
  return disc_of(leader == Leader::Zoal ? opposing : leader).strength;
}

Clash clash_of(const Arms& attacker, const Arms& defender) {
  const Cards weapons{attacker.weapon, defender.weapon};
  if (weapons.contains(Card::Lasgun) && kTrueShields.meets({attacker.defense, defender.defense})) {
    return {.explosion = true, .attacker_dies = true, .defender_dies = true};
  }
  return {.artillery = weapons.contains(Card::ArtilleryStrike),
          .stone_burner = weapons.contains(Card::StoneBurner),
          .attacker_dies = dies(attacker, defender),
          .defender_dies = dies(defender, attacker)};
}

Cards reusable_cards(const Plan& plan, bool tooth_used) {
  const Cards reusable = cards_in(plan) - kSingleUse;
  return tooth_used ? reusable.without(Card::PoisonTooth) : reusable;
}

}  // namespace truthsayer::engine
