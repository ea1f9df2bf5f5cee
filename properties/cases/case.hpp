// A case is a set-up and the moves that are not defaults, each anchored to its window. Replay takes
// defaults in between and skips what has become illegal, so any part of a case is again a case.
#pragma once

#include <vector>

#include "components/table.hpp"

namespace truthsayer::properties {

struct Moment {
  int turn = 0;
  Phase phase = Phase::Setup;
  auto operator<=>(const Moment&) const = default;
  TS_RECORD(Moment, turn, phase)
};

struct Anchor {
  int turn = 0;
  Phase phase = Phase::None;
  Site site = Site::None;
  Faction subject = Faction::None;
  Power power = Power::None;
  // How many answers such windows have had in this phase. The move is due from then on.
  int occurrence = 0;

  Moment moment() const { return {turn, phase}; }
  bool names(const Window& window) const {
    return site == window.site && subject == window.subject && power == window.power;
  }
  TS_RECORD(Anchor, turn, phase, site, subject, power, occurrence)
};

// The checks that are sampled in random play are moves too, so a case needs no seed.
#define TS_USES(X) \
  X(Play, "play")       /* Take the action. */ \
  X(Probe, "probe")     /* Judge it without taking it. */ \
  X(Redeal, "redeal")   /* Check the viewer's privacy here, and from here on. */ \
  X(Fork, "fork")       /* In a twin that the viewer cannot tell apart, take this instead. */ \
  X(Restore, "restore") /* Save, restore and play on. */ \
  X(Damage, "damage")   /* Break a save. */
TS_IDS(Use, TS_USES)

struct Move {
  Anchor at;
  Use use = Use::Play;
  Action action{.verb = Verb::None};
  Faction viewer = Faction::None;  // Nobody stands for a spectator.
  int variant = 0;                 // Which redeal, or which damage.
  TS_RECORD(Move, at, use, action, viewer, variant)
};

struct Case {
  Setup setup;
  std::vector<Move> moves;
  Moment until;  // Replay stops when this phase is over.
  bool operator==(const Case&) const = default;
};

}  // namespace truthsayer::properties
