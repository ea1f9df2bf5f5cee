#include "model/core/contract.hpp"

namespace truthsayer::model {
namespace {

using Watchers = Per<Site, ByFile<void (*)(State&, const Window&), 16>>;

constinit std::array<Watchers, 2> watchers;

Watchers& watchers_for(Watcher::When when) { return watchers[static_cast<std::size_t>(when)]; }

}  // namespace

constinit Registry<Verb, VerbContract> verb_registry;
constinit Registry<Site, SiteContract> site_registry;

VerbEntry::VerbEntry(Verb verb, Power power, const VerbContract& contract) {
  verb_registry.add(verb, power, contract);
}

SiteEntry::SiteEntry(Site site, Power power, const SiteContract& contract) {
  site_registry.add(site, power, contract);
}

Watcher::Watcher(When when, Site site, void (*watch)(State&, const Window&),
                 std::source_location where) {
  watchers_for(when)[site].add(watch, where.file_name());
}

void run_watchers(Watcher::When when, State& state, const Window& window) {
  for (const auto watch : watchers_for(when)[window.site]) watch(state, window);
}

Verbs unchecked_verbs() {
  return (Verbs::all() - verb_registry.keys()).where([](Verb verb) { return !is_generic(verb); });
}

// A decision needs no contract of its own: it must be owed, and its verbs are judged.
Set<Site> unchecked_sites() {
  const Set<Site> judged_by_the_referee{Site::Resolve, Site::SpendKarama};
  return (Set<Site>::all() - site_registry.keys() - judged_by_the_referee).where([](Site site) {
    return !waits_for_seats(site);
  });
}

}  // namespace truthsayer::model
