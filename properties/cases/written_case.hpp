// A case as people write it ("truthsayer-case/1"): a position, a few actions, and what must be
// allowed, refused or true. docs/cases.md describes the format.
#pragma once

#include <filesystem>

#include "components/position.hpp"
#include "engine/rooms/chance.hpp"
#include "engine/rooms/waiting.hpp"
#include "properties/cases/expectation.hpp"

namespace truthsayer::properties {

// The parts are taken in this order.
struct CaseStep {
  rooms::WindowWords until;      // Go on to the first window with all these words.
  std::optional<Action> never;   // It is refused at every window on that way.
  std::optional<Action> act;     // Take it at the first window of this phase that allows it.
  std::optional<Action> allow;   // It is legal now, and is not taken.
  std::optional<Action> refuse;  // It is refused now.
  std::vector<Expectation> expect;
  bool operator==(const CaseStep&) const = default;
};

struct WrittenCase {
  std::string title;
  std::string cites;  // The passage that it was written from.
  Setup setup;
  std::optional<Position> position;  // Without one, play starts at set-up.
  std::string seed = "1";            // For the draws that are not named.
  std::vector<rooms::NamedDraw> draws;
  std::vector<std::string> clauses;  // Each must fire, or be why an action is refused.
  std::vector<CaseStep> steps;
  bool operator==(const WrittenCase&) const = default;
};

bool is_case(const Field& document);
WrittenCase case_from(const Field& document);

// These name every reading, so that the file means the same whatever the defaults become.
Json to_json(const WrittenCase& written);
void save_case(const std::filesystem::path& file, const WrittenCase& written);

}  // namespace truthsayer::properties
