#include "bridge/audit/leaks.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/dune_ids.hpp"

namespace truthsayer::bridge {
namespace {

// Of a member whose name gives no hint. One that is equal by chance soon differs.
constexpr std::size_t kValuesThatProve = 5;
constexpr std::size_t kMostMembersWatched = 100'000;  // For each seat.

const Words kOpponentWords{"opponent", "enemy", "other", "rival"};
const Words kTraitorWords{"traitor", "dancer"};

// A Spice card is as good as whole without its sector.
bool is_record(const Json& shown, const Json& secret) {
  if (!secret.is_object() || !shown.is_object()) return shown == secret;
  const bool lacks_sector = secret.contains("sector") && !shown.contains("sector");
  const auto& members = shown.get_ref<const Json::object_t&>();
  return !members.empty() && members.size() + (lacks_sector ? 1 : 0) == secret.size() &&
         std::ranges::all_of(members, [&](const auto& part) {
           return !part.second.is_null() && member(secret, part.first) == part.second;
         });
}

// The key that says what a value is: its own, its list's, or that of its table by seat.
std::string label_of(const Sighting& at, const Room& room) {
  const Sighting* named = &at;
  while (named->parent != nullptr &&
         (named->key.empty() || room.seats.contains(std::string(named->key))))
    named = named->parent;
  return folded(named->key);
}

}  // namespace

// The search of one view.
class LeakSearch::View {
 public:
  View(LeakSearch& search, Faction viewer, const Room& room, const Hidden& hidden)
      : search_(search), viewer_(viewer), room_(room), hidden_(hidden) {
    for (const HiddenValue& value : hidden.values) {
      const std::string topic = value.opponents
                                    ? fmt::format("opponent: {}", fmt::join(value.names, " "))
                                    : value.hiding.what;
      const std::size_t number =
          search.value_numbers_.emplace(topic, search.value_numbers_.size()).first->second;
      if (number >= kMostValues) continue;
      values_.emplace_back(number, &value);
      present_.set(number);
    }
  }

  void look(const Sighting& at) {
    const Json& value = *at.value;
    for_each_id(at.key, [&](std::string_view id) { return look_at_id(id, *at.parent, true); });
    if (value.is_structured()) return look_at_record(at);
    if (value.is_string()) look_at_text(at);
    if (value.is_string() || value.is_number()) watch(at);
  }

  void judge_leaders() const {
    for (const auto& [column, group] : groups_) {
      if (const auto [hiding, ids] = secret_in(group); hiding != nullptr)
        leak(*hiding, fmt::format("{}", fmt::join(ids, ", ")), group.path);
    }
  }

 private:
  // The leaders that one member names, over the items of a list.
  struct Group {
    std::string path;
    bool says_traitor = false;
    Faction about = Faction::None;
    Names ids;
  };

  std::string told(const Hiding& hiding, std::string_view value, const std::string& path) const {
    return fmt::format("{} is shown {} ({:.120}) at '{}'", id_of(viewer_), hiding.what, value,
                       path);
  }
  void leak(const Hiding& hiding, std::string_view value, const std::string& path) const {
    search_.add(hiding, told(hiding, value, path));
  }

  // False if it is the id of nothing.
  bool look_at_id(std::string_view id, const Sighting& at, bool is_key = false) {
    if (const auto card = hidden_.cards.find(id); card != hidden_.cards.end()) {
      leak(card->second, id, at.path());
      return true;
    }
    const auto leader = hidden_.leader_ids.find(id);
    if (leader == hidden_.leader_ids.end()) return hidden_.in_the_open.contains(id);
    const auto [entry, added] = groups_.try_emplace(is_key ? ~at.place : at.column);
    if (added) entry->second = {at.path(), at.is_named(kTraitorWords), at.about};
    entry->second.ids.insert(leader->second);
    return true;
  }

  void look_at_text(const Sighting& at) {
    const std::string_view text = text_of(*at.value);
    for_each_id(text, [&](std::string_view id) { return look_at_id(id, at); });
    if (hidden_.leader_ids.contains(text)) look_at_id(text, at);
    if (const auto name = hidden_.card_names.find(text); name != hidden_.card_names.end())
      leak(name->second, text, at.path());
    // The effect of the card Family Atomics is spelt like a Terror token.
    if (hidden_.terror_faces.contains(text) && at.key != "effect")
      leak({Secret::TerrorFaces, "the face of a Terror token"}, text, at.path());
    const auto card = hidden_.nexus_cards.find(text);
    if (card != hidden_.nexus_cards.end() && is_nexus_card(at)) leak(card->second, text, at.path());
    if (hidden_.nexus_discards.contains(text) && at.is_named({"nexus"}) &&
        label_of(at, room_).find("discard") != std::string::npos)
      leak({Secret::Decks, "the Nexus discards"}, text, at.path());
  }

  // A Nexus card is spelt like its faction, and may be like a seat.
  bool is_nexus_card(const Sighting& at) const {
    if (folded(at.path()).find("nexus") == std::string::npos) return false;
    const std::string label = label_of(at, room_);
    for (const char* word : {"card", "deck", "hand", "held"}) {
      if (label.find(word) != std::string::npos) return true;
    }
    return label != "faction" && !room_.roster.seats.contains(dune_faction(text_of(*at.value)));
  }

  void look_at_record(const Sighting& at) const {
    for (const auto& [hiding, record, names] : hidden_.records) {
      if (is_record(*at.value, *record) && (names.empty() || at.is_named(names)))
        leak(hiding, one_line(*at.value), at.path());
    }
  }

  // Zero and the empty text stand in for what is withheld, so they count neither way.
  void watch(const Sighting& at) {
    const bool blank =
        at.value->is_string() ? text_of(*at.value).empty() : at.value->get<double>() == 0;
    if (at.about == viewer_ || blank) return;
    auto& watches = search_.watches_[viewer_];
    if (watches.size() >= kMostMembersWatched && !watches.contains(at.place)) return;
    Watch& watch = watches[at.place];
    if ((present_ & ~watch.differed).none()) return;
    const std::string text = one_line(*at.value);
    for (const auto& [number, value] : values_) {
      if (watch.differed[number]) continue;
      if (text != value->text) {
        watch.differed.set(number);
        watch.trails.erase(number);
        continue;
      }
      const auto [trail, added] = watch.trails.try_emplace(number);
      if (added) {
        trail->second = {{search_.game_, search_.spot_, told(value->hiding, text, at.path()),
                          value->hiding.what},
                         is_named_for(at, *value)};
      }
      if (trail->second.values.size() < kValuesThatProve) trail->second.values.insert(text);
    }
  }

  static bool is_named_for(const Sighting& at, const HiddenValue& value) {
    if (at.key == "sector" || !at.is_named(value.names)) return false;
    if (value.opponents) return at.is_named(kOpponentWords);
    return value.hiding.owner == Faction::None || value.hiding.owner == at.about;
  }

  // A list of a faction's leaders tells nothing, nor does a leader that has a reason to be named.
  Names singled_out(const Group& group) const {
    Names ids = group.ids;
    const auto explained = [&](std::string_view id) { return hidden_.in_the_open.contains(id); };
    for (const Names& roster : hidden_.rosters) {
      const auto listed = [&](std::string_view id) { return group.ids.contains(id); };
      const auto accounted = [&](std::string_view id) { return listed(id) || explained(id); };
      const bool whole = group.says_traitor ? std::ranges::all_of(roster, listed)
                                            : std::ranges::all_of(roster, accounted);
      if (whole) std::erase_if(ids, [&](std::string_view id) { return roster.contains(id); });
    }
    std::erase_if(ids, [&](std::string_view id) {
      return explained(id) || (!group.says_traitor && hidden_.own_leaders.contains(id));
    });
    return ids;
  }

  std::pair<const Hiding*, Names> secret_in(const Group& group) const {
    const Names ids = singled_out(group);
    const Hiding* first_holder = nullptr;
    Names held;
    for (const auto& [hiding, pile] : hidden_.leaders) {
      const bool is_the_pile =
          group.ids == pile &&
          (pile.size() > 2 || (group.says_traitor && group.about == hiding.owner));
      if (is_the_pile) return {&hiding, pile};
      if (!ids.empty() && std::ranges::includes(pile, ids)) return {&hiding, ids};
      if (hiding.secret != Secret::Traitors) continue;
      held.insert(pile.begin(), pile.end());
      if (!ids.empty() && pile.contains(*ids.begin())) first_holder = &hiding;
    }
    return {std::ranges::includes(held, ids) ? first_holder : nullptr, ids};
  }

  LeakSearch& search_;
  Faction viewer_;
  const Room& room_;
  const Hidden& hidden_;
  std::vector<std::pair<std::size_t, const HiddenValue*>> values_;
  std::bitset<kMostValues> present_;
  std::map<std::uint64_t, Group> groups_;
};

void LeakSearch::add(const Hiding& hiding, std::string detail) {
  leaks_.try_emplace({game_, hiding.what}, Leak{game_, spot_, std::move(detail), hiding.what});
}

void LeakSearch::search_view(const Json& view, Faction viewer, const Room& room,
                             const Hidden& hidden) {
  View search(*this, viewer, room, hidden);
  for_each_sighting(view, room, [&](const Sighting& at) { search.look(at); });
  search.judge_leaders();
  judged_ |= hidden.kinds;
}

void LeakSearch::search_refusal(std::string_view reason, std::string_view action, Faction seat,
                                const Hidden& hidden) {
  for_each_id(reason, [&](std::string_view id) {
    const auto card = hidden.cards.find(id);
    if (card == hidden.cards.end()) return hidden.in_the_open.contains(id);
    if (action.find(fmt::format("\"{}\"", id)) == std::string_view::npos)
      add(card->second,
          fmt::format("{} is told of {} ({}) in a refusal", id_of(seat), card->second.what, id));
    return true;
  });
}

void LeakSearch::report(Findings& findings) {
  std::vector<Leak> leaks;
  for (const auto& [topic, leak] : leaks_) leaks.push_back(leak);
  for (const Faction viewer : Factions::all()) {
    for (const auto& [place, watch] : watches_[viewer]) {
      for (const auto& [number, trail] : watch.trails) {
        if (trail.named || trail.values.size() >= kValuesThatProve) leaks.push_back(trail.first);
      }
    }
  }
  std::ranges::sort(
      leaks, {}, [](const Leak& leak) { return std::tie(leak.game, leak.spot.step, leak.detail); });
  const Leak* first = nullptr;
  std::set<std::pair<int, std::string>> told;
  for (const Leak& leak : leaks) {
    if (!told.emplace(leak.game, leak.secret).second) continue;
    if (first == nullptr || first->game != leak.game) {
      first = &leak;
      findings.begin_game();
      findings.move_to(leak.spot);
    }
    const bool later = leak.spot.step != first->spot.step;
    findings.violate(Invariant::Privacy,
                     (later ? fmt::format("at step {}, ", *leak.spot.step) : "") + leak.detail);
  }
  findings.sort_by_step();
  for (const Secret secret : judged_) findings.looked_for(id_of(secret));
}

}  // namespace truthsayer::bridge
