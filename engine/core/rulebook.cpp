#include "engine/core/rulebook.hpp"

#include "components/registry.hpp"

namespace truthsayer::engine {
namespace {

constinit Registry<Verb, VerbRules> verb_registry;
constinit Registry<Site, SiteRules> site_registry;

constexpr VerbRules kNoVerbRules;
constexpr SiteRules kNoSiteRules;

}  // namespace

VerbEntry::VerbEntry(Verb verb, Power power, const VerbRules& rules) {
  verb_registry.add(verb, power, rules);
}

SiteEntry::SiteEntry(Site site, Power power, const SiteRules& rules) {
  site_registry.add(site, power, rules);
}

const VerbRules& rules_for(Verb verb, Power power) {
  const VerbRules* rules = verb_registry.find(verb, power);
  return rules != nullptr ? *rules : kNoVerbRules;
}

const SiteRules& rules_for(Site site, Power power) {
  const SiteRules* rules = site_registry.find(site, power);
  return rules != nullptr ? *rules : kNoSiteRules;
}

Verbs verbs_with_rules() { return verb_registry.keys(); }
Set<Site> sites_with_rules() { return site_registry.keys(); }

}  // namespace truthsayer::engine
