#include "cli/commands/gate/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/core/contract.hpp"

namespace truthsayer::commands {
namespace {

using reports::Verdict;

// Their low faces print the common bonus and nothing more.
constexpr Worlds kWithoutLowPenalty{World::SouthernHemisphere, World::GiediPrime};

struct Exception {
  std::string_view clause;
  std::string_view reason;  // Why no game can fire it.
};

constexpr std::string_view kFaultyEngine = "It objects only to an engine that is at fault.";
constexpr std::string_view kFaultyRule =
    "It refuses only a transfer that no rule asks for; if one did, that would be a violation.";
constexpr std::string_view kBlankFace = "The face has no effect but the common bonus.";

constexpr Exception kExceptions[]{
    {"flow.continuation", kFaultyEngine},
    {"flow.surplus-cards", kFaultyEngine},
    {"flow.windows", kFaultyEngine},
    {"homeworld.giedi-prime.low", kBlankFace},
    {"homeworld.southern-hemisphere.low", kBlankFace},
    {"ledger.alliance", kFaultyRule},
    {"ledger.forces", kFaultyRule},
    {"ledger.nexus", kFaultyRule},
    {"ledger.pieces", kFaultyRule},
    {"ledger.spice", kFaultyRule},
    {"receipt.custody",
     "It states a lifetime for the theorems; in play, nexus.moritani.cunning.permit keeps it."},
};

std::int64_t times_of(const TimesFired& times, std::string_view clause) {
  const auto found = times.find(std::string(clause));
  return found == times.end() ? 0 : found->second;
}

reports::Item never_fired(const std::string& clause) {
  return {clause, Verdict::Inconclusive, "It fired in no random game and in no fixture.",
          "truthsayer reach " + clause};
}

// Adds an item for each clause, and tells how many took effect. A refusal does not show a power.
std::string require_effect(const std::vector<std::string>& clauses, const Coverage& coverage,
                           reports::Section& section) {
  int reached = 0;
  for (const std::string& clause : clauses) {
    const std::int64_t times =
        times_of(coverage.fired, clause) - times_of(coverage.refused, clause);
    reached += times > 0 ? 1 : 0;
    section.items.push_back(
        times > 0 ? reports::Item{clause, Verdict::Pass, fmt::format("Fired {} times.", times)}
                  : never_fired(clause));
  }
  return fmt::format("{} of {}", reached, clauses.size());
}

void require_every_clause(const Coverage& coverage, reports::Section& section) {
  for (const std::string& clause : idle_clauses(coverage)) {
    if (std::ranges::count(section.items, clause, &reports::Item::name) == 0)
      section.items.push_back(never_fired(clause));
  }
  for (const auto& [clause, reason] : kExceptions) {
    if (times_of(coverage.fired, clause) > 0) {
      section.items.push_back({std::string(clause), Verdict::Inconclusive,
                               fmt::format("It fired, so this is wrong: {}", reason)});
    } else {
      section.not_checked.push_back(fmt::format("{}, which no game can fire. {}", clause, reason));
    }
  }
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

std::vector<std::string> idle_clauses(const Coverage& coverage) {
  std::vector<std::string> idle;
  for (const model::Clause* clause : model::all_clauses()) {
    if (times_of(coverage.fired, clause->id()) == 0 &&
        std::ranges::count(kExceptions, clause->id(), &Exception::clause) == 0)
      idle.emplace_back(clause->id());
  }
  return idle;
}

reports::Section coverage_section(const Coverage& coverage,
                                  const std::vector<std::string>& unchecked, bool every_clause) {
  reports::Section section{"coverage", "Coverage", reports::Basis::Tested};
  const std::string panels = require_effect(panel_clauses(), coverage, section);
  const std::string faces = require_effect(face_clauses(), coverage, section);
  if (every_clause) require_every_clause(coverage, section);
  section.items.push_back(
      unchecked.empty()
          ? reports::Item{"action families", Verdict::Pass, "Each has a contract in the model."}
          : reports::Item{
                "action families", Verdict::Inconclusive,
                fmt::format("The model has no contract for: {}.", fmt::join(unchecked, ", ")),
                "truthsayer rules"});
  const auto reached =
      std::ranges::count_if(coverage.fired, [](const auto& entry) { return entry.second > 0; });
  section.summary = fmt::format("{} panels, {} faces and {} of {} clauses fired", panels, faces,
                                reached, model::all_clauses().size());
  return section;
}

}  // namespace truthsayer::commands
