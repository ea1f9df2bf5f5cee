// How rule files tell the referee what each verb and site must do. Define the entries at namespace
// scope, beside their functions. An entry with a power serves only windows that name that power;
// one without serves the rest. A step with no contract is reported as unchecked.
#pragma once

#include <source_location>

#include "components/registry.hpp"
#include "model/core/state.hpp"

namespace truthsayer::model {

// The referee has already checked that the action is well formed, that its seat is in the game and,
// unless the action is free, awaited, and that any `karama` card may be played as one.
struct VerbContract {
  Objection (*eligible)(const State&, const Window&, const Action&) = nullptr;
  // The effect of an immediate verb. For a declared one, the declaration, which owes the responses
  // (optional). The referee itself expects exactly one `resolve`.
  void (*outcome)(State&, const Window&, const Action&) = nullptr;
  // Gets the window and action of the declaration, which is no longer in `declared`.
  void (*resolve)(State&, const Window&, const Action&) = nullptr;
};

// All are optional, except that chance needs `possible`, and chance and procedures need `outcome`.
struct SiteContract {
  // Whether a window that nobody owed may open. Without this, only an owed one may.
  Objection (*warrant)(const State&, const Window&) = nullptr;
  // Whether an owed window is no longer called for. Asked after every step while it is owed.
  bool (*lapses)(const State&, const Window&) = nullptr;
  // Whom it waits for as it opens. Without this: its subject, or with no subject every seat.
  Factions (*waiting)(const State&, const Window&) = nullptr;
  Objection (*may_pass)(const State&, const Window&, Faction seat) = nullptr;
  void (*passed)(State&, const Window&, Faction seat) = nullptr;
  // Runs after the effect of the action that closes a decision window; if declared, at `resolve`.
  void (*closed)(State&, const Window&) = nullptr;
  Objection (*possible)(const State&, const Window&, const Action&) = nullptr;
  void (*outcome)(State&, const Window&, const Action&) = nullptr;
};

struct VerbEntry {
  VerbEntry(Verb verb, const VerbContract& contract) : VerbEntry(verb, Power::None, contract) {}
  VerbEntry(Verb verb, Power power, const VerbContract& contract);
};

struct SiteEntry {
  SiteEntry(Site site, const SiteContract& contract) : SiteEntry(site, Power::None, contract) {}
  SiteEntry(Site site, Power power, const SiteContract& contract);
};

// Functions in the order of the files that add them. The order of start-up varies with the build.
template <class Function, std::size_t Capacity>
class ByFile {
 public:
  void add(Function function, std::string_view file) {
    const std::size_t place = files_.find_if([&](std::string_view other) { return file < other; });
    files_.insert(place, file);
    functions_.insert(place, function);
  }
  const Function* begin() const { return functions_.begin(); }
  const Function* end() const { return functions_.end(); }

 private:
  List<Function, Capacity> functions_;
  List<std::string_view, Capacity> files_;
};

// Lets one area follow a site that belongs to another: to owe a window, expire a grant or object.
// No rule may lean on the order in which the watchers of one site run.
struct Watcher {
  enum class When : std::uint8_t {
    Opens,   // Before its first step is judged, and before it is matched with a due.
    Closes,  // At the end of the step that closes it.
  };
  Watcher(When when, Site site, void (*watch)(State&, const Window&),
          std::source_location where = std::source_location::current());
};

extern constinit Registry<Verb, VerbContract> verb_registry;
extern constinit Registry<Site, SiteContract> site_registry;

// Without an entry, every part of the contract is null.
inline const VerbContract& contract_for(Verb verb, Power power) {
  return verb_registry.at(verb, power);
}
inline const SiteContract& contract_for(Site site, Power power) {
  return site_registry.at(site, power);
}

void run_watchers(Watcher::When when, State& state, const Window& window);

// The verbs and sites that have no contract at all.
Verbs unchecked_verbs();
Set<Site> unchecked_sites();

}  // namespace truthsayer::model
