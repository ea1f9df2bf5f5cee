#include "cli/commands/ambiguity_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/commands/outcome.hpp"
#include "formats/progress.hpp"
#include "properties/cases/shrink.hpp"
#include "properties/search/reach.hpp"

namespace truthsayer::commands {
namespace {

using properties::Case;
using properties::Run;
using solver::Finding;
using Findings = std::vector<const Finding*>;

constexpr std::int64_t kFirstAttempt = 10'000;  // Steps for one finding; later rounds get more.
constexpr std::size_t kMostRemembered = 50'000;

Set<Reading> needs_of(const Finding& finding) {
  return finding.examples.empty() ? Set<Reading>{} : finding.examples.front().needs;
}

// A ruling may need others in ways that no single rule shows; the rest were found under `in_force`.
bool is_fair_game(const Finding& finding, const Rulings& played, const Rulings& in_force) {
  return finding.ruling != Ruling::None || in_force.departures().includes(played.departures());
}

std::vector<std::string> model_clauses_of(const Finding& finding) {
  std::vector<std::string> ids;
  for (const solver::Citation& clause : finding.clauses) {
    if (model::find_clause(clause.id) != nullptr) ids.push_back(clause.id);
  }
  return ids;
}

// Those whose firing shows that facts were not merely considered. A question of timing arises only
// with its change, whose clause a dispute names last.
std::vector<std::string> telling_clauses_of(const Finding& finding) {
  if (finding.kind != solver::DisputeKind::Timing) return model_clauses_of(finding);
  std::vector<std::string> ids;
  ids.reserve(finding.disputes.size());
  for (const solver::Dispute& dispute : finding.disputes) ids.push_back(dispute.clauses.back().id);
  return ids;
}

// While it lives, it tries the findings on the facts that this thread's referees meet.
class Lookout final : public model::RuleWatcher {
 public:
  Lookout(const Findings& findings, const Rulings& in_force) : in_force_(in_force) {
    for (const Finding* finding : findings) {
      for (const solver::Dispute& dispute : finding->disputes)
        watched_[dispute.rule->rule].disputes.emplace_back(finding, &dispute);
      properties::Family& family = families_[finding];
      for (const std::string& clause : telling_clauses_of(*finding))
        std::ranges::copy(properties::family_of(clause), std::back_inserter(family));
    }
    model::rule_watcher = this;
  }
  Lookout(const Lookout&) = delete;
  Lookout& operator=(const Lookout&) = delete;
  ~Lookout() override { model::rule_watcher = nullptr; }

  bool watches(const model::AnyRule& rule) const override { return watched_.contains(&rule); }

  void saw(const model::AnyRule& rule, std::vector<int> values, bool enacted) override {
    Watched& watched = watched_.at(&rule);
    if (watched.raised.size() > kMostRemembered) watched.raised.clear();
    const auto [entry, is_new] = watched.raised.try_emplace(std::move(values));
    for (std::size_t i = 0; is_new && i < watched.disputes.size(); ++i) {
      const auto [finding, dispute] = watched.disputes[i];
      if (dispute->arises_in(entry->first)) entry->second.push_back(finding);
    }
    for (const Finding* finding : entry->second) sightings_.emplace_back(finding, enacted);
  }

  // Those that arose in the run's last step. Call it after every step.
  Findings met_in(const Run& run) {
    const properties::Match& match = run.match();
    const int taken = match.steps() - std::exchange(steps_, match.steps());
    const bool same_turn = match.table().turn == std::exchange(turn_, match.table().turn);
    if (!same_turn || taken < 0 || taken > 1) consulted_.clear();
    Findings met;
    for (const auto& [finding, enacted] : std::exchange(sightings_, {})) {
      if (match.steps() == 0) continue;
      if (enacted && finding->kind != solver::DisputeKind::Timing) {
        met.push_back(finding);
      } else {
        consulted_.insert(finding);
      }
    }
    std::ranges::copy_if(consulted_, std::back_inserter(met), [&](const Finding* finding) {
      return run.fired_within(families_.at(finding), properties::Scope::Turn);
    });
    std::erase_if(met, [&](const Finding* finding) {
      return match.violation() || !is_fair_game(*finding, match.table().setup.rulings, in_force_);
    });
    return met;
  }

  // The same for the whole of a replay, which it must be shown from the start.
  bool has_met_any(const Run& run) {
    met_any_ = !met_in(run).empty() || (met_any_ && run.match().steps() > 0);
    return met_any_;
  }

 private:
  struct Watched {
    std::vector<std::pair<const Finding*, const solver::Dispute*>> disputes;
    std::map<std::vector<int>, Findings> raised;
  };

  const Rulings& in_force_;
  std::unordered_map<const model::AnyRule*, Watched> watched_;
  std::map<const Finding*, properties::Family> families_;
  std::vector<std::pair<const Finding*, bool>> sightings_;
  std::set<const Finding*> consulted_;  // In this turn.
  int turn_ = 0;
  int steps_ = 0;
  bool met_any_ = false;
};

properties::Fixture fixture_of(const Finding& finding, const Case& game) {
  properties::Fixture fixture{.title = fmt::format("Gets to the question {}", finding.id),
                              .script = game};
  const Run run = properties::replayed(game);
  for (const std::string& clause : model_clauses_of(finding)) {
    if (properties::times_fired(run.firings(), clause) > 0) fixture.fires.push_back(clause);
  }
  return fixture;
}

std::optional<properties::Fixture> shortened(const Finding& finding, const Case& game,
                                             const Rulings& in_force) {
  const properties::Fixture whole = fixture_of(finding, game);
  if (!gets_to(whole, finding, in_force)) return std::nullopt;
  const Case short_game = [&] {
    Lookout lookout({&finding}, in_force);
    return properties::shrink(game, [&](const Run& run) { return lookout.has_met_any(run); });
  }();
  const properties::Fixture fixture = fixture_of(finding, short_game);
  return gets_to(fixture, finding, in_force) ? fixture : whole;
}

// What the smallest situation says of the game to be played.
void steer_by(const solver::Example& example, properties::ReachRequest& request) {
  const solver::Composition& rule = *example.rule;
  const auto holds = [&](std::string_view name) {
    const auto given = rule.find(name);
    return given && example.situation[*given] != 0;
  };
  if (holds("advanced")) request.filter.mode = Mode::Advanced;
  if (holds("homeworlds")) request.filter.required_modules.insert(Module::Homeworlds);
  if (holds("cancelled")) request.hints.emplace_back("karama.cancel");
  const auto faction = rule.find("faction");
  const auto world = rule.find("world");
  if (holds("faction"))
    request.hints.emplace_back(id_of(static_cast<Faction>(example.situation[*faction])));
  if (!holds("homeworlds") || !(world || holds("faction"))) return;
  const World home = world ? static_cast<World>(example.situation[*world])
                           : homeworld_of(static_cast<Faction>(example.situation[*faction]));
  request.hints.push_back(
      fmt::format("homeworld.{}.{}", id_of(home), holds("occupied") ? "occupied" : "low"));
}

// The other rulings on the same clause take their second readings.
void flip_neighbours(Ruling ruling, Rulings& rulings) {
  for (const Ruling other : Set<Ruling>::all().without(ruling)) {
    if (text_of(other).clause == text_of(ruling).clause) rulings.choose(readings_of(other).nth(1));
  }
}

// The rounds take turns among a ruling's readings, since a refusal under one is a move under
// another.
properties::ReachRequest attempt_at(const Finding& finding, const Rulings& in_force, int round) {
  properties::ReachRequest request{
      .within = round % 2 == 0 ? properties::Scope::Game : properties::Scope::Turn,
      .also = [](const Run& /*run*/) { return false; },
      .most_steps = kFirstAttempt * (round + 1),
      .interrupted = &interrupted};
  for (const std::string& clause : model_clauses_of(finding)) {
    request.clauses.push_back(clause);
    if (!properties::can_share_a_game(request.clauses)) request.clauses.pop_back();
  }
  if (!finding.examples.empty()) steer_by(finding.examples.front(), request);
  Rulings rulings = in_force;
  for (const Reading reading : needs_of(finding)) rulings.choose(reading);
  if (finding.ruling != Ruling::None) {
    const Set<Reading> readings = readings_of(finding.ruling);
    rulings.choose(readings.nth(round % readings.size()));
    if (round % 3 == 2) flip_neighbours(finding.ruling, rulings);
  }
  request.filter.readings = rulings.departures();
  return request;
}

class Hunt {
 public:
  Hunt(Findings findings, const Rulings& in_force, const GameBudget& budget)
      : pending_(std::move(findings)), in_force_(in_force), budget_(budget) {}

  void run(const GameFound& found) {
    Progress progress("Looking for games");
    for (int round = 0; !pending_.empty() && !is_spent(); ++round) {
      for (const Finding* target : Findings(pending_)) {
        if (is_spent() || std::ranges::count(pending_, target) == 0) continue;
        progress.show(fmt::format("{} to find, {} steps played", pending_.size(), steps_));
        for (const auto& [finding, game] : games_met_toward(*target, round)) {
          const auto fixture = is_late() ? std::nullopt : shortened(*finding, game, in_force_);
          if (!fixture) continue;
          found(*finding, *fixture);
          std::erase(pending_, finding);
        }
      }
    }
  }

 private:
  bool is_late() const {
    return interrupted || std::chrono::steady_clock::now() > budget_.deadline;
  }
  bool is_spent() const { return steps_ >= budget_.steps || is_late(); }

  std::map<const Finding*, Case> games_met_toward(const Finding& target, int round) {
    std::map<const Finding*, Case> games;
    Lookout lookout(pending_, in_force_);
    properties::ReachRequest request = attempt_at(target, in_force_, round);
    request.seed = budget_.seed + static_cast<std::uint64_t>(steps_);
    request.abandon = [&](const Run& run) {
      ++steps_;
      for (const Finding* finding : lookout.met_in(run)) {
        if (!games.contains(finding)) games.emplace(finding, run.to_case());
      }
      return games.contains(&target) || is_spent();
    };
    properties::reach(request);
    return games;
  }

  Findings pending_;
  const Rulings& in_force_;
  const GameBudget& budget_;
  std::int64_t steps_ = 0;
};

}  // namespace

bool gets_to(const properties::Fixture& fixture, const Finding& finding, const Rulings& in_force) {
  if (properties::replay(fixture).surprise) return false;
  Lookout lookout({&finding}, in_force);
  Run run(fixture.script.setup);
  properties::replay(run, fixture.script,
                     [&](const Run& so_far) { return lookout.has_met_any(so_far); });
  return lookout.has_met_any(run);
}

void find_games(Findings findings, const Rulings& in_force, const GameBudget& budget,
                const GameFound& found) {
  Hunt(std::move(findings), in_force, budget).run(found);
}

}  // namespace truthsayer::commands
