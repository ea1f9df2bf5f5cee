// Shorthand for bringing two armies together in a real game, and for fighting it out.
#pragma once

#include <map>

#include "scenario.hpp"

namespace truthsayer::battles {

// The storm's default path keeps clear of both for the first turns.
inline constexpr Place kTabr = Place::SietchTabr;
inline constexpr Place kHabbanya = Place::HabbanyaSietch;

// Dials are counted in halves.
constexpr int points(double strength) { return static_cast<int>(2 * strength); }

struct Landing {
  Faction seat = Faction::None;
  Forces forces;
  Place to = Place::None;
  Place from = Place::None;  // Its reserves or its first world, unless named.
};

// Plays these shipments in the next Shipment phase, in whatever order the seats come up.
void land(Scenario& game, std::vector<Landing> landings);

// In the Nexus of turn 2.
void ally(Scenario& game, Faction one, Faction other);

// Allies two seats in the next Nexus, so that the others can draw these cards.
void hand_out_nexus_cards(Scenario& game, std::map<Faction, Faction> cards,
                          Faction one = Faction::Guild, Faction other = Faction::Harkonnen);

// Starting cards, dealt through the Ixians' inspection if they are seated.
void deal_cards(Scenario& game, std::map<Faction, Card> cards);

// The spice can be spent from the next turn on.
void bribe(Scenario& game, Faction giver, Faction taker, int spice);

// Whichever of the two is the aggressor picks the battle.
void attack(Scenario& game, Faction one, Faction other, Place place);

// A plan with the faction's weakest leader, or with its strongest.
Action weak_plan(Faction seat, double dial, int support = 0);
Action strong_plan(Faction seat, double dial, int support = 0);
Action answer_dial(Faction seat, double dial);
Action answer_leader(Faction seat, Leader leader);
Action lose(Faction seat, Place place, Forces forces);
Action cancel(Faction seat, Card karama = Card::Karama1);

// Seals both plans and stops just after `resolve-battle`.
void fight(Scenario& game, const Action& plan, const Action& opposing_plan);

// The planner's army as `viewer` sees it.
ArmyProfile profile(const Scenario& game, Faction planner, Faction viewer);
inline ArmyProfile profile(const Scenario& game, Faction planner) {
  return profile(game, planner, planner);
}
const Side& side(const Table& table, Faction planner);

// Whether the game would load after this change, under a correct checksum.
bool loads_after(const Scenario& game, const std::function<void(engine::Game&)>& change);

}  // namespace truthsayer::battles
