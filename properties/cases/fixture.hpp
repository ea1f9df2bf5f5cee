// A case on disk ("truthsayer-fixture/1"), with what replaying it should give.
#pragma once

#include <filesystem>

#include "formats/json.hpp"
#include "properties/cases/run.hpp"

namespace truthsayer::properties {

struct Fixture {
  std::string title;
  Case script;
  // A counterexample expects this invariant to break. Any other fixture expects that none does,
  // that every move to be played is legal, and that the listed clauses fire.
  Invariant violation = Invariant::None;
  std::vector<std::string> fires;
};

Json to_json(const Fixture& fixture);
Json to_json(const Violation& violation);
void save_fixture(const std::filesystem::path& file, const Fixture& fixture);
Fixture fixture_from(const Field& document);
Fixture load_fixture(const std::filesystem::path& file);

struct Replay {
  std::optional<std::string> surprise;  // How it fell short of what the fixture expects.
  std::optional<Violation> violation;
  Firings firings;
  std::vector<std::string> story;  // The game in a player's words, a line for each move.
  Firings refusals = Firings(model::all_clauses().size());  // They are not among the firings.
};

Replay replay(const Fixture& fixture);

// The invariant, the clause, the seat and the values.
std::string explain(const Violation& violation);

}  // namespace truthsayer::properties
