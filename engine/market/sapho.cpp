// Juice of Sapho: first or last in a phase or an auction, or the aggressor of a battle.
#include "engine/battle/battle.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/movement/turns.hpp"

namespace truthsayer::engine::market {
namespace {

bool goes_in_order(const Table& table) {
  if (table.phase == Phase::Revival) return !table.reads(Reading::RevivalOrderAny);
  return table.phase == Phase::Shipment || table.phase == Phase::Battle;
}

bool may_reorder_phase(const Game& game, const Window& window, Faction seat) {
  if (!goes_in_order(game.table) || !game.market.sapho_order.empty()) return false;
  if (window.site == Site::Opening) return true;
  if (!game.table.reads(Reading::SaphoTimingAnyTime)) return false;
  if (window.site == Site::ChooseBattle) return true;
  return window.site == Site::Ship && may_still_ship(game, window.subject) &&
         may_still_ship(game, seat);
}

Options uses_of_sapho(const Game& game, const Window& window, Faction seat) {
  if (may_reorder_phase(game, window, seat)) return {Option::First, Option::Last};
  if (refuse_sapho_aggressor(game, window, seat) == kAllowed) return {Option::Aggressor};
  return places_in_round(game, window, seat);
}

Refusal refuse_sapho(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_card(game, action.seat, action.card, {Card::JuiceOfSapho}))
    return why;
  if (uses_of_sapho(game, window, action.seat).contains(action.option)) return kAllowed;
  if (action.option == Option::Aggressor) return refuse_sapho_aggressor(game, window, action.seat);
  return action.option == Option::First || action.option == Option::Last
             ? "there is no order in which you could take that place now"
             : "Sapho makes you first, last or aggressor";
}

void offer_sapho(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::JuiceOfSapho;
  offer.options = uses_of_sapho(game, window, offer.fixed.seat);
  if (holds(game.table, offer.fixed.seat, Card::JuiceOfSapho) && !offer.options.empty())
    offers.push_back(offer);
}

void reorder_phase(Game& game, const Window& window, const Action& action) {
  const bool first = action.option == Option::First;
  Seats order = storm_order(game.table);
  order.take(order.find(action.seat));
  order.insert(first ? 0 : order.size(), action.seat);
  game.market.sapho_order = order;
  game.market.sapho_seat = action.seat;
  if (window.site == Site::ChooseBattle) game.agenda.withdraw(1);
  if (window.site == Site::Ship && first != (action.seat == window.subject)) withdraw_turn(game);
}

void play_sapho(Game& game, const Window& window, const Action& action) {
  discard(game, action.seat, action.card);
  if (action.option == Option::Aggressor) return become_aggressor(game);
  if (window.site == Site::Bid) return take_place_in_round(game, window, action);
  reorder_phase(game, window, action);
}

const VerbEntry kSapho(Verb::Sapho, {refuse_sapho, offer_sapho, play_sapho});

}  // namespace
}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

Seats phase_order(const Game& game) {
  return game.market.sapho_order.empty() ? storm_order(game.table) : game.market.sapho_order;
}

}  // namespace truthsayer::engine
