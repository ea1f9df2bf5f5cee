// What a game should have in it for some clauses to stand a chance of firing. It is read off the
// clause ids, so a new clause is steered toward with no more said.
#pragma once

#include <optional>

#include "components/table.hpp"
#include "model/core/clause.hpp"

namespace truthsayer::properties {

struct Focus {
  Factions seated;
  Factions absent;
  Modules modules;
  bool advanced = false;
  Powers panels;        // To be drawn and played.
  Worlds worlds;        // To be emptied and raided.
  Cards cards;          // To be dealt.
  Factions homebodies;  // To keep their world high.
  bool cancellation = false;
  Set<Ruling> rulings;  // To be played under each of their readings.

  bool is_consistent() const {
    return !seated.meets(absent) && seated.size() <= static_cast<int>(kMostSeats);
  }
};

Focus focus_on(std::string_view clause);
// The same, with what its sentence and its source name. The clause may fire without those.
Focus focus_around(const model::Clause& clause);
Focus operator+(const Focus& one, const Focus& other);

}  // namespace truthsayer::properties
