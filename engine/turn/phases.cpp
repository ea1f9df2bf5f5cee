// The round of phases, and the hooks of the step loop that run through all of them.
#include "engine/battle/battle.hpp"
#include "engine/core/hooks.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/advisors.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/turns.hpp"
#include "engine/nexus/lifecycle.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/blow.hpp"
#include "engine/turn/collection.hpp"
#include "engine/turn/mentat.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/storm.hpp"
#include "engine/turn/victory.hpp"

namespace truthsayer::engine {
namespace {

void schedule_body(Game& game, const Window& /*about*/) {
  switch (game.table.phase) {
    case Phase::Storm:
      return schedule_storm(game);
    case Phase::SpiceBlow:
      return schedule_blows(game);
    case Phase::Charity:
      return schedule_charity(game);
    case Phase::Bidding:
      return schedule_bidding(game);
    case Phase::Revival:
      schedule_revival(game);
      return schedule_ambassador_placement(game);
    case Phase::Shipment:
      return schedule_shipment_phase(game);
    case Phase::Battle:
      return schedule_battles(game);
    case Phase::Collection:
      return schedule_collection(game);
    case Phase::Mentat:
      return schedule_mentat_pause(game);
    case Phase::Setup:
    case Phase::None:
      fail_internally("that phase has no body to schedule");
  }
}

const Routine kBody{"phase.body", schedule_body};

void advance_clock(Table& table) {
  if (table.phase == Phase::Mentat) {
    ++table.turn;
    table.phase = Phase::Storm;
  } else {
    table.phase = static_cast<Phase>(index_of(table.phase) + 1);
  }
}

void begin_phase(Game& game, const Window& /*window*/, const Action& /*action*/) {
  advance_clock(game.table);
  const Phase phase = game.table.phase;
  if (phase == Phase::Storm) occupy_at_turn_start(game);
  if (phase == Phase::Storm || phase == Phase::Mentat) oust_unless_alone(game.table);
  if (phase == Phase::Mentat) hand_over_bribes(game.table);
  begin_market_phase(game);

  game.agenda.open({.site = Site::Opening});
  game.agenda.then(kBody);
  game.agenda.open({.site = Site::Closing});
  if (phase == Phase::SpiceBlow) schedule_nexus_draws(game);
  if (phase == Phase::Mentat) game.agenda.open({.site = Site::CheckVictory});
  game.agenda.open({.site = Site::EndPhase});
}

void end_phase(Game& game, const Window& /*window*/, const Action& /*action*/) {
  const Phase phase = game.table.phase;
  pay_tech_owners(game, Techs::all());
  end_market_phase(game);
  end_scope(game);
  expire_receipts(game, Lifetime::Phase);
  game.table.pledges = {};
  game.turn.silenced = {};
  game.turn.barred = {};
  game.turn.stopped = {};
  game.turn.forestalled = {};
  game.turn.discarded = {};
  if (phase == Phase::SpiceBlow) end_blow_phase(game);
  if (phase == Phase::Collection) game.turn.collection = {};
  if (phase == Phase::Mentat) end_game_turn(game);
  game.agenda.open({.site = Site::BeginPhase});
}

void trim_pledges(Table& table) {
  for (const Faction seat : table.seated) {
    if (table.pledges[seat] > table[seat].spice) table.pledges[seat] = table[seat].spice;
  }
}

const SiteEntry kBeginPhase{Site::BeginPhase, {.run = begin_phase}};
const SiteEntry kEndPhase{Site::EndPhase, {.run = end_phase}};
const SiteEntry kCheckVictory{Site::CheckVictory,
                              {.run = [](Game& game, const Window&, const Action&) {
                                game.table.winners = winners_of(game.table);
                              }}};

}  // namespace

void begin_game(Game& game) {
  game.table = opening_position(game.table.setup);
  settle_homeworlds(game);
  schedule_setup(game);
  game.agenda.open({.site = Site::BeginPhase});
}

void settle(Game& game) {
  settle_homeworlds(game);
  trim_pledges(game.table);
  settle_advisors(game);
  settle_leaders(game);
}

void forget_discards(Game& game) { game.turn.discarded = {}; }

void interrupt(Game& game, const Window& open_window) {
  if (!schedule_discard_down(game)) reask_broken_answer(game, open_window);
}

}  // namespace truthsayer::engine
