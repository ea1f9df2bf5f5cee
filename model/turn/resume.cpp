#include "model/turn/resume.hpp"

#include <limits>

#include "model/core/hooks.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/terror.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/storm_rules.hpp"

namespace truthsayer::model {
namespace {

// Pairs each entry of a Memory with the referee's own, where the two have one form.
void pair_up(auto& state, auto& memory, const auto& pair) {
  pair(state.battle.atreides_losses, memory.kwisatz_losses);
  pair(state.turn.killed_before, memory.killed_before);
  pair(state.market.reviving_leaders, memory.leader_revival_open);
  pair(state.turn.specials_used, memory.specials_used);
  pair(state.turn.short_handed, memory.atomics_victims);
  pair(state.battle.wheels, memory.wheels);
  pair(state.battle.assassinated, memory.assassinated);
  pair(state.battle.assassins_forfeited, memory.assassination_forfeited);
  pair(state.market.questioned_by_tupile, memory.questioned);
  pair(state.turn.inflation_flipped, memory.inflation_turned);
  pair(state.turn.last_blows[0], memory.last_blow_a);
  pair(state.turn.last_blows[1], memory.last_blow_b);
  pair(state.turn.claimants, memory.claimants);
  pair(state.turn.ecaz_occupier, memory.duke_patron);
  pair(state.battle.duke_captured, memory.duke_captive);
  pair(state.turn.duke_on_loan, memory.duke_on_loan);
  pair(state.battle.harkonnen_draws, memory.traitors_owed[Faction::Harkonnen]);
  pair(state.battle.moritani_draws, memory.traitors_owed[Faction::Moritani]);
  pair(state.turn.newly_allied, memory.newly_allied);
  pair(state.movement.flips_stopped, memory.flips_stopped);
  pair(state.market.swap_used, memory.swap_used);
  pair(state.battle.will_ship, memory.will_ship);
  pair(state.battle.will_not_ship, memory.will_not_ship);
}

// The dead have been killed, an occupier has qualified, and only Cunning puts a Terror token
// outside the strongholds.
void recall_from_table(State& state) {
  const Table& table = state.table();
  state.turn.killed_before |= table.leaders.tanks;
  for (const World world : Worlds::all()) {
    Claimants& claimants = state.turn.claimants[world];
    const Faction occupier = table.occupiers[world];
    if (occupier != Faction::None && !claimants.contains(occupier)) claimants.insert(0, occupier);
  }
  for (const TerrorToken& token : table.terror.board)
    state.movement.permits.assign(token.face, !kPrintedStrongholds.contains(token.territory));
}

void recall(State& state, const Memory& memory) {
  pair_up(state, memory, [](auto& own, const auto& told) { own = told; });
  for (const Faction seat : memory.elite_revived) state.market.elite_revived[seat] = 1;
  for (const Faction seat : state.table().seated) {
    if (memory.receipts[seat] != Power::None) grant(state, seat, memory.receipts[seat]);
  }
  recall_from_table(state);
  state.turn.setup_stage = std::numeric_limits<std::size_t>::max();
}

void show_phase_just_ended(Markers& markers) {
  const bool new_turn = markers.phase == Phase::Storm && markers.turn > 1;
  markers.phase = new_turn ? Phase::Mentat : static_cast<Phase>(index_of(markers.phase) - 1);
  if (new_turn) --markers.turn;
}

// Each storm but the last draws the card for the next.
bool storm_card_is_missing(const State& state) {
  const Table& table = state.table();
  const auto source = state.ask(
      kStormSource, {.advanced = table.advanced(), .fremen_seated = table.seats(Faction::Fremen)});
  return source.by_card && table.storm_card == 0 && table.phase != Phase::Setup &&
         table.turn < kLastTurn;
}

void forget_the_turn(Memory& memory) {
  memory.receipts = Memory{}.receipts;
  memory.newly_allied = {};
  memory.flips_stopped = {};
  memory.elite_revived = {};
  memory.swap_used = false;
}

}  // namespace

State state_at(const Position& position) {
  State state;
  state.markers() = position.table;
  state.ledger.lay_out(position.table);
  recall(state, position.memory);
  settle(state);
  show_phase_just_ended(state.markers());

  owe_terror_labels(state);
  if (position.ambassadors_undrawn && state.table().seats(Faction::Ecaz))
    owe_ambassador_draws(state);
  if (storm_card_is_missing(state)) state.owe(kTurnPhases, {.site = Site::DrawStorm});
  state.owe(kTurnPhases, {.site = Site::BeginPhase});
  return state;
}

Memory memory_of(const State& state) {
  Memory memory;
  pair_up(state, memory, [](const auto& own, auto& told) { told = own; });
  memory.elite_revived = state.table().seated.where(
      [&](Faction seat) { return state.market.elite_revived[seat] > 0; });
  for (const Power panel : kTurnReceipts) {
    if (active(state, panel)) memory.receipts[grant_holder(state, panel)] = panel;
  }
  return memory;
}

Position position_of(const State& state) {
  Position position{state.table(), memory_of(state)};
  Table& table = position.table;
  if (table.phase == Phase::Mentat) {
    ++table.turn;
    table.phase = Phase::Storm;
    forget_the_turn(position.memory);
  } else {
    table.phase = static_cast<Phase>(index_of(table.phase) + 1);
  }
  return position;
}

}  // namespace truthsayer::model
