// The lifetimes of the market's memory.
#include "engine/homeworlds/population.hpp"
#include "engine/market/charity.hpp"
#include "engine/market/market.hpp"

namespace truthsayer::engine {

void begin_market_phase(Game& game) {
  const Table& table = game.table;
  if (table.phase == Phase::Mentat) market::turn_inflation(game);
  if (table.phase != Phase::Revival) return;
  RevivalMemory& revival = game.market.revival;
  revival.tleilax_low_at_start = low_penalty_applies(table, World::Tleilax);
  revival.bonus_at_start =
      table.seated.where([&](Faction seat) { return low_bonus_applies(table, seat); });
}

void end_market_phase(Game& game) {
  MarketMemory& memory = game.market;
  memory.sapho_order = {};
  memory.acted = {};
  memory.sapho_seat = Faction::None;
  memory.choam_pays_charity = false;
  memory.bidding = {};
  memory.revival = {};
  if (game.table.phase != Phase::Mentat) return;
  memory.elite_revived = {};
  memory.swap_used = false;
}

}  // namespace truthsayer::engine
