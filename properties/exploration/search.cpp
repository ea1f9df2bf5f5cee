#include "properties/exploration/search.hpp"

#include <algorithm>
#include <deque>

#include "properties/exploration/key_set.hpp"
#include "properties/exploration/traps.hpp"

namespace truthsayer::properties::exploration {
namespace {

constexpr std::size_t kStatesBetweenReports = 4096;
constexpr std::size_t kBytesForAnArc = 2 * sizeof(Arc);  // It is copied into the graph at the end.

class Search {
 public:
  Search(Slice& slice, const SearchLimits& limits)
      : slice_(slice), limits_(limits), keeps_graph_(slice.has_goals()) {}

  Exploration run() {
    slice_.open(steps_);
    take_steps(std::nullopt);
    for (std::size_t next = 0; next < found_.size() && within_limits(next); ++next) {
      if (next == layers_.back()) layers_.push_back(found_.size());
      slice_.expand(found_[next], steps_);
      result_.steps += steps_.keys.size();
      take_steps(next);
    }
    result_.states = found_.size();
    result_.depth = std::max<std::size_t>(layers_.size(), 2) - 2;
    result_.bytes = bytes();
    if (result_.ending == Ending::Exhausted) review();
    return std::move(result_);
  }

 private:
  std::size_t bytes() const {
    return seen_.bytes() + found_.size() * sizeof(Key) + arcs_.capacity() * kBytesForAnArc +
           slice_.bytes_held();
  }

  bool within_limits(std::size_t next) {
    if (bytes() > limits_.bytes) result_.ending = Ending::OutOfMemory;
    if (next % kStatesBetweenReports == 0 && !limits_.go_on(found_.size()))
      result_.ending = Ending::Stopped;
    return result_.ending == Ending::Exhausted;
  }

  void take_steps(std::optional<std::size_t> from) {
    for (const Key key : steps_.keys) {
      if (seen_.insert(key)) found_.push_back(key);
      if (keeps_graph_ && from) arcs_.emplace_back(found_[*from], key);
    }
    for (Steps::Faulty& step : steps_.faulty) {
      const auto same_kind = [&](const Counterexample& known) {
        return known.fault.invariant == step.fault.invariant;
      };
      if (std::ranges::any_of(result_.violations, same_kind)) continue;
      std::vector<std::string> story = from ? story_of(*from) : std::vector<std::string>{};
      story.push_back(std::move(step.deed));
      result_.violations.push_back({std::move(step.fault), std::move(story)});
    }
    steps_.keys.clear();
    steps_.faulty.clear();
  }

  // No state records its parent, which is found again in the layer before it.
  std::vector<std::string> story_of(std::size_t position) {
    std::vector<std::string> story;
    Key key = found_[position];
    const auto tell_step_to_key = [&](const Steps& steps) {
      const auto step = std::ranges::find(steps.keys, key) - steps.keys.begin();
      story.insert(story.begin(), steps.deeds.at(static_cast<std::size_t>(step)));
    };
    const auto layer_after = std::ranges::upper_bound(layers_, position);
    for (auto layer = layer_after - 1; layer != layers_.begin(); --layer) {
      std::size_t parent = *(layer - 1);
      while (!leads_to(found_[parent], key)) ++parent;
      Steps steps{.told = true};
      slice_.expand(found_[parent], steps);
      tell_step_to_key(steps);
      key = found_[parent];
    }
    Steps openings{.told = true};
    slice_.open(openings);
    tell_step_to_key(openings);
    return story;
  }

  bool leads_to(Key from, Key to) {
    Steps steps;
    slice_.expand(from, steps);
    return std::ranges::count(steps.keys, to) > 0;
  }

  void review() {
    for (const std::string_view landmark : slice_.landmarks()) {
      if (!steps_.landmarks.contains(landmark)) result_.missed_landmarks.push_back(landmark);
    }
    // A faulty step is not followed, which would make the state before it look stuck.
    if (!keeps_graph_ || !result_.violations.empty()) return;
    std::vector<bool> goals(found_.size());
    for (const Key key : found_) goals.at(key) = slice_.is_goal(key);
    const std::vector<Outlook> outlooks = outlooks_of(arcs_, goals);
    report_first(outlooks, Outlook::DeadEnd, "a dead end: no step can follow");
    report_first(outlooks, Outlook::Trap, "a trap: play can go on, but never to its goal");
  }

  void report_first(const std::vector<Outlook>& outlooks, Outlook bad, const char* detail) {
    const auto first = std::ranges::find_if(found_, [&](Key key) { return outlooks[key] == bad; });
    if (first == found_.end()) return;
    result_.violations.push_back({{model::Invariant::NeverStuck, detail},
                                  story_of(static_cast<std::size_t>(first - found_.begin()))});
  }

  Slice& slice_;
  const SearchLimits& limits_;
  bool keeps_graph_;
  KeySet seen_;
  std::deque<Key> found_;               // In the order of the search.
  std::vector<std::size_t> layers_{0};  // Where in `found_` each distance from an opening starts.
  std::vector<Arc> arcs_;
  Steps steps_;
  Exploration result_;
};

}  // namespace

Exploration search(Slice& slice, const SearchLimits& limits) { return Search(slice, limits).run(); }

}  // namespace truthsayer::properties::exploration
