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

Tally play_game(const CampaignOptions& options, std::int64_t number, Guide& guide, Echoes& echoes) {
  const std::uint64_t seed = mix(options.seed, static_cast<std::uint64_t>(number));
  auto [run, strategy, resumed] = guide.next_game(seed);
  const Match& match = run.match();
  Tally tally{.games = 1,
              .resumed = resumed ? 1 : 0,
              .actions = -match.steps(),
              .chosen_actions = -static_cast<std::int64_t>(run.moves()),
              .firings = run.firings()};

  RandomPlay play(run, strategy, options.rates, echoes);
  while (match.running()) {
    play.step();
    guide.note(run, strategy);
  }

  tally.won = match.violation() ? 0 : 1;
  tally.actions += match.steps();
  tally.chosen_actions += static_cast<std::int64_t>(run.moves());
  tally.digest = digest_of(run, seed);
  tally.checks = play.checks();
  std::ranges::transform(run.firings(), tally.firings, tally.firings.begin(), std::minus{});
  for (const Ruling ruling : Set<Ruling>::all()) {
    if (run.fired_within(clauses_of_rulings()[ruling], Scope::Game))
      tally.readings[match.table().setup.rulings[ruling]] = 1;
  }
  if (match.violation()) tally.failures.push_back({*match.violation(), run.to_case(), number, 1});
  return tally;
}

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
    Tally tally;
    Guide guide(options_.filter);
    Echoes echoes;
    const std::int64_t end = std::min(first + kGamesPerBlock, options_.games);
    for (std::int64_t game = first; game < end && !must_stop(); ++game) {
      tally.add(play_game(options_, game, guide, echoes));
      if (options_.stop_at_first_failure && !tally.failures.empty()) failed_ = true;
    }
    for (const ClausePair& pair : guide.pairs()) tally.pairs.insert(pair);
    return tally;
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

}  // namespace

void Tally::add(const Tally& other) {
  games += other.games;
  resumed += other.resumed;
  won += other.won;
  pairs.insert(other.pairs.begin(), other.pairs.end());
  actions += other.actions;
  chosen_actions += other.chosen_actions;
  digest += other.digest;
  for (const Use use : Set<Use>::all()) checks[use] += other.checks[use];
  for (const Reading reading : Set<Reading>::all()) readings[reading] += other.readings[reading];
  std::ranges::transform(firings, other.firings, firings.begin(), std::plus{});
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
