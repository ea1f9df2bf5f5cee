#include "components/verbs.hpp"

namespace truthsayer {
namespace {

#define TS_VERB_INFO(name, id, site, timing, sequel, phrase) \
  {Site::site, Timing::timing, Sequel::sequel, phrase},
constexpr std::array<VerbInfo, kCount<Verb> + 1> kVerbs{
    {TS_VERBS(TS_VERB_INFO){Site::None, Timing::Now, Sequel::Stays, ""}}};

constexpr Per<Site, Verbs> sort_by_site() {
  Per<Site, Verbs> verbs;
  for (const Verb verb : Verbs::all()) {
    if (!is_generic(verb)) verbs[kVerbs[index_of(verb)].site].insert(verb);
  }
  for (const Site site : Set<Site>::all()) {
    if (kind_of(site) == SiteKind::Open) verbs[site] |= verbs[Site::None];
  }
  // These three have a second occasion.
  verbs[Site::Ship].insert(Verb::Hajr);
  verbs[Site::Weapons].insert(Verb::EcazSpecial);
  verbs[Site::TieBreak].insert(Verb::Sapho);
  return verbs;
}

}  // namespace

constinit const std::array<VerbInfo, kCount<Verb> + 1> kVerbInfo = kVerbs;
constinit const Per<Site, Verbs> kVerbsAt = sort_by_site();

}  // namespace truthsayer
