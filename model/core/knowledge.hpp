// Who may know what. Whatever is not a `Secret` is public.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

// The first group has an owner; the second belongs to the table.
#define TS_SECRETS(X) \
  X(Spice, "spice") \
  X(Pledge, "pledge") \
  X(Hand, "hand") \
  X(HandSize, "hand-size") \
  X(Traitors, "traitors") /* Those not shown. */ \
  X(NexusCard, "nexus-card") \
  X(Dial, "dial") \
  X(Glimpse, "glimpse") \
  X(Plan, "plan") \
  X(Disclosure, "disclosure") /* The answers; which elements were asked is public. */ \
  X(Prediction, "prediction") \
  X(Decks, "decks") /* Every deck, the row, and the Nexus discards. */ \
  X(Lot, "lot") \
  X(Inspected, "inspected") \
  X(Cache, "cache") \
  X(StormCard, "storm-card") \
  X(TerrorFaces, "terror-faces") \
  X(NoFieldTokens, "no-field-tokens") /* The placed one and the supply. */
TS_IDS(Secret, TS_SECRETS)

constexpr bool has_owner(Secret secret) { return secret < Secret::Prediction; }

// A seat, or with none a spectator, at one window. What it may know depends on the position alone.
struct Onlooker {
  const Table& table;
  Window window;
  Faction seat;
  Fired* fired = nullptr;  // If given, it gets the clauses that show the onlooker something.

  // What a power shows in passing is a glimpse, and gives no right to the secret itself.
  bool knows(Secret secret, Faction owner = Faction::None) const;
  // Of a step that is about to be taken: the action with its secret fields emptied, or nothing for
  // a hidden chance step.
  std::optional<Action> hears(const Step& step) const;
};

// The same, in the referee's own position.
bool may_know(const State& state, const Window& window, Faction seat, Secret secret, Faction owner);
std::optional<Action> may_hear(const State& state, const Step& step, Faction seat);

// What everyone may see of the army of a side in the current battle.
ArmyProfile public_profile(const State& state, const Side& side);

}  // namespace truthsayer::model
