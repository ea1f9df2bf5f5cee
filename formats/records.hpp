// The JSON form of the shared records. docs/formats.md describes it.
#pragma once

#include "components/position.hpp"
#include "formats/json.hpp"

namespace truthsayer {

Json to_json(Forces forces);
Json to_json(const Rulings& rulings);  // The readings that are not defaults.
Json to_json(const Setup& setup);
Json to_json(const Window& window);
Json to_json(const Action& action);
Json to_json(const Table& table);

Forces forces_from(const Field& field);
Rulings rulings_from(const Field& field);
Setup setup_from(const Field& field);  // Refuses one that cannot be played.
Action action_from(const Field& field);
Table table_from(const Field& field);

// Member for member. rooms::position_from and rooms::to_json deal with what a user may leave out.
Position position_as_written(const Field& field);
Json position_to_json(const Position& position);

// Each place where two documents differ, as "path: one value, then the other".
struct Difference {
  std::string path;
  std::string left;
  std::string right;
};
std::vector<Difference> differences(const Json& left, const Json& right);
std::vector<Difference> differences(const Table& left, const Table& right);

}  // namespace truthsayer
