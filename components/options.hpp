// The named choices that an action can carry. docs/steps.md says which verb takes which.
#pragma once

#include "components/set.hpp"

namespace truthsayer {

#define TS_OPTIONS(X) \
  X(Yes, "yes") \
  X(No, "no") \
  X(Leader, "leader") \
  X(Weapon, "weapon") \
  X(Defense, "defense") \
  X(Dial, "dial") \
  X(ProjectileWeapon, "projectile-weapon") \
  X(PoisonWeapon, "poison-weapon") \
  X(Shield, "shield") \
  X(Snooper, "snooper") \
  X(Worthless, "worthless") \
  X(CheapHero, "cheap-hero") \
  X(NamedCard, "named-card") \
  X(HoldsCard, "holds-card") \
  X(HoldsTraitor, "holds-traitor") \
  X(HasSpice, "has-spice") \
  X(WillPlay, "will-play") \
  X(WillLead, "will-lead") \
  X(WillDial, "will-dial") \
  X(WillShip, "will-ship") \
  X(Top, "top") \
  X(Bottom, "bottom") \
  X(First, "first") \
  X(Last, "last") \
  X(Aggressor, "aggressor") \
  X(OpenAuction, "open-auction") \
  X(OnceAround, "once-around") \
  X(OnceAroundReversed, "once-around-reversed") \
  X(Silent, "silent") \
  X(AsAdvisors, "as-advisors") \
  X(HalfPrice, "half-price") \
  X(FullPrice, "full-price") \
  X(Double, "double") \
  X(Cancel, "cancel") \
  X(Kill, "kill") \
  X(Zero, "zero") \
  X(Keep, "keep") \
  X(Discard, "discard") \
  X(TakeSpice, "take-spice") \
  X(DrawCard, "draw-card") \
  X(KeepOwn, "keep-own") \
  X(RedrawOnce, "redraw-once") \
  X(RedrawAlways, "redraw-always") \
  X(LendDuke, "lend-duke")
TS_IDS(Option, TS_OPTIONS)
using Options = Set<Option>;

}  // namespace truthsayer
