// Stretches of play that the tests of the market, the Nexus deck and occupation share.
//
// By default every seat starts with a weapon, and the storm stays in sector 1 on turn 1 and then
// moves two sectors a turn (one in the Advanced game).
#pragma once

#include "scenario.hpp"

namespace truthsayer::script {

Setup setup_of(const Seats& seats, Modules modules, Mode mode = Mode::Basic,
               Set<Reading> readings = {});

// With the Atreides seated, every blow from turn 2 begins with the worm that they have foreseen.
Scenario start(const Setup& setup);

Scenario& opening(Scenario& game, Phase phase, int turn = 0);
Scenario& closing(Scenario& game, Phase phase, int turn = 0);
Scenario& land_first_storm(Scenario& game, int sector);
Scenario& draw_worm(Scenario& game);  // As the next card of a blow after turn 1.
Scenario& win_lot(Scenario& game, Faction seat, int price = 1);  // Whichever card is next.
Scenario& pass_until(Scenario& game, Site site);                 // Fails if the phase ends first.

Action shipment(Faction seat, int forces, Place to);  // Ordinary forces, from its own world.
Action revival(Faction seat, Forces forces, int free_elite = 0);
// Plays each shipment in its seat's turn of one phase, whatever the storm order.
Scenario& ship_all(Scenario& game, std::vector<Action> shipments);
// Plays the Battle phase, in which these seats lead with their best leader and a weapon.
Scenario& win_battles(Scenario& game, Factions winners);
// One force lands on the world and kills every native there.
Scenario& invade(Scenario& game, Faction invader, World world);

// What a seat gains, or with a minus sign pays, while the game is played on.
int gain_of(Scenario& game, Faction seat, const std::function<void()>& play_on);

}  // namespace truthsayer::script
