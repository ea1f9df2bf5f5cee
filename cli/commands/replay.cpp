#include "cli/commands/replay.hpp"

#include <fmt/format.h>

#include "cli/commands/corpus.hpp"
#include "cli/commands/fuzz.hpp"
#include "formats/narration.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

using properties::Fixture;

std::vector<std::string> trace_of(const properties::Case& script) {
  std::vector<std::string> lines{narrate(script.setup)};
  properties::Run run(script.setup);
  run.observe([&](const properties::Match& match, const Step& step, bool is_default) {
    const bool repeats = step.action.verb == Verb::Pass && step.window.waiting.size() > 1;
    if (repeats) return;
    const std::string deed =
        step.action.verb == Verb::Pass ? "Passed: " + narrate(step.window) : narrate(step);
    lines.push_back(fmt::format("{} Turn {}, {}: {}", is_default ? ' ' : '*', match.table().turn,
                                id_of(match.table().phase), deed));
  });
  replay(run, script);
  return lines;
}

// Moves that the mended rules refuse stay in the fixture as probes, so the refusal is what it
// tests. Those whose window no longer opens test nothing, and go.
Fixture mended(Fixture fixture, const std::string& title) {
  fixture.violation = properties::Invariant::None;
  if (!title.empty()) fixture.title = title;
  std::vector<properties::Move> taken = replayed(fixture.script).to_case().moves;
  for (properties::Move& move : fixture.script.moves) {
    const auto found = std::ranges::find(taken, move.action, &properties::Move::action);
    if (found != taken.end()) {
      taken.erase(found);
    } else if (move.use == properties::Use::Play) {
      move.use = properties::Use::Probe;
    }
  }
  properties::Run run(fixture.script.setup);
  const std::vector<const properties::Move*> missed = replay(run, fixture.script);
  std::vector<properties::Move> made;
  for (const properties::Move& move : fixture.script.moves) {
    if (std::ranges::count(missed, &move) == 0) made.push_back(move);
  }
  fixture.script.moves = made;
  return fixture;
}

struct Told {
  std::string title;
  properties::Replay replay;
  std::vector<std::string> lines;
};

Told tell(Fixture fixture, const ReplayRequest& request) {
  if (request.keep_as) fixture = mended(fixture, request.title);
  const properties::Replay result = properties::replay(fixture);
  if (request.keep_as && !result.surprise) save_fixture(*request.keep_as, fixture);
  return {fixture.title, result, request.trace ? trace_of(fixture.script) : result.story};
}

Told tell(properties::WrittenCase written, const ReplayRequest& request) {
  if (!request.title.empty()) written.title = request.title;
  using enum properties::Detail;
  properties::Replay result = properties::replay(written, {request.trace ? EveryStep : Changes});
  if (request.keep_as && !result.surprise) save_case(*request.keep_as, written);
  if (result.surprise && !result.violation) {
    for (const Reading reading : readings_that_fit(written))
      *result.surprise += fmt::format("\nThe case holds under the reading {}.", id_of(reading));
  }
  return {written.title, result, result.story};
}

}  // namespace

std::string story_text(const std::vector<std::string>& story) {
  return fmt::format("  {}\n", fmt::join(story, "\n  "));
}

Outcome replay(const ReplayRequest& request) {
  if (request.keep_as && request.fixtures.size() != 1)
    throw InputError("--keep-as takes exactly one file");
  Outcome outcome;
  outcome.data["fixtures"] = Json::array();
  properties::Firings firings(model::all_clauses().size());
  for (const std::filesystem::path& file : request.fixtures) {
    const Told told = std::visit([&](const auto& content) { return tell(content, request); },
                                 replayable_at(file));
    const properties::Replay& result = told.replay;
    std::ranges::transform(firings, result.firings, firings.begin(), std::plus{});
    if (result.surprise) outcome.verdict = Verdict::Fail;

    outcome.data["fixtures"].push_back(
        {{"file", file.string()},
         {"title", told.title},
         {"as_expected", !result.surprise},
         {"surprise", result.surprise ? Json(*result.surprise) : Json()},
         {"violation", result.violation ? to_json(*result.violation) : Json()},
         {"story", result.story}});
    outcome.text += text_line("{}: {}", file.string(), told.title) + story_text(told.lines);
    if (result.violation) outcome.text += explain(*result.violation) + "\n";
    outcome.text += result.surprise ? fmt::format("NOT as expected: {}\n\n", *result.surprise)
                                    : "As expected.\n\n";
  }
  outcome.data["clauses"] = firings_to_json(firings);
  return outcome;
}

}  // namespace truthsayer::commands
