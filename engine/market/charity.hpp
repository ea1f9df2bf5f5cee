// What CHOAM Charity pays.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine::market {

struct Charity {
  int alms = 0;   // From CHOAM once it has had its income, else from the bank.
  int bonus = 0;  // For a low Homeworld, always from the bank.
};

Charity charity_for(const Game& game, Faction seat);
int choam_income(const Table& table);

// The token's step at the start of Mentat Pause.
void turn_inflation(Game& game);

}  // namespace truthsayer::engine::market
