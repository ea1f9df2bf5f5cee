#include "properties/campaign.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <mutex>

namespace truthsayer::properties {
namespace {

using Clock = std::chrono::steady_clock;

std::uint64_t digest_of(const Run& run, std::uint64_t seed) {
  const Table& table = run.match().table();
  std::uint64_t digest = mix(seed, run.moves());
  const auto add = [&](int number) { digest = mix(digest, static_cast<std::uint64_t>(number)); };
  add(run.match().steps());
  for (const Faction seat : table.seated) {
    add(2 * table[seat].spice + (table.winners.contains(seat) ? 1 : 0));
    for (const Forces pile : table[seat].forces.values) add(32 * pile.normal + pile.elite);
  }
  return digest;
}

const Per<Ruling, Family>& clauses_of_rulings() {
  static const auto kFamilies = [] {
    Per<Ruling, Family> families;
    for (const Ruling ruling : Set<Ruling>::all())
      families[ruling] = family_of(text_of(ruling).clause);
    return families;
  }();
  return kFamilies;
}

void add_failure(std::vector<Failure>& failures, const Failure& failure) {
  const auto known = std::ranges::find_if(
      failures, [&](const Failure& f) { return f.violation.is_like(failure.violation); });
  if (known == failures.end()) {
    failures.push_back(failure);
    return;
  }
  const std::int64_t count = known->count + failure.count;
  const auto rank = [](const Failure& f) { return std::pair{f.script.moves.size(), f.game}; };
  if (rank(failure) < rank(*known)) *known = failure;
  known->count = count;
}

// Games that learn from one another.
class Block {
 public:
  explicit Block(const CampaignOptions& options)
      : options_(options), guide_(options.filter, options.aims, experience_.refusals) {}

  void play_game(std::int64_t number) {
    const std::uint64_t seed = mix(options_.seed, static_cast<std::uint64_t>(number));
    Start start = guide_.next_game(seed);
    play_on(start, [](const Run& /*run*/) { return true; });
    const Run& run = start.run;
    ++tally_.games;
    tally_.resumed += start.resumed ? 1 : 0;
    tally_.won += run.match().violation() ? 0 : 1;
    tally_.digest += digest_of(run, seed);
    for (const Ruling ruling : Set<Ruling>::all()) {
      if (run.fired_within(clauses_of_rulings()[ruling], Scope::Game))
        ++tally_.readings[run.match().table().setup.rulings[ruling]];
    }
    record_failure(run, number);
    Dice dice(mix(seed, seed));
    while (const std::optional<Retake> retake = guide_.next_retake())
      play_retake(*retake, number, dice);
  }

  bool has_failure() const { return !tally_.failures.empty(); }

  const Tally& finish() {
    tally_.checks = experience_.checks;
    tally_.refusals = experience_.refusals;
    for (const Firings& part : {experience_.effects, experience_.refusals, experience_.sights})
      std::ranges::transform(tally_.firings, part, tally_.firings.begin(), std::plus{});
    for (const ClausePair& pair : guide_.pairs()) tally_.pairs.insert(pair);
    return tally_;
  }

 private:
  void play_on(Start& start, const auto& goes_on) {
    Run& run = start.run;
    const Match& match = run.match();
    tally_.actions -= match.steps();
    tally_.chosen_actions -= static_cast<std::int64_t>(run.moves());
    RandomPlay play(run, start.strategy, options_.rates, experience_);
    while (match.running() && goes_on(run)) {
      const News news = play.step();
      guide_.note(run, start.strategy, news);
    }
    tally_.actions += match.steps();
    tally_.chosen_actions += static_cast<std::int64_t>(run.moves());
  }

  void play_retake(const Retake& retake, std::int64_t game, Dice& dice) {
    const Table& from = retake.start.run.match().table();
    const auto same_scene = [&](const Run& run) {
      const Table& now = run.match().table();
      return now.phase == from.phase &&
             (from.battle.place == Place::None || now.battle.place != Place::None);
    };
    for (int time = 0; time < retake.times; ++time) {
      Start start = retake.start;
      start.strategy = with_other_habits(start.strategy, dice);
      play_on(start, same_scene);
      ++tally_.retakes;
      record_failure(start.run, game);
    }
  }

  void record_failure(const Run& run, std::int64_t game) {
    if (const auto& violation = run.match().violation())
      add_failure(tally_.failures, {*violation, run.to_case(), game, 1});
  }

  const CampaignOptions& options_;
  Experience experience_;
  Guide guide_;
  Tally tally_;
};

class Campaign {
 public:
  explicit Campaign(const CampaignOptions& options)
      : options_(options), next_block_(options.shard - 1) {}

  Tally work() {
    Tally tally;
    while (!must_stop()) {
      const std::int64_t first = next_block_.fetch_add(options_.shards) * kGamesPerBlock;
      if (first >= options_.games) break;
      const Tally block = play_block(first);
      tally.add(block);
      report(block.games);
    }
    return tally;
  }

 private:
  Tally play_block(std::int64_t first) {
    Block block(options_);
    const std::int64_t end = std::min(first + kGamesPerBlock, options_.games);
    for (std::int64_t game = first; game < end && !must_stop(); ++game) {
      block.play_game(game);
      if (options_.stop_at_first_failure && block.has_failure()) failed_ = true;
    }
    return block.finish();
  }

  bool must_stop() const {
    if (failed_) return true;
    if (options_.interrupted != nullptr && *options_.interrupted) return true;
    return options_.seconds &&
           std::chrono::duration<double>(Clock::now() - start_).count() >= *options_.seconds;
  }

  void report(std::int64_t games) {
    const std::scoped_lock lock(mutex_);
    played_ += games;
    if (options_.progress) options_.progress(played_);
  }

  const CampaignOptions& options_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::int64_t> next_block_;
  std::atomic<bool> failed_{false};
  std::mutex mutex_;
  std::int64_t played_ = 0;
};

}  // namespace

void Tally::add(const Tally& other) {
  games += other.games;
  resumed += other.resumed;
  retakes += other.retakes;
  won += other.won;
  pairs.insert(other.pairs.begin(), other.pairs.end());
  actions += other.actions;
  chosen_actions += other.chosen_actions;
  digest += other.digest;
  for (const Use use : Set<Use>::all()) checks[use] += other.checks[use];
  for (const Reading reading : Set<Reading>::all()) readings[reading] += other.readings[reading];
  std::ranges::transform(firings, other.firings, firings.begin(), std::plus{});
  std::ranges::transform(refusals, other.refusals, refusals.begin(), std::plus{});
  for (const Failure& failure : other.failures) add_failure(failures, failure);
  if (!other.failures.empty())
    std::ranges::sort(failures, {}, [](const Failure& f) { return std::pair{-f.count, f.game}; });
}

Tally run_campaign(const CampaignOptions& options) {
  Campaign campaign(options);
  std::vector<std::future<Tally>> others;
  for (int job = 1; job < options.jobs; ++job)
    others.push_back(std::async(std::launch::async, [&] { return campaign.work(); }));
  Tally tally = campaign.work();
  for (std::future<Tally>& other : others) tally.add(other.get());
  return tally;
}

}  // namespace truthsayer::properties
