#include "bridge/quintine/moves.hpp"

#include <fmt/core.h>

namespace truthsayer::bridge::quintine {
namespace {

void add(Troops& troops, Place from, Forces forces) {
  if (troops.full()) throw Untranslatable("too many sources");
  if (!forces.empty()) troops.push_back({from, forces});
}

// Where the action does not say how many are starred, as few are as can be.
Forces counted(const Move& move, Faction owner, Place from, int total, Value elite) {
  const Forces there = move.before.forces_of(owner)[from];
  const int fewest = std::min<int>(there.elite, std::max(0, total - there.normal));
  return move.before.forces(owner, total, elite.number(fewest));
}

}  // namespace

Place Move::destination() const {
  if (action["destination"]) return place_from(action["destination"].text());
  if (action["territory"] == "reserves") return before.home_of(seat);
  return place_from(action["territory"], action["sector"]);
}

Troops Move::troops(Faction owner, Place from) const {
  Troops troops;
  add(troops, from, counted(*this, owner, from, action["amount"].number(), action["elite"]));
  return troops;
}

Troops Move::troops_by_key(Value counts) const {
  Troops troops;
  for (const auto& [key, count] : counts.entries()) {
    const Place from = key == "reserves" ? before.home_of(seat) : place_from(key);
    add(troops, from,
        count["normal"] ? before.forces(seat, count)
                        : counted(*this, seat, from, count.number(), action["eliteForces"][key]));
  }
  return troops;
}

Troops Move::troops_from_reserve() const {
  if (action["homeworldSources"]) return troops_by_key(action["homeworldSources"]);
  const Place home = before.home_of(seat);
  if (home != Place::Kaitain) return troops(seat, home);
  // Unless told otherwise, they take from Kaitain first and from Salusa Secundus what is lacking.
  const Per<Place, Forces> own = before.forces_of(seat);
  const int total = action["amount"].number();
  const int normal = own[home].normal + own[Place::SalusaSecundus].normal;
  const Forces wanted =
      before.forces(seat, total, action["elite"].number(std::max(0, total - normal)));
  const Forces near{std::min(wanted.normal, own[home].normal),
                    std::min(wanted.elite, own[home].elite)};
  Troops parts;
  add(parts, home, near);
  add(parts, Place::SalusaSecundus, wanted - near);
  return parts;
}

Card Move::spent() const {
  return (before.cards(before.player(seat)["hand"]) - after.cards(after.player(seat)["hand"]))
      .first();
}

Option option_from(Value word) { return parse_id<Option>(word.text()).value_or(Option::None); }

Route route_from(Value keys) {
  Route route;
  for (const Value key : keys.items()) {
    if (route.full()) throw Untranslatable("a route that is too long");
    route.push_back(place_from(key.text()));
  }
  // Theirs begins where the stronghold stands.
  if (!route.empty()) route.take(0);
  return route;
}

Told does(const Move& move, Action action, properties::OpenFields open, Window at) {
  if (action.seat == Faction::None) action.seat = move.seat;
  if (at.site == Site::None) at.site = info_of(action.verb).site;
  return {{{.action = action, .at = at, .open = open}}, 1};
}

Told passes(const Move& move, Site site) {
  return standing_for(0, does(move, {.verb = Verb::Pass}, {}, {.site = site}));
}

Told does_or_passes(const Move& move, Value accepted, const Action& action,
                    properties::OpenFields open) {
  return accepted ? does(move, action, open) : passes(move, info_of(action.verb).site);
}

Told operator+(Told first, const Told& then) {
  first.deeds.insert(first.deeds.end(), then.deeds.begin(), then.deeds.end());
  first.moves = std::max(first.moves, then.moves);
  return first;
}

Told standing_for(int moves, Told told) {
  told.moves = moves;
  return told;
}

Told in_advance(Told told) {
  told.deeds.back().when = When::Advance;
  return told;
}

void lead(Action& action, const Save& save, Value leader) {
  if (save.is_card(leader)) {
    action.card = save.card(leader);
  } else {
    action.leader = leader_from(leader);
  }
}

Told send_to(const Move& move, Verb verb) {
  return does_or_passes(
      move, move["destination"],
      {.verb = verb, .place = move["destination"] ? move.destination() : Place::None}, kAnyTroops);
}

Told tell(const Move& move) {
  const bool decides = move["type"] == "decision";
  const std::string_view key = (decides ? move.decision()["kind"] : move["type"]).text();
  for (const Phrasebook* book : {decides ? &decision_phrases() : &action_phrases(),
                                 decides ? &army_decision_phrases() : &army_action_phrases(),
                                 decides ? &nexus_decision_phrases() : &nexus_phrases()}) {
    const auto phrase = book->find(key);
    if (phrase == book->end()) continue;
    require_known_members(move.action);
    return phrase->second(move);
  }
  throw Untranslatable("not known");
}

std::string name_of(const Move& move) {
  Value detail;
  if (move["type"] == "decision") detail = move.decision()["kind"];
  if (move["type"] == "card") detail = move["mode"] ? move["mode"] : move["card"];
  return fmt::format("{}{}{}", move["type"].text(), detail ? " " : "", detail.text());
}

}  // namespace truthsayer::bridge::quintine
