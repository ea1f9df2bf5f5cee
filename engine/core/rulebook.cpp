#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

constinit Registry<Verb, VerbRules> verb_registry;
constinit Registry<Site, SiteRules> site_registry;

VerbEntry::VerbEntry(Verb verb, Power power, const VerbRules& rules) {
  verb_registry.add(verb, power, rules);
}

SiteEntry::SiteEntry(Site site, Power power, const SiteRules& rules) {
  site_registry.add(site, power, rules);
}

}  // namespace truthsayer::engine
