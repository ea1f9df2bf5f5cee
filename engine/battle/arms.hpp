// What weapons and defenses do to the two leaders. Pure: it looks only at the cards.
#pragma once

#include "components/markers.hpp"

namespace truthsayer::engine {

inline constexpr Cards kWeapons =
    (kProjectileWeapons | kPoisonWeapons | kSpecialWeapons).with(Card::Lasgun);
inline constexpr Cards kDefenses = kShields | kSnoopers | kSpecialDefenses;
// These fill either slot without being a weapon or a defense.
inline constexpr Cards kSlotFillers =
    kWorthlessCards | Cards{Card::Reinforcements, Card::HarassAndWithdraw};

// Whether the cards may lie in these slots together. Either may be `None`.
bool fit_slots(Card weapon, Card defense);

constexpr Cards cards_in(const Plan& plan) {
  return Cards{plan.hero, plan.weapon, plan.defense}.without(Card::None);
}
constexpr bool plays(const Plan& plan, Card card) {
  return plan.weapon == card || plan.defense == card;
}
constexpr bool is_unarmed(const Plan& plan) {
  return plan.weapon == Card::None && plan.defense == Card::None;
}

// The Traitor card that would match whoever leads the plan.
constexpr Leader commander_of(const Plan& plan) {
  return plan.hero != Card::None ? Leader::CheapHero : plan.leader;
}

// A leader's strength and bounty, in whole points. Zoal copies the one that he faces.
int strength_against(Leader leader, Leader opposing);

struct Arms {
  Card weapon = Card::None;
  Card defense = Card::None;
  bool tooth_used = false;
  Option burner = Option::None;
};

struct Clash {
  bool explosion = false;
  bool artillery = false;
  bool stone_burner = false;
  bool attacker_dies = false;
  bool defender_dies = false;
};

Clash clash_of(const Arms& attacker, const Arms& defender);

// The played cards that an ordinary winner may keep.
Cards reusable_cards(const Plan& plan, bool tooth_used);

}  // namespace truthsayer::engine
