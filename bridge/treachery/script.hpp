// What is said of each event of a game, while it is being translated.
#pragma once

#include "bridge/treachery/names.hpp"
#include "bridge/treachery/recording.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::bridge::treachery {

using properties::Deed;
using properties::EntryKind;
using properties::LogEntry;
using properties::When;

// One for each event. An entry may stand on another line than its event's, where the two engines
// take things in different orders.
struct Line {
  properties::Stamp stamp;
  std::vector<LogEntry> entries;
  bool merged = false;    // An earlier event has spoken for this one.
  bool unprobed = false;  // Its probes met a state of theirs that we have no words for.
  bool silent = false;    // No position follows it.
  // What the position after it leaves open.
  properties::Members unstated;
  Factions unplaced_nexus;
  Leaders traitors_aside;
};

struct Script {
  const Recording& game;
  bool advanced = false;
  std::vector<Line> lines;
  Per<Faction, int> pledged;    // For each payer, in this phase.
  std::size_t guild_asked = 0;  // The last line at which the Guild took its turn.
};

// Writes the entry of one event, or of one probe that was made before it.
class Scribe {
 public:
  Scribe(Script& into, std::size_t index, const Event& told);

  Script& script;
  const std::size_t at;
  const Event& event;
  const Faction by;
  const Snapshot& before;
  const Snapshot& after;
  LogEntry entry;

  // The event's members. A component that we lack makes the event untranslated.
  bool has(std::string_view key) const;
  int number(std::string_view key, int absent = 0) const;
  std::string_view word(std::string_view key) const;
  Faction faction(std::string_view key) const { return faction_named(word(key)); }
  Card card(std::string_view key);
  Cards cards(std::string_view key);
  Leader leader(std::string_view key) const;
  bool names_kwisatz(std::string_view key) const { return number(key) == kKwisatzNumber; }
  Place place(std::string_view key);
  Territory territory(std::string_view key);
  Troops troops(std::string_view key);  // Advisors as forces, and without a No-Field.

  bool probing() const { return event.accepted.has_value(); }
  bool seated(Faction faction) const { return before.table.seats(faction); }
  Phase phase() const { return entry.stamp.phase; }
  Faction ally() const { return before[by].ally; }
  // The one of these cards that the seat parted with.
  Card spent(Cards kinds) const;
  Card spent_karama() const;
  bool spent_nexus() const { return !before[by].nexus.empty() && after[by].nexus.empty(); }
  Troops from_reserves(Faction seat, Forces forces) const;
  static Troops from_tanks(Forces forces);

  // The action's seat is the event's unless it names one.
  Deed& say(Action action);
  void pass(Site site);
  // Puts in the pledge that `amount` of aid needs, as far as the ally has permitted it.
  int with_aid(int amount, const Window& window);
  void note_aid_paid(Faction payer, int amount);
  void cannot_say(std::string_view why);
  // These stand before the event's own entry.
  void draw(const Window& window, Action outcome);
  void imply(const Action& action, When when = When::Now, const Window& window = {});
  // Moves what has been said to an earlier or later line.
  void move_to(std::size_t line);
  void finish();

  // Lines of the same phase; `kNowhere` if there is none.
  static constexpr std::size_t kNowhere = ~std::size_t{0};
  std::size_t next_line(const std::function<bool(const Event&)>& wanted) const;
  std::size_t last_line(const std::function<bool(const Event&)>& wanted) const;
  std::size_t next_line(std::string_view kind) const;
  std::size_t last_line(std::string_view kind) const;
  std::size_t phase_start() const;
  std::size_t phase_end() const;  // One past its last line.
  Scribe of_line(std::size_t line) const { return {script, line, script.game.events[line]}; }
  // Leaves out the positions after these lines, the last excluded.
  void silence(std::size_t from, std::size_t to);
  // The event answers what the engine has already carried out, so no position may lie between.
  void join_last(std::string_view kind);

 private:
  template <Id E>
  E known(E value, std::string_view key);
};

// Each area of the game has a table of the events that it translates.
struct Phrase {
  std::string_view kind;
  void (*translate)(Scribe&);
};
#define TS_PHRASE(kind, ...) \
  { \
    kind, [](Scribe& s) { __VA_ARGS__; } \
  }
std::span<const Phrase> turn_phrases();
std::span<const Phrase> market_phrases();
std::span<const Phrase> movement_phrases();
std::span<const Phrase> battle_phrases();
std::span<const Phrase> power_phrases();

// What the engine does by itself as it leaves a stage, and what it draws.
void imply_charity_and_revival(Scribe& s);
void list_draws(Scribe& s);
void list_picked_discards(Scribe& s);

void foresee(Scribe& s, Power power, std::string_view aspect);
void play_worthless(Scribe& s, Action effect, Card card);

}  // namespace truthsayer::bridge::treachery
