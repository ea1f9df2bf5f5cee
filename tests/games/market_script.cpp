#include "market_script.hpp"

#include <algorithm>

namespace truthsayer::script {
namespace {

Action winning_plan(const Scenario& game, Faction seat) {
  Leader best = game[seat].leaders.first();
  for (const Leader leader : game[seat].leaders) {
    if (disc_of(leader).strength > disc_of(best).strength) best = leader;
  }
  return {.verb = Verb::Plan, .seat = seat, .weapon = game[seat].hand.first(), .leader = best};
}

}  // namespace

Setup setup_of(const Seats& seats, Modules modules, Mode mode, Set<Reading> readings) {
  Setup setup{.seats = seats, .mode = mode, .modules = modules};
  for (const Reading reading : readings) setup.rulings.choose(reading);
  return setup;
}

Scenario start(const Setup& setup) { return Scenario(setup).foresee_worms(); }

Scenario& opening(Scenario& game, Phase phase, int turn) {
  return game.until({.site = Site::Opening, .phase = phase, .turn = turn});
}

Scenario& closing(Scenario& game, Phase phase, int turn) {
  return game.until({.site = Site::Closing, .phase = phase, .turn = turn});
}

Scenario& land_first_storm(Scenario& game, int sector) {
  const Faction dialer = game.until({Site::DialStorm}).window().waiting.first();
  return game.play({.verb = Verb::DialStorm, .seat = dialer, .amount = sector - 1});
}

Scenario& draw_worm(Scenario& game) {
  while (game.until({Site::DrawSpice}).table().turn == 1) game.take_default();
  const SpiceZones& cards = game.table().spice_cards;
  return game.deal(
      {Site::DrawSpice},
      {.spice_card = ((cards.next.empty() ? cards.deck : cards.next) & kWorms).first()});
}

Scenario& win_lot(Scenario& game, Faction seat, int price) {
  game.next({.verb = Verb::Bid, .seat = seat, .amount = price});
  return pass_until(game, Site::Sell).take_default();
}

Scenario& pass_until(Scenario& game, Site site) {
  if (game.opens_this_phase({site})) return game;
  throw std::runtime_error("the phase ended before " + std::string(id_of(site)));
}

Action shipment(Faction seat, int forces, Place to) {
  return {.verb = Verb::Ship,
          .seat = seat,
          .place = to,
          .troops = {{place_of(homeworld_of(seat)), {forces, 0}}}};
}

Action revival(Faction seat, Forces forces, int free_elite) {
  return {.verb = Verb::ReviveForces,
          .seat = seat,
          .troops = {{Place::Tanks, forces}},
          .amount = free_elite};
}

Scenario& ship_all(Scenario& game, std::vector<Action> shipments) {
  game.until({Site::Ship});
  while (!shipments.empty()) {
    const Faction mover = pass_until(game, Site::Ship).window().subject;
    const auto own = std::ranges::find(shipments, mover, &Action::seat);
    if (own == shipments.end()) {
      game.take_default();
    } else {
      game.play(*own).settle();
      shipments.erase(own);
    }
  }
  return game;
}

Scenario& win_battles(Scenario& game, Factions winners) {
  opening(game, Phase::Battle);
  while (game.opens_this_phase({Site::Plan})) {
    const Factions planners = game.window().waiting & winners;
    planners.empty() ? game.take_default() : game.play(winning_plan(game, planners.first()));
  }
  return game;
}

Scenario& invade(Scenario& game, Faction invader, World world) {
  return win_battles(ship_all(game, {shipment(invader, 1, place_of(world))}), {invader});
}

int gain_of(Scenario& game, Faction seat, const std::function<void()>& play_on) {
  const int before = game[seat].spice;
  play_on();
  return game[seat].spice - before;
}

}  // namespace truthsayer::script
