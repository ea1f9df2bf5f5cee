// What the expressions of the rules do not say about their variables: which action changes a fact
// that a rule reads, and which variables answer to one word. It goes by variable names, so a new
// rule or provision that uses the same names is searched with no more said.
#pragma once

#include <filesystem>

#include "solver/ambiguity/composition.hpp"

namespace truthsayer::solver {

using Names = std::vector<std::string>;

// Something that a clause does to a fact in the course of an action.
struct FactChange {
  const model::Clause* clause = nullptr;
  Names facts;  // The first names them all.
  int by = 0;
  Names per;         // It is `by` for each of these, where a rule has any.
  Names when;        // These must hold, where a rule has them.
  bool own = false;  // Only the native faction does it to a Homeworld.
};

struct GameAction {
  std::string id;
  Names rules;  // Those that the referee consults while it lasts.
  std::vector<FactChange> changes;
};

struct Word {
  std::string id;
  Names variables;
};

struct Vocabulary {
  std::vector<GameAction> actions;
  std::vector<Word> words;         // Sources of one thing.
  std::vector<Word> alternatives;  // Results of which exactly one should hold.
  Names counts;                    // Givens that count counters, cards or spice in one action.
  Names sums;                      // Amounts that can come in several parts.
  Names settings;                  // Givens that say which game is played.
  Names needed;                    // Results for which zero is no answer.
};

// Refuses a rule, clause or variable that the model does not have.
Vocabulary load_vocabulary(const std::filesystem::path& file, std::span<const Composition> rules);

// Those of the names that the rule has.
Positions positions_of(const Composition& rule, const Names& names);

}  // namespace truthsayer::solver
