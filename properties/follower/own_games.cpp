#include "properties/follower/own_games.hpp"

#include <stdexcept>
#include <utility>

#include "properties/generation/near_miss.hpp"
#include "properties/generation/random_play.hpp"

namespace truthsayer::properties {
namespace {

constexpr Set<Site> kPassesRecorded{Site::Bid, Site::Ship, Site::Move};
constexpr int kNearMissOdds = 3;

Window pattern_of(const Window& window) { return {window.site, window.subject, window.power}; }

class Chronicler {
 public:
  Chronicler(const engine::Game& start, const std::string& name, LogSink& sink)
      : game_(start), sink_(sink) {
    sink.begin({.source = "truthsayer", .file = name, .setup = start.table.setup});
  }

  const engine::Game& game() const { return game_; }

  void attempt(const Action& action) {
    const engine::Refusal refusal = engine::refusal(game_, action);
    const bool allowed = refusal == engine::kAllowed;
    LogEntry entry = entry_for(allowed ? EntryKind::Allowed : EntryKind::Refused, action);
    // Who has already passed says which window this is.
    for (const LogEntry& pass : std::exchange(passes_, {})) sink_.entry(pass);
    entry.note = allowed ? "" : refusal;
    sink_.entry(entry);
  }

  void play(const Action& action) {
    const Site site = engine::window_of(game_).site;
    const bool window_closes = waiting_after(engine::window_of(game_), action).empty();
    const bool passes = action.verb == Verb::Pass;
    LogEntry entry =
        entry_for(action.verb == Verb::Chance ? EntryKind::Chance : EntryKind::Played, action);
    entry.moves = passes ? 0 : 1;
    if (engine::act(game_, action) != engine::kAllowed) return attempt(action);
    if (passes ? kPassesRecorded.contains(site) : action.verb != Verb::Proceed) sink_.entry(entry);
    if (passes && !kPassesRecorded.contains(site)) passes_.push_back(entry);
    if (window_closes)
      std::erase_if(passes_, [&](const LogEntry& pass) { return pass.deeds[0].at.site == site; });
    moved_ = moved_ || !is_generic(action.verb);
    const Site next = engine::window_of(game_).site;
    if (kind_of(next) == SiteKind::Open || next == Site::None) state_position();
    ++step_;
  }

  void finish_phase() {
    while (!engine::is_over(game_) && engine::window_of(game_).site != Site::BeginPhase)
      play(engine::default_action(game_));
    moved_ = true;  // That nothing has changed is worth saying too.
    state_position();
  }

 private:
  LogEntry entry_for(EntryKind kind, const Action& action) const {
    return {.kind = kind,
            .stamp = {step_, game_.table.turn, game_.table.phase},
            .deeds = {{.action = action, .at = pattern_of(engine::window_of(game_))}}};
  }

  void state_position() {
    const Table& table = game_.table;
    if (!game_.declared.empty()) return;
    if (!moved_ && table.phase == stated_.table.phase && agrees(table, stated_)) return;
    stated_ = {.table = table, .at = pattern_of(engine::window_of(game_))};
    sink_.position(step_, stated_);
    moved_ = false;
  }

  engine::Game game_;
  LogSink& sink_;
  StatedPosition stated_;
  std::vector<LogEntry> passes_;  // At the current window, and not written yet.
  int step_ = 1;
  bool moved_ = false;
};

}  // namespace

void log_case(const Case& script, const std::string& name, LogSink& sink) {
  Run run(script.setup);
  Chronicler log(run.match().game(), name, sink);
  bool saw_violation = false;
  run.observe([&](const Match& match, const Step& step, bool /*is_default*/) {
    log.play(step.action);
    saw_violation = match.violation().has_value();
  });
  replay(run, script);
  const std::optional<Violation>& violation = run.match().violation();
  try {
    // A step that the referee did not let through has not been observed.
    if (violation && !saw_violation && violation->step.action.verb != Verb::None)
      log.play(violation->step.action);
    log.finish_phase();
  } catch (const std::logic_error& error) {
    sink.entry({.kind = EntryKind::Untranslated, .name = error.what()});
  }
  sink.end();
}

void log_random_game(std::uint64_t seed, const std::string& name, LogSink& sink) {
  const GamePlan plan = draw_game({}, {}, seed);
  Run run(plan.setup);
  Chronicler log(run.match().game(), name, sink);
  Dice dice(seed);
  run.observe([&](const Match& /*match*/, const Step& step, bool /*is_default*/) {
    if (!is_generic(step.action.verb) && dice.one_in(kNearMissOdds)) {
      const Action miss = mutate(step.action, log.game().table, dice);
      if (malformed(step.window, miss) == nullptr && !is_generic(miss.verb)) log.attempt(miss);
    }
    log.play(step.action);
  });
  Experience experience;
  RandomPlay play(run, plan.strategy, kNoSampledChecks, experience);
  while (run.match().running()) play.step();
  log.finish_phase();
  sink.end();
}

}  // namespace truthsayer::properties
