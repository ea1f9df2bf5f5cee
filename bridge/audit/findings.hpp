// What an audit of one file finds. Only violations and errors make it grow.
#pragma once

#include "bridge/audit/snapshot.hpp"
#include "formats/records.hpp"
#include "model/ledger/invariants.hpp"

namespace truthsayer::bridge {

using model::Invariant;

// The one change rule that no invariant of a single position covers.
inline constexpr std::string_view kNexusDrawWindow = "nexus-draw-window";

// A step of a game, or a saved room.
struct Spot {
  std::optional<int> step;
  std::string room;
  std::string event;
};

struct Finding {
  std::string_view invariant;
  Spot spot;
  std::string detail;
  std::vector<Difference> changes;  // From the last good state.
};

#define TS_NOTE_KINDS(X) \
  X(Ruling, "ruling") \
  X(Odd, "odd") \
  X(Unchecked, "unchecked")
TS_IDS(NoteKind, TS_NOTE_KINDS)

// The first of all that were made on one topic.
struct Note {
  NoteKind kind = NoteKind::Odd;
  std::string topic;
  Spot spot;
  std::string detail;
  std::int64_t times = 1;
};

class Findings {
 public:
  // Within one game a broken invariant is reported at its first step only.
  void begin_game() { broken_.clear(); }
  void move_to(Spot spot);
  // Gives the violations of the current spot their difference from the snapshot before.
  void explain(const Snapshot& before, const Snapshot& after);

  void looked_at(Invariant invariant) { checked_.insert(invariant); }
  // A kind of secret that was hidden from some seat whose view was searched.
  void looked_for(std::string_view secret) {
    looked_at(Invariant::Privacy);
    secrets_.push_back(secret);
  }
  void had_nothing_for(Invariant invariant) { checked_.erase(invariant); }
  void violate(std::string_view invariant, const std::string& detail);
  void violate(Invariant invariant, const std::string& detail) {
    violate(id_of(invariant), detail);
  }
  void note(NoteKind kind, std::string_view topic, const std::string& detail);
  // The file was meant to show something and does not, so it cannot pass.
  void fall_short(const std::string& detail) {
    note(NoteKind::Unchecked, detail, detail);
    falls_short_ = true;
  }
  void add_error(std::string cause) { errors_.push_back(std::move(cause)); }
  void sort_by_step();
  void count_position() { ++positions_; }

  const std::vector<Finding>& violations() const { return violations_; }
  const std::vector<Note>& notes() const { return notes_; }
  const std::vector<std::string>& errors() const { return errors_; }
  const std::vector<std::string_view>& secrets() const { return secrets_; }
  bool falls_short() const { return falls_short_; }
  Set<Invariant> checked() const { return checked_; }
  std::int64_t positions() const { return positions_; }

 private:
  Spot spot_;
  std::size_t first_of_spot_ = 0;
  std::set<std::string_view> broken_;
  std::vector<Finding> violations_;
  std::vector<Note> notes_;
  std::vector<std::string> errors_;
  Set<Invariant> checked_;
  std::vector<std::string_view> secrets_;
  std::int64_t positions_ = 0;
  bool falls_short_ = false;
};

}  // namespace truthsayer::bridge
