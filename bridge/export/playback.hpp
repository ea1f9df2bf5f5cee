// A fixture's game, played again and put in the forms that other tools take.
#pragma once

#include <nlohmann/json.hpp>

#include "bridge/audit/snapshot.hpp"
#include "properties/cases/case.hpp"

namespace truthsayer::bridge {

// One for each step that changes what a trace shows, from the end of set-up on.
std::vector<Snapshot> snapshots_of(const properties::Case& script);

// A query, the model's answer, and where the query comes from.
struct Claim {
  std::string title;
  Json query;
  Json expected;
};

// The queries that the game's steps put to the rules, each once.
std::vector<Claim> claims_of(const properties::Case& script);

// Where the game touches a difference between our board or decks and the main codebase's.
std::set<std::string> differences_met(const properties::Case& script);

}  // namespace truthsayer::bridge
