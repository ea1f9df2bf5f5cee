// Revealing the winner's leader as a Face Dancer, and taking the place of its forces.
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/market/market.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Leader winners_commander(const Table& table) {
  return commander_of(plan_of(table, table.battle.winner));
}

Refusal refuse_dancer(const Game& game, const Window& /*window*/, const Action& action) {
  const Table& table = game.table;
  if (action.leader != winners_commander(table)) return "that leader did not win this battle";
  const Leaders hidden = table[action.seat].traitors - table.shown_traitors;
  return hidden.contains(action.leader) ? kAllowed : "that is not one of your hidden Face Dancers";
}

void offer_dancer(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.leader = winners_commander(game.table);
  if (refuse_dancer(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void declare_dancer(Game& game, const Window& /*window*/, const Action& action) {
  attempt(game, action.seat, Power::TleilaxuReveal, Answers::Betrayal);
}

void unmask(Game& game, const Window& /*window*/, const Action& action) {
  Table& table = game.table;
  table.shown_traitors.insert(action.leader);
  if (!betrayed(game, Power::TleilaxuReveal)) {
    if (holder_of(table, action.leader) != Faction::None) kill_leader(game, action.leader);
    Factions ousted{table.battle.winner};
    if (table.reads(Reading::DancerAndPartnerBoth))
      ousted.insert(side_of(table, table.battle.winner).partner);
    for (const Faction seat : ousted& table.seated) {
      const Troops survivors = troops_at(table, seat, battle_ground(table));
      return_to_reserves(table, seat, survivors);
      game.battle.fight.dancer_room += total_of(survivors).total();
    }
    game.agenda.open({Site::ReplaceForces, action.seat});
  }
  schedule_dancer_renewal(game);
}

const VerbEntry kRevealDancer(Verb::RevealDancer,
                              {refuse_dancer, offer_dancer, declare_dancer, unmask});

// ---- replace-forces

Places replacement_sources(const Table& table) {
  return locations_held(table, Faction::Tleilaxu) | reserve_places(table, Faction::Tleilaxu);
}

Refusal refuse_replacement(const Game& game, const Window& /*window*/, const Action& action) {
  const Table& table = game.table;
  if (!battle_locations(table).contains(action.place)) return "the battle was not fought there";
  if (action.troops.size() != 1 || !has_troops(table, action.seat, action.troops,
                                               replacement_sources(table).without(action.place))) {
    return "name one group of forces, in your reserves or elsewhere on Arrakis";
  }
  const bool fits = total_of(action.troops).total() <= game.battle.fight.dancer_room;
  return fits ? kAllowed : "that is more forces than the winner had left";
}

void offer_replacements(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  const int room = game.battle.fight.dancer_room;
  for (const Place source : replacement_sources(table)) {
    const Forces there = table[Faction::Tleilaxu].forces[source];
    offer.places = battle_locations(table).without(source);
    if (room == 0 || there.empty() || offer.places.empty()) continue;
    offer.available = {{source, there}};
    offer.counters = {1, there.total() < room ? there.total() : room};
    offers.push_back(offer);
  }
}

void replace_forces(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
  game.battle.fight.dancer_room -= total_of(action.troops).total();
}

const VerbEntry kReplaceForces(Verb::ReplaceForces,
                               {refuse_replacement, offer_replacements, replace_forces});

}  // namespace

void schedule_face_dancer(Game& game) {
  const Table& table = game.table;
  const Faction winner = table.battle.winner;
  if (!table.seats(Faction::Tleilaxu) || winner == Faction::Tleilaxu ||
      winners_commander(table) == Leader::None) {
    return;
  }
  if (is_world(table.battle.place) && native_of_battle(table) != Faction::Tleilaxu) return;
  if (occupies_or_allied(table, winner, World::Tleilax)) return;
  game.agenda.open({Site::FaceDancer, Faction::Tleilaxu});
}

}  // namespace truthsayer::engine
