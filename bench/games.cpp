// Refereed play, by CPU time.
#include <benchmark/benchmark.h>

#include "properties/campaign.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::int64_t kGames = 2000;

void play(benchmark::State& state, const CheckRates& rates) {
  Tally total;
  for ([[maybe_unused]] auto iteration : state)
    total.add(run_campaign({.games = kGames, .rates = rates}));
  if (!total.failures.empty()) state.SkipWithError("the games have a violation");
  const auto rate = [](std::int64_t count) {
    return benchmark::Counter(static_cast<double>(count), benchmark::Counter::kIsRate);
  };
  state.counters["actions"] = rate(total.actions);
  state.counters["non_default_actions"] = rate(total.chosen_actions);
  state.counters["games"] = rate(total.games);
}

void with_sampled_checks(benchmark::State& state) { play(state, {}); }
void referee_only(benchmark::State& state) { play(state, kNoSampledChecks); }

// The referee and the invariants run at every step in both.
BENCHMARK(with_sampled_checks)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
BENCHMARK(referee_only)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace truthsayer::properties

BENCHMARK_MAIN();
