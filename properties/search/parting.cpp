#include "properties/search/parting.hpp"

#include <fmt/format.h>

#include "formats/narration.hpp"
#include "formats/records.hpp"
#include "properties/cases/edits.hpp"
#include "properties/generation/random_play.hpp"

namespace truthsayer::properties {
namespace {

using Readings = Set<Reading>;

Reading default_beside(Reading reading) { return Rulings{}[ruling_of(reading)]; }

Setup exchanged(Setup setup, Readings readings) {
  for (const Reading reading : readings)
    setup.rulings.choose(setup.rulings.has(reading) ? default_beside(reading) : reading);
  return setup;
}

Table without_rulings(Table table) {
  table.setup.rulings = {};
  return table;
}

// Takes every step of a run in a second game, whose readings differ.
class OtherReading {
 public:
  OtherReading(Run& run, Readings readings)
      : match_(exchanged(run.match().table().setup, readings)) {
    compare(run.match(), {.action = {.verb = Verb::Proceed}});
    run.observe([this](const Match& first, const Step& step, bool /*is_default*/) {
      if (parting_) return;
      if (match_.play(step.action)) return compare(first, step);
      parting_ = {Divergence::Legality, {}, step, "it is legal, and then it is refused"};
    });
  }
  OtherReading(const OtherReading&) = delete;
  OtherReading& operator=(const OtherReading&) = delete;

  bool parted() const { return parting_.has_value(); }

  std::optional<Parting> parting_from(const Run& run) const {
    if (not parting_ or match_.violation() or run.match().violation()) return std::nullopt;
    Parting parting = *parting_;
    parting.script = run.to_case();
    return parting;
  }

 private:
  void compare(const Match& first, const Step& step) {
    const Table one = without_rulings(first.table());
    const Table other = without_rulings(match_.table());
    if (one != other) {
      const Difference found = differences(one, other).front();
      parting_ = {Divergence::Table,
                  {},
                  step,
                  fmt::format("{} is {}, and then {}", found.path, found.left, found.right)};
    } else if (first.window() != match_.window()) {
      parting_ = {Divergence::Window,
                  {},
                  step,
                  fmt::format("next is {}, and then {}", narrate(first.window()),
                              narrate(match_.window()))};
    }
  }

  Match match_;
  std::optional<Parting> parting_;
};

std::optional<Parting> parting_under(const Case& script, Readings readings) {
  Run run(script.setup);
  const OtherReading twin(run, readings);
  replay(run, script, [&](const Run& /*run*/) { return twin.parted(); });
  return twin.parting_from(run);
}

// The one of these readings that parts the game by itself, if there is one.
Reading culprit_among(const Case& script, Readings readings) {
  if (readings.empty() or not parting_under(script, readings)) return Reading::None;
  if (readings.size() == 1) return readings.first();
  const Reading middle = readings.nth(readings.size() / 2);
  const Readings earlier = readings.where([&](Reading reading) { return reading < middle; });
  const Reading culprit = culprit_among(script, earlier);
  return culprit != Reading::None ? culprit : culprit_among(script, readings - earlier);
}

Parting shortened(Parting best, Reading reading) {
  const auto try_all = [&](const Edits& edits) {
    for (const Edit& edit : edits) {
      Case script = best.script;
      edit(script);
      if (script == best.script) continue;
      // Skipped moves drop out of the parted game, which changes the default draws.
      const std::optional<Parting> parted = parting_of(script, reading);
      const auto again = parted ? parting_of(parted->script, reading) : std::nullopt;
      if (again and again->script == parted->script) best = *again;
    }
  };
  for (std::size_t before = 0; before != best.script.moves.size();) {
    before = best.script.moves.size();
    for (const auto pass : {drop_turns, drop_kinds, simplify_setup}) try_all(pass(best.script));
    for (std::size_t length = best.script.moves.size() / 2; length > 0; length /= 2)
      try_all(drop_chunks(best.script, length));
  }
  return best;
}

// One reading of each ruling at a time, and the target among them.
Readings contested(Readings wanted, Reading target) {
  Readings chosen{target};
  for (const Reading reading : wanted) {
    if (not chosen.meets(readings_of(ruling_of(reading)))) chosen.insert(reading);
  }
  return chosen;
}

// A reading that only forbids shows in a game of the default, so either side may be the one played.
GamePlan plan_toward(Reading target, Readings readings, Dice& dice) {
  GameFilter filter;
  for (const Reading reading : readings)
    filter.readings.insert(dice.percent(50) ? reading : default_beside(reading));
  return draw_game(filter, focus_on(text_of(ruling_of(target)).clause), dice.roll());
}

}  // namespace

std::optional<Parting> parting_of(const Case& script, Reading reading) {
  const Reading written = script.setup.rulings[ruling_of(reading)];
  if (written != reading and written != default_beside(reading)) return std::nullopt;
  return parting_under(script, {reading});
}

void find_partings(PartingSearch search,
                   const std::function<void(Reading, const Parting&)>& found) {
  Dice dice(search.seed);
  Experience experience;
  while (not search.wanted.empty() and search.most_steps > 0 and
         (search.interrupted == nullptr or not *search.interrupted)) {
    const Reading target = dice.among(search.wanted);
    const Readings readings = contested(search.wanted, target);
    const GamePlan plan = plan_toward(target, readings, dice);
    Run run(plan.setup);
    const OtherReading twin(run, readings);
    RandomPlay play(run, plan.strategy, kNoSampledChecks, experience);
    for (; run.match().running() and not twin.parted(); --search.most_steps) play.step();
    const std::optional<Parting> parted = twin.parting_from(run);
    const Reading culprit = parted ? culprit_among(parted->script, readings) : Reading::None;
    if (culprit == Reading::None) continue;
    found(culprit, shortened(parting_of(parted->script, culprit).value(), culprit));
    search.wanted.erase(culprit);
  }
}

}  // namespace truthsayer::properties
