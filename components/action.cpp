#include "components/action.hpp"

#include <cstddef>
#include <cstring>
#include <string>

namespace truthsayer {
namespace {

// Bit n stands for the nth member of Action.
using Fields = std::uint32_t;

constexpr Fields kVerbAndSeat = 0b11;
constexpr int kLargestNumber = 1000;

Fields fields_named_in(std::string_view phrase) {
  Fields fields = kVerbAndSeat;
  Action{}.members([&](std::string_view names, const auto&... /*members*/) {
    for (Fields bit = 1; !names.empty(); bit <<= 1U) {
      const std::string_view name = take_member_name(names);
      if (phrase.find("{" + std::string(name) + "}") != std::string_view::npos) fields |= bit;
    }
  });
  return fields;
}

Fields fields_allowed(Site site, Verb verb) {
  struct Allowed {
    Per<Verb, Fields> verbs;
    Per<Site, Fields> sites;
  };
  static const Allowed kAllowed = [] {
    Allowed allowed;
    for (const Verb each : Verbs::all())
      allowed.verbs[each] = fields_named_in(info_of(each).phrase);
    for (const Site each : Set<Site>::all()) {
      allowed.sites[each] = fields_named_in(kSiteInfo[index_of(each)].phrase);
    }
    return allowed;
  }();
  return verb == Verb::Chance ? kAllowed.sites[site] : kAllowed.verbs[verb];
}

template <class T>
bool is_filled(const T& member) {
  if constexpr (Id<T>) {
    return member != T::None;
  } else if constexpr (std::is_integral_v<T>) {
    return member != 0;
  } else {
    return !member.empty();
  }
}

Fields fields_filled(const Action& action) {
  Fields fields = 0;
  action.members([&](const char* /*names*/, const auto&... members) {
    Fields bit = 1;
    ((fields |= is_filled(members) ? bit : 0, bit <<= 1U), ...);
  });
  return fields;
}

// Most steps are a pass or a procedure, and these need not be taken apart.
bool names_only_verb_and_seat(const Action& action) {
  static constexpr Action kBlank;
  constexpr std::size_t kFrom = offsetof(Action, target);
  constexpr std::size_t kIds = offsetof(Action, spice_card) + sizeof(SpiceCard) - kFrom;
  const auto ids = [](const Action& of) { return std::as_bytes(std::span(&of, 1)).data() + kFrom; };
  return std::memcmp(ids(action), ids(kBlank), kIds) == 0 && action.troops.empty() &&
         action.route.empty() && action.cards.empty() && action.territories.empty() &&
         (action.amount | action.dial | action.support | action.aid | action.turn) == 0;
}

const char* malformed_verb(const Window& window, const Action& action) {
  if (!waits_for_seats(window.site)) {
    const Verb expected = kind_of(window.site) == SiteKind::Chance ? Verb::Chance : Verb::Proceed;
    return action.verb == expected && action.seat == Faction::None ? nullptr
                                                                   : "no seat acts at this step";
  }
  if (action.seat == Faction::None) return "the action names no seat";
  const bool belongs = action.verb == Verb::Pass || verbs_at(window.site).contains(action.verb);
  return belongs ? nullptr : "that action does not belong to this window";
}

const char* malformed_troops(const Troops& troops) {
  Places sources;
  for (const Detachment& part : troops) {
    if (part.from == Place::None || sources.contains(part.from))
      return "each group of forces needs its own source";
    if (!part.forces.covers({}) || part.forces.empty())
      return "a group of forces needs at least one counter";
    if (part.forces.total() > kCountersPerFaction) return "no faction has that many counters";
    sources.insert(part.from);
  }
  return nullptr;
}

}  // namespace

std::span<const ActionField> fields_of(Verb verb) {
  static const auto kFields = [] {
    Per<Verb, List<ActionField, 8>> fields;
    for (const Verb each : Verbs::all()) {
      for (auto bit = static_cast<unsigned>(ActionField::Target);
           bit <= static_cast<unsigned>(ActionField::Turn); ++bit) {
        if ((fields_allowed(Site::None, each) >> bit & 1U) != 0)
          fields[each].push_back(static_cast<ActionField>(bit));
      }
    }
    return fields;
  }();
  return kFields[verb];
}

const char* malformed(const Window& window, const Action& action) {
  if (const char* fault = malformed_verb(window, action)) return fault;
  if (names_only_verb_and_seat(action)) return nullptr;
  if ((fields_filled(action) & ~fields_allowed(window.site, action.verb)) != 0) {
    return "the action has a field that its verb does not take";
  }
  for (const int number : {action.amount, action.dial, action.support, action.aid, action.turn}) {
    if (number < 0 || number > kLargestNumber) return "a number is outside 0 to 1000";
  }
  if (action.cards.contains(Card::None) || action.territories.contains(Territory::None) ||
      action.route.contains(Place::None)) {
    return "a list names nothing";
  }
  return malformed_troops(action.troops);
}

}  // namespace truthsayer
