// Finding and moving seats' forces, spice, cards and leaders.
#include "engine/turn/pieces.hpp"

#include "components/piles.hpp"
#include "engine/battle/captives.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kPoisonBounty = 3;

constexpr int at_most(int wanted, int limit) { return wanted < limit ? wanted : limit; }

constexpr Cards kPoisons = kPoisonWeapons | Cards{Card::PoisonBlade, Card::PoisonTooth};

bool lost_hand_slot(const Game& game, Faction seat) {
  const Table& table = game.table;
  if (table.atomics == Territory::None) return false;
  if (seat == Faction::Moritani) return true;
  return table.reads(Reading::AtomicsAllyCurrent) ? allied(table, seat, Faction::Moritani)
                                                  : game.turn.atomics_victims.contains(seat);
}

void lift_leader(Table& table, Leader leader) {
  for (const Faction seat : table.seated) table[seat].leaders.erase(leader);
  table.leaders.tanks.erase(leader);
  table.leaders.aside.erase(leader);
  table.face_down.erase(leader);
}

}  // namespace

Seats storm_order(const Table& table) {
  const Seats& seats = table.setup.seats;
  if (table.phase == Phase::Setup) return seats;
  std::size_t first = 0;
  while (first < seats.size() && table.setup.circle_of(first) <= table.storm) ++first;
  Seats order;
  for (std::size_t index = first; index < seats.size(); ++index) order.push_back(seats[index]);
  for (std::size_t index = 0; index < first; ++index) order.push_back(seats[index]);
  return order;
}

int count_in(const Table& table, Faction seat, Territory territory) {
  int count = 0;
  for (const Place place : locations_of(territory)) count += count_at(table, seat, place);
  return count;
}

Forces forces_in(const Table& table, Faction seat, Territory territory) {
  Forces forces;
  for (const Place place : locations_of(territory)) forces += table[seat].forces[place];
  return forces;
}

Factions present_at(const Table& table, Place place) {
  return table.seated.where([&](Faction seat) { return count_at(table, seat, place) > 0; });
}

Factions present_in(const Table& table, Territory territory) {
  Factions present;
  for (const Place place : locations_of(territory)) present |= present_at(table, place);
  return present;
}

Factions fighters_in(const Table& table, Territory territory) {
  const Factions present = present_in(table, territory);
  return table.advisors.contains(territory) ? present.without(Faction::BeneGesserit) : present;
}

Places locations_held(const Table& table, Faction seat) {
  Places held = places_with_counters(table[seat]).where(is_on_arrakis);
  const Place token = table.no_fields.place;
  if (seat == Faction::Richese && is_on_arrakis(token)) held.insert(token);
  return held;
}

Territories territories_held(const Table& table, Faction seat) {
  Territories held;
  for (const Place place : locations_held(table, seat)) held.insert(territory_of(place));
  return held;
}

bool has_ornithopters(const Table& table, Faction seat) {
  return has_fighters(table, seat, Territory::Arrakeen) ||
         has_fighters(table, seat, Territory::Carthag);
}

bool is_full_for(const Table& table, Faction seat, Territory territory) {
  if (!is_stronghold(territory)) return false;
  Factions others = fighters_in(table, territory).without(seat);
  const Faction partner = table[Faction::Ecaz].ally;
  if (partner != Faction::None) {
    const Factions pair{Faction::Ecaz, partner};
    if (pair.contains(seat)) others -= pair;
    if (others.includes(pair)) others.erase(partner);
  }
  return others.size() >= 2;
}

Place home_of(const Table& table, Faction seat, bool elite) {
  if (!table.uses(Module::Homeworlds)) return Place::Reserves;
  if (elite && seat == Faction::Emperor && table.advanced()) return Place::SalusaSecundus;
  return place_of(homeworld_of(seat));
}

Places reserve_places(const Table& table, Faction seat) {
  return {home_of(table, seat, false), home_of(table, seat, true)};
}

Forces reserves_of(const Table& table, Faction seat) {
  Forces forces;
  for (const Place place : reserve_places(table, seat)) forces += table[seat].forces[place];
  return forces;
}

Troops troops_at(const Table& table, Faction seat, Places places) {
  Troops troops;
  for (const Place place : places) {
    const Forces forces = table[seat].forces[place];
    if (!forces.empty() && !troops.full()) troops.push_back({place, forces});
  }
  return troops;
}

Troops first_of(const Troops& troops, int count) {
  int normal = at_most(count, total_of(troops).normal);
  int elite = count - normal;
  Troops taken;
  for (const Detachment& part : troops) {
    const Forces forces{at_most(normal, part.forces.normal), at_most(elite, part.forces.elite)};
    normal -= forces.normal;
    elite -= forces.elite;
    if (!forces.empty()) taken.push_back({part.from, forces});
  }
  return taken;
}

bool has_troops(const Table& table, Faction seat, const Troops& troops, Places sources) {
  for (const Detachment& part : troops) {
    if (!sources.contains(part.from) || !table[seat].forces[part.from].covers(part.forces)) {
      return false;
    }
  }
  return true;
}

void shift(Table& table, Faction seat, const Troops& troops, Place to) {
  for (const Detachment& part : troops) shift(table, seat, part.from, to, part.forces);
}

void return_to_reserves(Table& table, Faction seat, Place from, Forces forces) {
  shift(table, seat, from, home_of(table, seat, false), {forces.normal, 0});
  shift(table, seat, from, home_of(table, seat, true), {0, forces.elite});
}

void return_to_reserves(Table& table, Faction seat, const Troops& troops) {
  for (const Detachment& part : troops) return_to_reserves(table, seat, part.from, part.forces);
}

void kill_forces(Table& table, Faction seat, Places places) {
  for (const Place place : places)
    shift(table, seat, place, Place::Tanks, table[seat].forces[place]);
}

Payment pay_with_aid(Table& table, Faction seat, int price, int aid) {
  const Faction ally = table[seat].ally;
  const int named = at_most(at_most(aid, price), at_most(table.pledges[ally], table[ally].spice));
  const int own = at_most(price - named, table[seat].spice);
  const Payment payment{own, price - own};
  table[seat].spice -= payment.own;
  if (payment.from_ally > 0) {
    table[ally].spice -= payment.from_ally;
    table.pledges[ally] -= payment.from_ally;
  }
  return payment;
}

void pay_tech_owners(Game& game, Techs tokens) {
  for (const Faction seat : game.table.seated) {
    Player& owner = game.table[seat];
    owner.spice += (owner.techs & tokens & game.turn.triggered_techs).size() * owner.techs.size();
  }
  game.turn.triggered_techs -= tokens;
}

int hand_limit(const Game& game, Faction seat) {
  return sheet_of(seat).hand_limit + (occupies_or_allied(game.table, seat, World::Tupile) ? 1 : 0) -
         (lost_hand_slot(game, seat) ? 1 : 0);
}

void cut_hand_limits(Game& game) {
  game.turn.atomics_victims |= alliance_of(game.table, Faction::Moritani);
}

void discard(Game& game, Faction seat, Card card) {
  Table& table = game.table;
  table[seat].hand.erase(card);
  table.treachery.discard.insert(card);
  for (const Faction each : table.seated) game.turn.discarded[each].assign(card, each == seat);
  if (kPoisons.contains(card)) pay_ecaz_for_poison(table);
}

void pay_ecaz_for_poison(Table& table) {
  if (high_effect_applies(table, World::Ecaz)) table[Faction::Ecaz].spice += kPoisonBounty;
}

void discard(Game& game, Faction seat, Cards cards) {
  for (const Card card : cards.without(Card::None)) discard(game, seat, card);
}

Cards discarded_by_others(const Game& game, Faction seat) {
  Cards cards;
  for (const Faction other : game.table.seated.without(seat)) cards |= game.turn.discarded[other];
  return cards & game.table.treachery.discard;
}

void take_from_discards(Game& game, Faction seat, Card card) {
  game.table.treachery.discard.erase(card);
  game.table[seat].hand.insert(card);
  for (const Faction each : game.table.seated) game.turn.discarded[each].erase(card);
}

Faction holder_of(const Table& table, Leader leader) {
  for (const Faction seat : table.seated) {
    if (table[seat].leaders.contains(leader)) return seat;
  }
  return Faction::None;
}

void kill_leader(Game& game, Leader leader) {
  Table& table = game.table;
  lift_leader(table, leader);
  table.leaders.tanks.insert(leader);
  if (leader == Leader::DukePradVidal) {
    game.turn.duke_leaves_with_turn = false;
    return;
  }
  table.face_down.assign(leader, game.turn.fallen.contains(leader));
  game.turn.fallen.insert(leader);
  const bool at_once = table.reads(Reading::LeaderlessCaptorKeeps)
                           ? five_leaders_of(Faction::Harkonnen).contains(leader)
                           : table.battle.place == Place::None;
  if (at_once) release_captives_if_leaderless(game);
}

void return_captives_if_leaderless(Table& table) {
  // One who serves the Tleilaxu as a ghola is not dead.
  if (!table.leaders.tanks.includes(five_leaders_of(Faction::Harkonnen))) return;
  Leaders& held = table[Faction::Harkonnen].leaders;
  for (const Leader captive : held.without(Leader::DukePradVidal)) {
    held.erase(captive);
    table[disc_of(captive).faction].leaders.insert(captive);
  }
}

void give_duke(Game& game, Faction seat, bool for_this_turn) {
  lift_leader(game.table, Leader::DukePradVidal);
  game.table[seat].leaders.insert(Leader::DukePradVidal);
  game.turn.duke_leaves_with_turn = for_this_turn;
  game.battle.duke_captured = false;
}

void set_duke_aside(Game& game) {
  lift_leader(game.table, Leader::DukePradVidal);
  game.table.leaders.aside.insert(Leader::DukePradVidal);
  game.turn.duke_leaves_with_turn = false;
}

}  // namespace truthsayer::engine
