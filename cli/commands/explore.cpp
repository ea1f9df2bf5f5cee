#include "cli/commands/explore.hpp"

#include <fmt/format.h>

#include "formats/error.hpp"
#include "formats/progress.hpp"
#include "properties/exploration/search.hpp"
#include "properties/exploration/slices.hpp"

namespace truthsayer::commands {
namespace {

namespace exploration = properties::exploration;
using exploration::Ending;
using exploration::kSlices;
using exploration::SliceEntry;

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

const SliceEntry& slice_named(const std::string& name) {
  std::vector<std::string_view> choices;
  for (const SliceEntry& entry : kSlices) {
    if (entry.id == folded(name)) return entry;
    choices.push_back(entry.id);
  }
  throw InputError(unknown_choice("slice", name, choices));
}

// Why the search proves nothing, if that is so.
std::string shortfall_of(const exploration::Exploration& found, int mebibytes) {
  if (found.ending == Ending::OutOfMemory)
    return fmt::format("cut short at {} MiB; raise --memory or lower --seats", mebibytes);
  if (found.ending == Ending::Stopped) return "interrupted";
  if (found.missed_landmarks.empty()) return "";
  return fmt::format("it never happened that {}", fmt::join(found.missed_landmarks, ", or that "));
}

void add_violation(Outcome& outcome, const exploration::Counterexample& violation) {
  outcome.verdict = Verdict::Fail;
  outcome.data["violations"].push_back({{"invariant", id_of(violation.fault.invariant)},
                                        {"detail", violation.fault.detail},
                                        {"story", violation.story}});
  outcome.text += fmt::format("VIOLATION of {}: {}\n  {}\n", id_of(violation.fault.invariant),
                              violation.fault.detail, fmt::join(violation.story, "\n  "));
}

Outcome explore_one(const SliceEntry& entry, const ExploreRequest& request) {
  const int seats = request.seats.value_or(entry.usual_seats);
  Outcome outcome = explore(*entry.make(seats, request.rulings),
                            fmt::format("{}, {} seats", entry.id, seats), request.mebibytes);
  Json data{{"slice", entry.id}, {"summary", entry.summary}, {"seats", seats}};
  data.update(outcome.data);
  outcome.data = std::move(data);
  return outcome;
}

}  // namespace

Outcome explore(exploration::Slice& slice, std::string_view title, int mebibytes) {
  Progress progress{std::string(title)};
  const auto go_on = [&](std::size_t states) {
    progress.show(fmt::format("{} states", states));
    return !interrupted;
  };
  const exploration::Exploration found =
      search(slice, {static_cast<std::size_t>(mebibytes) * kMebibyte, go_on});
  const std::string shortfall = shortfall_of(found, mebibytes);
  Outcome outcome{
      .verdict = shortfall.empty() ? Verdict::Pass : Verdict::Inconclusive,
      .data = {{"states", found.states},
               {"steps", found.steps},
               {"depth", found.depth},
               {"complete", found.ending == Ending::Exhausted},
               {"bytes", found.bytes},
               {"violations", Json::array()}},
      .text = fmt::format("{}: {} states, {} steps, depth {}{}.\n", title, found.states,
                          found.steps, found.depth,
                          shortfall.empty() && found.violations.empty() ? ", no violation" : "")};
  if (!shortfall.empty()) {
    outcome.data["inconclusive"] = shortfall;
    outcome.text += fmt::format("INCONCLUSIVE: {}.\n", shortfall);
  }
  for (const exploration::Counterexample& violation : found.violations)
    add_violation(outcome, violation);
  return outcome;
}

Outcome explore(const ExploreRequest& request) {
  if (!request.slice.empty()) return explore_one(slice_named(request.slice), request);
  Outcome all{.data = {{"states", 0}, {"violations", Json::array()}, {"slices", Json::array()}}};
  std::size_t states = 0;
  for (const SliceEntry& entry : kSlices) {
    const Outcome one = explore_one(entry, request);
    all.verdict = worse_of(all.verdict, one.verdict);
    states += one.data["states"].get<std::size_t>();
    for (const Json& violation : one.data["violations"])
      all.data["violations"].push_back(violation);
    all.data["slices"].push_back(one.data);
    all.text += one.text;
  }
  all.data["states"] = states;
  return all;
}

std::string describe_slices() {
  std::string text;
  for (const SliceEntry& entry : kSlices) text += fmt::format("\n{}: {}", entry.id, entry.summary);
  return text;
}

}  // namespace truthsayer::commands
