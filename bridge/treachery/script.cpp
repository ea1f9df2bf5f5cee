#include "bridge/treachery/script.hpp"

#include <nlohmann/json.hpp>

#include "components/homeworlds.hpp"

namespace truthsayer::bridge::treachery {

Scribe::Scribe(Script& into, std::size_t index, const Event& told)
    : script(into),
      at(index),
      event(told),
      by(told.by),
      before(*told.before),
      after(*told.after),
      entry{.stamp = into.lines[index].stamp, .name = told.kind} {
  if (probing()) entry.kind = *told.accepted ? EntryKind::Allowed : EntryKind::Refused;
}

bool Scribe::has(std::string_view key) const { return event.with.json().contains(key); }

int Scribe::number(std::string_view key, int absent) const {
  return has(key) ? event.with[key].integer(-INT_MAX, INT_MAX) : absent;
}

std::string_view Scribe::word(std::string_view key) const {
  return has(key) ? std::string_view(event.with[key].text()) : std::string_view();
}

template <Id E>
E Scribe::known(E value, std::string_view key) {
  if (value == E::None && has(key)) cannot_say("with a component that truthsayer lacks");
  return value;
}

Card Scribe::card(std::string_view key) { return known(card_numbered(number(key, -1)), key); }
Leader Scribe::leader(std::string_view key) const { return leader_numbered(number(key, -1)); }
Place Scribe::place(std::string_view key) { return known(place_named(word(key)), key); }
Territory Scribe::territory(std::string_view key) { return known(territory_named(word(key)), key); }

Cards Scribe::cards(std::string_view key) {
  Cards named;
  if (!has(key)) return named;
  for (const Field& item : event.with[key].items())
    named.insert(known(card_numbered(item.integer(0, INT_MAX)), key));
  return named;
}

Troops Scribe::troops(std::string_view key) {
  Troops groups;
  if (!has(key)) return groups;
  for (const auto& [name, pair] : event.with[key].entries()) {
    const std::vector<Field> counts = pair.items();
    if (counts.size() != 2) pair.fail("expected [normal, special]");
    Forces forces{counts[0].integer(0, 60), counts[1].integer(0, 60)};
    if (by == Faction::BeneGesserit) forces = {forces.total(), 0};
    if (by == Faction::Richese) forces.elite = 0;
    if (forces.empty()) continue;
    groups.full() ? cannot_say("from more than five places")
                  : groups.push_back({known(place_named(name), key), forces});
  }
  return groups;
}

Card Scribe::spent(Cards kinds) const {
  const Cards held = before[by].hand & kinds;
  const Cards gone = held - after[by].hand;
  return gone.empty() ? held.first() : gone.first();
}

Card Scribe::spent_karama() const {
  return spent(by == Faction::BeneGesserit ? kKaramas | kWorthlessCards : kKaramas);
}

// Where the event names no source, the engine takes each kind from the first world that has enough.
Troops Scribe::from_reserves(Faction seat, Forces forces) const {
  if (forces.empty()) return {};
  if (!script.game.homeworlds) return {{Place::Reserves, forces}};
  const Place home = place_of(homeworld_of(seat));
  const Forces there = before[seat].forces[home];
  Forces second;
  if (seat == Faction::Emperor && script.advanced) {
    second = {there.normal < forces.normal ? forces.normal : 0,
              there.elite < forces.elite ? forces.elite : 0};
  }
  Troops groups;
  if (second != forces) groups.push_back({home, forces - second});
  if (!second.empty()) groups.push_back({Place::SalusaSecundus, second});
  return groups;
}

Troops Scribe::from_tanks(Forces forces) {
  return forces.empty() ? Troops{} : Troops{{Place::Tanks, forces}};
}

Deed& Scribe::say(Action action) {
  if (action.seat == Faction::None) action.seat = by;
  return entry.deeds.emplace_back(Deed{.action = action});
}

void Scribe::pass(Site site) {
  say({}).at.site = site;
  entry.moves = 0;
}

int Scribe::with_aid(int amount, const Window& window) {
  const int pledge = std::min(amount, before.aid[by]);
  int& standing = script.pledged[by];
  if (pledge > std::min(standing, before[ally()].spice)) {
    say({.verb = Verb::Pledge, .seat = ally(), .amount = pledge}).at = window;
    if (!probing()) standing = pledge;
  }
  return amount;
}

void Scribe::note_aid_paid(Faction payer, int amount) {
  if (!probing()) script.pledged[payer] = std::max(0, script.pledged[payer] - amount);
}

void Scribe::cannot_say(std::string_view why) {
  entry.kind = EntryKind::Untranslated;
  entry.name = why.empty() ? event.kind : event.kind + ", " + std::string(why);
}

void Scribe::draw(const Window& window, Action outcome) {
  outcome.verb = Verb::Chance;
  script.lines[at].entries.push_back({.kind = EntryKind::Chance,
                                      .stamp = entry.stamp,
                                      .deeds = {{.action = outcome, .at = window}},
                                      .moves = 0});
}

void Scribe::imply(const Action& action, When when, const Window& window) {
  script.lines[at].entries.push_back({.stamp = entry.stamp,
                                      .deeds = {{.action = action, .at = window, .when = when}},
                                      .moves = 0,
                                      .name = event.kind});
}

void Scribe::move_to(std::size_t line) {
  line = std::min(line, script.lines.size() - 1);
  if (entry.kind == EntryKind::Untranslated) entry.deeds.clear();
  entry.stamp.turn = script.lines[line].stamp.turn;
  entry.stamp.phase = script.lines[line].stamp.phase;
  if (entry.kind == EntryKind::Untranslated || !entry.deeds.empty())
    script.lines[line].entries.push_back(entry);
  entry = {.stamp = script.lines[at].stamp, .moves = 0, .name = event.kind};
}

void Scribe::finish() { move_to(at); }

std::size_t Scribe::phase_start() const {
  std::size_t line = at;
  while (line > 0 && script.lines[line - 1].stamp.phase == phase()) --line;
  return line;
}

std::size_t Scribe::phase_end() const {
  std::size_t line = at;
  while (line < script.lines.size() && script.lines[line].stamp.phase == phase()) ++line;
  return line;
}

std::size_t Scribe::next_line(const std::function<bool(const Event&)>& wanted) const {
  for (std::size_t line = at + 1, end = phase_end(); line < end; ++line) {
    if (wanted(script.game.events[line])) return line;
  }
  return kNowhere;
}

std::size_t Scribe::last_line(const std::function<bool(const Event&)>& wanted) const {
  for (std::size_t line = at, start = phase_start(); line-- > start;) {
    if (wanted(script.game.events[line])) return line;
  }
  return kNowhere;
}

std::size_t Scribe::next_line(std::string_view kind) const {
  return next_line([&](const Event& other) { return other.kind == kind; });
}

std::size_t Scribe::last_line(std::string_view kind) const {
  return last_line([&](const Event& other) { return other.kind == kind; });
}

void Scribe::silence(std::size_t from, std::size_t to) {
  for (std::size_t line = from; line < to; ++line) script.lines[line].silent = true;
}

void Scribe::join_last(std::string_view kind) { silence(last_line(kind), at); }

}  // namespace truthsayer::bridge::treachery
