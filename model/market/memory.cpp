// Forgets what lasts for one phase or one turn, and notes how the Homeworlds start Revival.
#include "model/core/contract.hpp"
#include "model/homeworlds/population.hpp"

namespace truthsayer::model {
namespace {

void note_homeworlds(State& state) {
  for (const Faction seat : state.table().seated) {
    const WorldFacts<Plain> home = facts_of(state.table(), homeworld_of(seat));
    Revivals& revivals = state.market.phase.revival.of[seat];
    revivals.population_at_start = static_cast<std::int8_t>(home.population);
    revivals.occupied_at_start = home.occupied;
  }
}

void start_phase(State& state, const Window& /*window*/) {
  state.market.phase = {};
  if (state.table().phase == Phase::Storm) {
    state.market.elite_revived = {};
    state.market.swap_used = false;
  }
  if (state.table().phase == Phase::Revival) note_homeworlds(state);
}

const Watcher kPhaseStart{Watcher::When::Closes, Site::BeginPhase, start_phase};

}  // namespace
}  // namespace truthsayer::model
