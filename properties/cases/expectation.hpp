// What a case expects of the table, and how the table changed, both by dotted path.
#pragma once

#include "components/table.hpp"
#include "formats/json.hpp"

namespace truthsayer::properties {

struct Expectation {
  std::string path;    // "players.emperor.spice"
  std::string wanted;  // As JSON: the value, or {"has": id}, {"lacks": id} or {"count": n}.
  bool operator==(const Expectation&) const = default;
};

// Refuses a path that the table cannot have in this game, and a value that it cannot hold there.
Expectation expectation_from(std::string_view path, const Field& wanted, const Setup& setup);

// That the table is as it is at this path.
Expectation expectation_of(const Table& table, std::string path);

bool is_met(const Expectation& expectation, const Table& table);

// "players.emperor.spice is 7", "players.guild.hand lacks lasgun"
std::string narrate(const Expectation& expectation);

struct Change {
  std::string path;
  std::string text;  // "7 -> 4", "+lasgun"
};
std::vector<Change> changes_between(const Table& before, const Table& after);

}  // namespace truthsayer::properties
