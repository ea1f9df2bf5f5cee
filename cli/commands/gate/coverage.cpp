#include "cli/commands/gate/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/core/contract.hpp"

namespace truthsayer::commands {
namespace {

using reports::Verdict;

// Their low faces print the common bonus and nothing more.
constexpr Worlds kWithoutLowPenalty{World::SouthernHemisphere, World::GiediPrime};

// Adds an item for each clause, and tells how many fired.
std::string require_fired(const std::vector<std::string>& clauses, const TimesFired& fired,
                          reports::Section& section) {
  int reached = 0;
  for (const std::string& clause : clauses) {
    if (const auto found = fired.find(clause); found != fired.end() && found->second > 0) {
      ++reached;
      section.items.push_back(
          {clause, Verdict::Pass, fmt::format("Fired {} times.", found->second)});
    } else {
      section.items.push_back({clause, Verdict::Inconclusive,
                               "It fired in no random game and in no fixture.",
                               "truthsayer reach " + clause});
    }
  }
  return fmt::format("{} of {}", reached, clauses.size());
}

}  // namespace

std::vector<std::string> panel_clauses() {
  std::vector<std::string> clauses;
  for (const Faction faction : Factions::all()) {
    for (const char* panel : {"cunning", "betrayal", "secret-ally"})
      clauses.push_back(fmt::format("nexus.{}.{}", id_of(faction), panel));
  }
  return clauses;
}

std::vector<std::string> face_clauses() {
  std::vector<std::string> clauses;
  for (const World world : Worlds::all()) {
    for (const std::string_view face : {"high", "low", "occupied"}) {
      if (face != "low" || !kWithoutLowPenalty.contains(world))
        clauses.push_back(fmt::format("homeworld.{}.{}", id_of(world), face));
    }
  }
  return clauses;
}

std::vector<std::string> unchecked_families() {
  std::vector<std::string> families;
  for (const Verb verb : model::unchecked_verbs())
    families.push_back(fmt::format("verb {}", id_of(verb)));
  for (const Site site : model::unchecked_sites())
    families.push_back(fmt::format("site {}", id_of(site)));
  return families;
}

reports::Section coverage_section(const TimesFired& fired,
                                  const std::vector<std::string>& unchecked) {
  reports::Section section{"coverage", "Coverage", reports::Basis::Tested};
  const std::string panels = require_fired(panel_clauses(), fired, section);
  const std::string faces = require_fired(face_clauses(), fired, section);
  section.items.push_back(
      unchecked.empty()
          ? reports::Item{"action families", Verdict::Pass, "Each has a contract in the model."}
          : reports::Item{
                "action families", Verdict::Inconclusive,
                fmt::format("The model has no contract for: {}.", fmt::join(unchecked, ", ")),
                "truthsayer rules"});
  const auto reached =
      std::ranges::count_if(fired, [](const auto& entry) { return entry.second > 0; });
  section.summary = fmt::format("{} panels, {} faces and {} of {} clauses fired", panels, faces,
                                reached, model::all_clauses().size());
  return section;
}

}  // namespace truthsayer::commands
