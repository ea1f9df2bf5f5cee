// A test file for the main codebase, as it is put together.
#pragma once

#include <fmt/format.h>

#include <map>
#include <set>

#include "bridge/dune_ids.hpp"
#include "bridge/queries/query.hpp"

namespace truthsayer::bridge {

inline std::string seat_id(Faction faction) { return "seat-" + dune_id(faction); }

// As TypeScript. Whatever is in a string stays text.
std::string literal(const Json& value);

class Script {
 public:
  // Imports the function from game/MODULE, and gives its name.
  std::string use(const std::string& module, const std::string& function);
  // Defines a function of the test's own, once.
  void define(std::string_view source) { helpers_.insert(source); }

  void begin_case(const std::string& name);
  template <class... Args>
  void say(fmt::format_string<Args...> statement, Args&&... args) {
    cases_ += "  " + fmt::format(statement, std::forward<Args>(args)...) + ";\n";
  }
  // A constant with the type of the function's parameter, which keeps its ids literal types.
  void declare(std::string_view name, const std::string& function, int parameter,
               const Json& value);
  void expect(const std::string& expression, const Json& value);
  void end_case() { cases_ += "});\n"; }

  std::string text(const std::vector<std::string>& remarks) const;

 private:
  std::map<std::string, std::set<std::string>> imports_;
  std::set<std::string_view> helpers_;
  std::string cases_;
};

// Each writes the statements that hold the pure functions to the model's answer.
void assert_battle(Script& script, const Field& query, const Json& expected);
void assert_homeworld(Script& script, const Field& query, const Json& expected);
void assert_nexus(Script& script, const Field& query, const Json& expected);
void assert_terror(Script& script, const Field& query, const Json& expected);
void assert_printed(Script& script, const Field& query, const Json& expected);

// The seats as {id, faction, ally}, allied as the query's "alliances" say.
Json players_of(const std::vector<Faction>& seats, const Field& query);
// Compares lists of {normal, elite} with the [normal, elite] pairs of an answer.
void expect_mixes(Script& script, const std::string& options, const Json& pairs);

}  // namespace truthsayer::bridge
