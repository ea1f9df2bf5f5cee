// A game as another engine played it, in our ids: what a translator hands to the follower, and what
// a "truthsayer-game/1" file holds. docs/game-logs.md explains how each entry is judged.
#pragma once

#include <string>
#include <vector>

#include "components/position.hpp"
#include "properties/follower/position.hpp"

namespace truthsayer::properties {

// Where an engine's Treachery deck is not the one in the boxes.
struct DeckDifference {
  Cards surplus;    // It has one more of each of these,
  Cards spare_ids;  // and they go by these ids of cards that are not in the game.
  Cards missing;
};

struct LogHeader {
  std::string source;     // The engine and its version, for people.
  std::string file;       // Where its maintainer finds this game.
  Setup setup;            // Its readings, where not the default, override the profile's.
  Set<Reading> readings;  // So do these, even where they are the default.
  Memory memory;          // For a game that starts from its first position.
  std::vector<std::string> unchecked;  // House rules and modules of this game that we lack.
  Set<Site> always_asked;  // The record has every pass at these by a seat that had a choice.
  DeckDifference deck;
};

// Fields of an action that the record does not give. Whatever fits the next position is taken.
class OpenFields {
 public:
  constexpr OpenFields() = default;
  constexpr OpenFields(std::initializer_list<ActionField> fields) {
    for (const ActionField field : fields) insert(field);
  }
  constexpr void insert(ActionField field) { bits_ |= bit(field); }
  constexpr bool contains(ActionField field) const { return (bits_ & bit(field)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  bool operator==(const OpenFields&) const = default;

 private:
  static constexpr std::uint64_t bit(ActionField field) {
    return std::uint64_t{1} << static_cast<unsigned>(field);
  }
  std::uint64_t bits_ = 0;
};

#define TS_WHENS(X) \
  X(Now, "now")         /* Before the next position. */ \
  X(Advance, "advance") /* At the first window of this phase that it fits, if one opens. */ \
  X(Maybe, "maybe")     /* Before the next position, and only if that position needs it. */
TS_IDS(When, TS_WHENS)

// One of our actions. A pass or an outcome of chance needs `at.site`, and a response `at.power`.
struct Deed {
  Action action;
  Window at;  // Each of its site, subject, power, place and territory that is set must match.
  OpenFields open;
  When when = When::Now;
};

#define TS_ENTRY_KINDS(X) \
  X(Played, "played")             /* The engine accepted these deeds, and played them. */ \
  X(Refused, "refused")           /* It refused the last of these deeds. */ \
  X(Allowed, "allowed")           /* Its validation would accept them; they were not played. */ \
  X(Chance, "chance")             /* Each deed is a draw, with `at.subject` for who gets it. */ \
  X(Untranslated, "untranslated") /* Our actions cannot say it; any deeds stand in for it. */
TS_IDS(EntryKind, TS_ENTRY_KINDS)

// When the other engine says that something happened. A phase of `None` is any phase.
struct Stamp {
  int step = 0;  // Its own count.
  int turn = 0;
  Phase phase = Phase::None;
};

struct LogEntry {
  EntryKind kind = EntryKind::Played;
  Stamp stamp;
  std::vector<Deed> deeds;
  // How many of its moves this stands for: 0 for a pass, and for what the engine did by itself.
  int moves = 1;
  std::string name;  // Its own name for the move; unjudged moves are counted under it.
  std::string note;  // Its reason for a refusal.
};

// Takes the games of one source, entry by entry.
class LogSink {
 public:
  virtual ~LogSink() = default;
  virtual void begin(const LogHeader& header) = 0;
  virtual void entry(const LogEntry& entry) = 0;
  virtual void position(int step, const StatedPosition& position) = 0;
  virtual void end() = 0;
};

}  // namespace truthsayer::properties
