// How rule files tell the step loop what each verb and site does. Define the entries at namespace
// scope, beside their functions. An entry with a power serves only windows that name that power;
// one without serves the rest.
#pragma once

#include "components/registry.hpp"
#include "engine/core/game.hpp"
#include "engine/core/offer.hpp"

namespace truthsayer::engine {

// Why an action is refused, in a player's words; null if it is not. The words must not depend on
// anything that the seat may not know.
using Refusal = const char*;
inline constexpr Refusal kAllowed = nullptr;

// The loop has already checked that the action is well formed, that its seat is in the game and,
// unless the action is free, awaited, and that any `karama` card may be played as one.
struct VerbRules {
  Refusal (*refuse)(const Game&, const Window&, const Action&) = nullptr;
  // `offer` arrives with its verb and seat set: fill it in, and push any number of copies.
  void (*offer)(const Game&, const Window&, Offer& offer, Offers&) = nullptr;
  // The effect of an immediate verb. For a declared one, the declaration, which schedules the
  // responses (optional); the loop adds `resolve` after them.
  void (*apply)(Game&, const Window&, const Action&) = nullptr;
  // Gets the window and action of the declaration, which is no longer in `declared`.
  void (*resolve)(Game&, const Window&, const Action&) = nullptr;
};

// All are optional, except that chance needs `outcomes`, and chance and procedures need `run`.
struct SiteRules {
  // A legal action where Pass is refused, and `pass(seat)` elsewhere. It is the window's default.
  Action (*must)(const Game&, const Window&, Faction seat) = nullptr;
  void (*passed)(Game&, const Window&, Faction seat) = nullptr;
  // Runs after the effect of the action that closes a decision window; if declared, at `resolve`.
  void (*closed)(Game&, const Window&) = nullptr;
  // Fills in the one field that chance decides. With no outcome the window does not open.
  void (*outcomes)(const Game&, const Window&, Offer&) = nullptr;
  void (*run)(Game&, const Window&, const Action&) = nullptr;
};

struct VerbEntry {
  VerbEntry(Verb verb, const VerbRules& rules) : VerbEntry(verb, Power::None, rules) {}
  VerbEntry(Verb verb, Power power, const VerbRules& rules);
};

struct SiteEntry {
  SiteEntry(Site site, const SiteRules& rules) : SiteEntry(site, Power::None, rules) {}
  SiteEntry(Site site, Power power, const SiteRules& rules);
};

extern constinit Registry<Verb, VerbRules> verb_registry;
extern constinit Registry<Site, SiteRules> site_registry;

// Without an entry, every rule is null.
inline const VerbRules& rules_for(Verb verb, Power power) { return verb_registry.at(verb, power); }
inline const SiteRules& rules_for(Site site, Power power) { return site_registry.at(site, power); }

// The verbs and sites that have an entry.
inline Verbs verbs_with_rules() { return verb_registry.keys(); }
inline Set<Site> sites_with_rules() { return site_registry.keys(); }

constexpr Action pass(Faction seat) { return {.verb = Verb::Pass, .seat = seat}; }

}  // namespace truthsayer::engine
