#include "properties/search/reach.hpp"

#include <algorithm>

#include "properties/cases/shrink.hpp"
#include "properties/search/guide.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::size_t kMostFootholds = 32;

Focus focus_of(const std::vector<std::string>& clauses, Focus focus = {}) {
  for (const std::string& clause : clauses) focus = focus + focus_on(clause);
  return focus;
}

bool passes(const GameFilter& filter, const Setup& setup) {
  const auto count = static_cast<int>(setup.seats.size());
  return (filter.seats.empty() || filter.seats == setup.seats) &&
         (filter.seat_counts.empty() || std::ranges::count(filter.seat_counts, count) > 0) &&
         filter.mode.value_or(setup.mode) == setup.mode &&
         filter.modules.value_or(setup.modules) == setup.modules &&
         setup.modules.includes(filter.required_modules) &&
         filter.readings.where([&](Reading reading) { return !setup.rulings.has(reading); })
             .empty();
}

class Search {
 public:
  explicit Search(const ReachRequest& request)
      : request_(request), focus_(focus_of(request.clauses)), dice_(request.seed) {
    for (const std::string& clause : request.clauses) targets_.push_back(family_of(clause));
    if (const Focus hinted = focus_of(request.hints, focus_); hinted.is_consistent())
      focus_ = hinted;
    // A witness should not lean on a reading that nobody asked for.
    for (const Ruling ruling : Set<Ruling>::all()) {
      if (!filter_.readings.meets(readings_of(ruling))) filter_.readings.insert(Rulings{}[ruling]);
    }
  }

  bool arrived(const Run& run) const {
    const auto fired = [&](const Family& family) {
      return run.fired_within(family, request_.within);
    };
    return !run.match().violation() && std::ranges::all_of(targets_, fired) &&
           (!request_.also || request_.also(run)) &&
           passes(request_.filter, run.match().table().setup);
  }

  std::optional<Case> find() {
    while (!abandoned_ && steps_ < request_.most_steps &&
           (request_.interrupted == nullptr || !*request_.interrupted)) {
      Start start = next_start();
      if (play(start)) return start.run.to_case();
    }
    return std::nullopt;
  }

 private:
  Start next_start() {
    if (!footholds_.empty() && dice_.percent(60)) {
      Start start = footholds_[dice_.index(footholds_.size())];
      // Fresh habits, aimed at what is still missing.
      GameFilter same{.seats = start.run.match().table().setup.seats,
                      .modules = start.run.match().table().setup.modules};
      start.strategy = draw_game(same, missing_from(start.run), dice_.roll()).strategy;
      return start;
    }
    const GamePlan plan = draw_game(filter_, focus_, dice_.roll());
    return {Run(plan.setup), plan.strategy};
  }

  Focus missing_from(const Run& run) const {
    std::vector<std::string> missing = request_.hints;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      if (request_.within != Scope::Game || !run.fired_within(targets_[i], Scope::Game))
        missing.push_back(request_.clauses[i]);
    }
    return focus_of(missing);
  }

  int progress_of(const Run& run) const {
    return static_cast<int>(std::ranges::count_if(
        targets_, [&](const Family& family) { return run.fired_within(family, request_.within); }));
  }

  // Early games are short games, so the horizon widens only as the search drags on.
  bool play(Start& start) {
    constexpr std::int64_t kStepsPerTurnOfHorizon = 120'000;
    Run& run = start.run;
    const auto horizon =
        std::max(run.match().table().turn + 2, 4) + steps_ / kStepsPerTurnOfHorizon;
    RandomPlay play(run, start.strategy, kNoSampledChecks, experience_);
    int progress = progress_of(run);
    for (; run.match().running() && run.match().table().turn <= horizon; ++steps_) {
      play.step();
      abandoned_ = request_.abandon && request_.abandon(run);
      if (abandoned_) return false;
      if (arrived(run)) return true;
      const int now = progress_of(run);
      if (now > progress && request_.within != Scope::Step && run.match().running()) keep(start);
      progress = now;
    }
    return false;
  }

  void keep(const Start& start) {
    if (footholds_.size() < kMostFootholds) {
      footholds_.push_back(start);
    } else {
      footholds_[dice_.index(footholds_.size())] = start;
    }
  }

  const ReachRequest& request_;
  GameFilter filter_ = request_.filter;
  Focus focus_;
  std::vector<Family> targets_;
  Dice dice_;
  Experience experience_;
  std::vector<Start> footholds_;  // Games in which some of the clauses have just fired.
  std::int64_t steps_ = 0;
  bool abandoned_ = false;
};

}  // namespace

bool can_share_a_game(const std::vector<std::string>& clauses) {
  return focus_of(clauses).is_consistent();
}

std::optional<Case> reach(const ReachRequest& request) {
  Search search(request);
  const std::optional<Case> found = search.find();
  if (!found) return std::nullopt;
  return shrink(*found, [&](const Run& run) { return search.arrived(run); });
}

}  // namespace truthsayer::properties
