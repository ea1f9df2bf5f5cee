// What an action is worth to the seat that looks at it. A spice counts 4, and passing counts 0.
#pragma once

#include "engine/seats/temperament.hpp"

namespace truthsayer::seats {

inline constexpr int kSpice = 4;
inline constexpr int kUnwanted = -1000;

struct Outlook {
  const engine::View& view;
  Temperament temperament;

  const Table& table() const { return view.table; }
  Faction seat() const { return view.seat; }
  const Player& own() const { return view.table[view.seat]; }
  bool is_friend(Faction faction) const {
    return faction != Faction::None && (faction == seat() || faction == own().ally);
  }
  bool plans() const {
    return table().battle.attacker.faction == seat() || table().battle.defender.faction == seat();
  }
};

int worth_of(const Outlook& outlook, const Action& action);
int worth_of(Card card);

// Sending the action's troops to its place, against leaving them where they are.
int worth_of_march(const Outlook& outlook, const Action& action);
int worth_of_plan(const Outlook& outlook, const Action& action);

}  // namespace truthsayer::seats
