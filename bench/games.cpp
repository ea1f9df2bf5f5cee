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

}  // namespace
}  // namespace truthsayer::properties

// The referee and the invariants run at every step in both.
int main(int argc, char** argv) {
  using truthsayer::properties::CheckRates;
  benchmark::Initialize(&argc, argv);
  const auto add = [](const char* name, const CheckRates& rates) {
    benchmark::RegisterBenchmark(name, truthsayer::properties::play, rates)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kSecond);
  };
  add("with_sampled_checks", {});
  add("referee_only", truthsayer::properties::kNoSampledChecks);
  benchmark::RunSpecifiedBenchmarks();
}
