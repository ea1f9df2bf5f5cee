// Juice of Sapho: first or last in a phase or an auction, or the aggressor of a battle.
#include "engine/battle/battle.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/movement/turns.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine::market {
namespace {

bool goes_in_order(const Table& table) {
  if (table.phase == Phase::Revival) return !table.reads(Reading::RevivalOrderAny);
  return table.phase == Phase::Shipment || table.phase == Phase::Battle;
}

// The `revive` windows that are open or still to come, in order.
List<Window*, kMostSeats> revivals_ahead(Game& game) {
  List<Window*, kMostSeats> windows;
  for (Task& task : game.agenda.tasks()) {
    if (task.window.site == Site::Revive) windows.insert(0, &task.window);
  }
  return windows;
}

bool has_acted(const Game& game, Faction seat) {
  if (game.market.acted.contains(seat)) return true;
  if (game.table.phase == Phase::Shipment) return !may_still_ship(game, seat);
  const Agenda::Tasks& tasks = game.agenda.tasks();
  return game.table.phase == Phase::Revival && tasks.find_if([&](const Task& task) {
    return task.window.site == Site::Revive && task.window.subject == seat;
  }) == tasks.size();
}

bool may_reorder_phase(const Game& game, const Window& window, Faction seat) {
  constexpr Set<Site> kTurns{Site::Revive, Site::Ship, Site::Move, Site::ChooseBattle};
  if (!goes_in_order(game.table) || !game.market.sapho_order.empty()) return false;
  return window.site == Site::Opening || (kTurns.contains(window.site) && !has_acted(game, seat));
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

// Hands the `revive` windows round in the new order. The open one is kept unless it is withdrawn.
void reorder_revivals(Game& game, bool withdrawn) {
  auto windows = revivals_ahead(game);
  if (withdrawn) {
    begin_scope(game);
  } else {
    windows.take(0);
  }
  Factions waiting;
  for (const Window* window : windows) waiting.insert(window->subject);
  for (const Faction seat : game.market.sapho_order) {
    if (waiting.contains(seat)) *windows.take(0) = {.site = Site::Revive, .subject = seat};
  }
}

void reorder_phase(Game& game, const Window& window, const Action& action) {
  const bool first = action.option == Option::First;
  const bool under_way = window.site != Site::Opening && has_acted(game, window.subject);
  Seats order = storm_order(game.table);
  order.take(order.find(action.seat));
  const bool between_battles = under_way && window.site == Site::ChooseBattle;
  const std::size_t front = between_battles ? order.find(window.subject) + 1 : 0;
  order.insert(first ? front : order.size(), action.seat);
  game.market.sapho_order = order;
  game.market.sapho_seat = action.seat;

  const bool withdrawn = !under_way && first != (action.seat == window.subject);
  if (window.site == Site::Revive) reorder_revivals(game, withdrawn);
  if (window.site == Site::Ship && withdrawn) withdraw_turn(game);
  if (window.site == Site::ChooseBattle) game.agenda.withdraw(1);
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
